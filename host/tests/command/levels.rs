//! What the exports say beyond the walls, wide corridors, and C headers.

use serde_json::{Value, json};

use crate::pictures::pixels;
use crate::support::Folder;

fn json_in(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

/// Never change these files, which release 1.1 wrote.
#[test]
fn the_released_exports_keep_every_value() {
    let folder = Folder::configured("WIDTH=9\nHEIGHT=7\nEXIT=8,6\nSEED=-42");
    folder.run("--batch config.txt --export a.json --export a.csv --export a.tmx").quiet();
    let files = ["a.json", "a.csv", "a.tmx"].map(|name| folder.read(name)).concat();
    assert!(files.lines().eq(include_str!("exports_1_1.txt").lines()), "{files}");
}

#[test]
fn an_arcade_board_has_its_house_and_door_as_data() {
    let folder = Folder::configured("BOARD=arcade");
    folder
        .run("--batch config.txt --export a.json --export a.tmx --corridor-tiles 3 --tile-size 10")
        .quiet();
    let level = json_in(&folder, "a.json");
    assert_eq!(level["house"], json!({"x": 8, "y": 6, "width": 4, "height": 2}));
    assert_eq!(level["door"], json!({"x": 9, "y": 6, "width": 2, "height": 1}));

    let map = tiled::Loader::new().load_tmx_map(folder.path("a.tmx")).unwrap();
    assert_eq!((map.width, map.height, map.tile_width, map.tile_height), (81, 61, 10, 10));
    let mut objects = Vec::new();
    for layer in map.layers().filter_map(|layer| layer.as_object_layer()) {
        for object in layer.objects() {
            let tiled::ObjectShape::Rect { width, height } = object.shape else { panic!() };
            objects.push(format!("{} {},{} {width}x{height}", object.name, object.x, object.y));
        }
    }
    assert_eq!(
        objects,
        ["entry 10,10 30x30", "exit 770,570 30x30", "house 330,250 150x70", "door 370,240 70x10"]
    );
    let tile_set = pixels(&folder, "a.tiles.png");
    assert_eq!(tile_set, vec![[[0xffffff; 10], [0; 10], [0x8a4fd8; 10]].concat(); 10]);

    folder.run("--batch --show maze.txt --export b.json").quiet();
    assert_eq!(json_in(&folder, "b.json")["house"], level["house"]);

    folder.run("--batch config.txt --set PATTERN=42 --export a.json").quiet();
    folder.run("--batch --show maze.txt --export b.json").quiet();
    assert!(["a.json", "b.json"].iter().all(|name| json_in(&folder, name).get("house").is_none()));
}

#[test]
fn the_house_has_no_pillar_and_its_door_is_whole() {
    for (width, option, tiles) in
        [(20, "", 1), (11, "", 1), (10, "--corridor-tiles 1", 1), (10, "--corridor-tiles 2", 2)]
    {
        let folder = Folder::configured(&format!("BOARD=arcade\nWIDTH={width}\nEXIT=1,0"));
        folder.run(&format!("config.txt --count 20 --export {{n}}.json {option}")).quiet();
        for number in 1..=20 {
            let level = json_in(&folder, &format!("{number:02}.json"));
            let span = |area: &str, start: &str, length: &str| {
                let [start, length] =
                    [start, length].map(|key| level[area][key].as_u64().unwrap() as usize);
                start * (tiles + 1) + 1..(start + length) * (tiles + 1)
            };
            let (across, down) = (span("house", "x", "width"), span("house", "y", "height"));
            for x in across {
                assert!(down.clone().all(|y| level["tiles"][y][x] == 0));
                assert_eq!(
                    level["tiles"][down.start - 1][x] == 0,
                    span("door", "x", "width").contains(&x)
                );
            }
        }
    }
}

#[test]
fn corridors_widen_and_walls_do_not() {
    let folder = Folder::empty().with("a.txt", "d53\nd56\n\n0,0\n0,1\nEESWW\n");
    folder.run("--show a.txt --batch --export a.csv --corridor-tiles 2").quiet();
    assert_eq!(
        folder.read("a.csv").replace(',', ""),
        "1111111111\n1000000001\n1000000001\n1111111001\n1000000001\n1000000001\n1111111111\n"
    );
}

/// Rust itself needs `cc` here, to link.
#[cfg(unix)]
#[test]
fn a_c_header_compiles_and_holds_the_maze_whatever_its_name() {
    use crate::support::{BINARY, BOARD, Run};

    let folder = Folder::empty().with("a.txt", BOARD);
    let mut source = String::from("#include <stdio.h>\n");
    let mut body = String::new();
    let names = [
        ("level.h", "level"),
        ("1 é\n\"*\\??.H", "maze_1"),
        ("int.h", "int"),
        ("__Ab--C.h", "ab_c"),
        ("迷.h", "maze"),
    ];
    for (file, name) in names {
        let export =
            folder.command(BINARY).args(["--show", "a.txt", "--batch", "--export", file]).output();
        Run::from(export.unwrap()).quiet();
        std::fs::rename(folder.path(file), folder.path(&format!("{name}.h"))).unwrap();
        source += &format!("#include \"{name}.h\"\n");
        body += &format!(
            r#"for (int y = 0; y < {name}_height; y++) for (int x = 0; x <= {name}_width; x++) printf("%x", {name}_walls_at(x, y));
            if ({name}_exit_x < {name}_width) {{ printf(" %d,%d\n", {name}_exit_x, {name}_exit_y); }}"#
        );
    }
    let folder = folder.with("main.c", format!("{source}int main(void) {{ {body} }}\n"));
    let compile =
        folder.command("cc").args(["-std=c99", "-pedantic", "-Wall", "-Werror", "main.c"]).output();
    Run::from(compile.unwrap()).quiet();
    let run = folder.command(folder.path("a.out").to_str().unwrap()).output();
    assert_eq!(Run::from(run.unwrap()).quiet(), "913fc46f 2,1\n".repeat(names.len()));
}
