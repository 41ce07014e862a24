//! `--count`, sheets to print, and exports.

use std::fs;

use mazegen::Maze;
use serde_json::{Value, json};

use crate::support::{BOARD, Folder, assert_mentions, positions, seed_in};

#[test]
fn a_batch_has_the_seeds_of_regenerating() {
    let folder = Folder::configured("OUTPUT_FILE=m{n}.txt");
    let lines = folder.run("--count 10 config.txt --answer {seed}.svg").quiet();
    assert_eq!((lines.lines().count(), folder.names().len()), (10, 21));
    assert!(lines.starts_with("m01.txt: ") && folder.path("1083814273.svg").exists());

    let regenerated = Folder::configured("OUTPUT_FILE=m{n}.txt");
    let menu = regenerated.answer("config.txt", &"1\n".repeat(9)).stdout;
    assert_eq!(
        (seed_in(&menu), regenerated.read("m{n}.txt")),
        (seed_in(&lines), folder.read("m10.txt"))
    );
}

#[test]
fn an_option_that_has_nothing_to_act_on_gets_a_warning() {
    for (arguments, words, names) in [
        ("--print", "--print does nothing without --image or --answer", &["maze.txt"][..]),
        ("--cell-size 9 --count 1", "--cell-size does nothing without --image", &["maze.txt"]),
        ("--tile-size 9", "--tile-size does nothing without --export", &["maze.txt"]),
        ("--hollow", "--hollow does nothing without --image", &["maze.txt"]),
    ] {
        let folder = Folder::configured("");
        let remark = folder.run(&format!("--batch config.txt {arguments}")).remark();
        assert_mentions(&remark, &["Warning: ", words]);
        assert_eq!(folder.names()[1..], *names);
    }
    let folder = Folder::empty().with("a.txt", BOARD);
    assert_mentions(&folder.run("--show a.txt --batch --print").remark(), &["--print"]);
}

#[test]
fn a_name_that_promises_another_file_is_refused_on_the_command_line() {
    for (arguments, words) in [
        ("config.txt --output m{seed}", "m{seed}: {n} and {seed} are filled in only"),
        ("config.txt --image p{n}.svg", "p{n}.svg: {n} and {seed}"),
        ("--show a.txt --export {seed}.csv", "{seed}.csv: {n} and {seed}"),
        ("config.txt --output m.png", "use --image"),
        ("config.txt --output m.jpg", "use --image"),
        ("config.txt --set OUTPUT_FILE=m.json", "use --export"),
        ("config.txt --count 2 --output {n}.PDF", "use --worksheet"),
        ("--worksheet {n}.pdf --count 2", "a set is one PDF"),
        ("--worksheet a.pdf --output m.svg", "use --image"),
    ] {
        let folder = Folder::configured("").with("a.txt", BOARD);
        assert_mentions(&folder.run(arguments).error(), &[words]);
        assert_eq!(folder.names(), ["a.txt", "config.txt"]);
    }
}

#[test]
fn such_a_name_in_a_configuration_is_written_with_a_warning() {
    for (name, words) in [("m.json", "use --export"), ("m{n}", "--count")] {
        let folder = Folder::configured(&format!("OUTPUT_FILE={name}"));
        assert_mentions(&folder.batch().remark(), &["Warning: ", words]);
        assert_eq!(folder.read(name), Folder::configured("").maze());
    }
    let run = Folder::configured("OUTPUT_FILE=a.csv").run("config.txt --export a.csv");
    assert_mentions(&run.error(), &["would overwrite the maze file"]);
}

#[test]
fn a_batch_is_refused_before_anything_is_written() {
    for (arguments, words) in [
        ("--count 2", "maze.txt: with --count, each name needs {n} or {seed}"),
        ("--count 2 --output m{n} --image a.png", "a.png: with --count"),
        ("--count 2 --output -", "with --count"),
        ("--count 3 --output c{n}", "will not overwrite the input file c3"),
        ("--count 10001 --output m{n}", "10000"),
        ("--count 2 --output m --image {n}.png", "m: with --count"),
        ("--count 2 --image a.png", "a.png: with --count"),
        (
            "--seed 2 --count 2 --export m{n}.json --export m{seed}.json",
            "m2.json: maze 2 would overwrite a file of maze 1",
        ),
        (
            "--seed 2 --count 2 --export {n}.tmx --image ./{seed}.tiles.png",
            "maze 2 would overwrite a file of maze 1",
        ),
        ("--count 0", "--count"),
    ] {
        let folder = Folder::empty().with("c3", crate::support::CONFIG);
        assert_mentions(&folder.run(&format!("c3 {arguments}")).error(), &[words]);
        assert_eq!(folder.names(), ["c3"]);
    }
}

#[test]
fn a_batch_may_write_only_pictures_or_exports() {
    let folder = Folder::configured("");
    let lines = folder.run("config.txt --count 2 --image {n}.svg").quiet();
    assert!(lines.starts_with("1.svg: 20x15 "), "{lines}");
    folder.run("--set SEED=1 --count 2 --export {n}.csv").quiet();
    assert_eq!(folder.names(), ["1.csv", "1.svg", "2.csv", "2.svg", "config.txt"]);
    folder.run("config.txt --count 1 --image {n}.svg").quiet();
    assert!(folder.path("maze.txt").exists());
}

#[test]
fn a_place_that_cannot_be_written_is_found_before_the_first_maze() {
    for (arguments, words) in [
        ("--output m{n} --image p{n}.svg", "cannot write p2.svg"),
        ("--output d{n}/m.txt", "cannot write d2/m.txt"),
        ("--output m{n} --worksheet absent/w.pdf", "cannot write absent/w.pdf"),
    ] {
        let folder = Folder::configured("");
        ["d1", "p2.svg"].iter().for_each(|name| fs::create_dir(folder.path(name)).unwrap());
        assert_mentions(
            &folder.run(&format!("--count 3 config.txt {arguments}")).error(),
            &[words],
        );
        assert_eq!(folder.names(), ["config.txt", "d1", "p2.svg"]);
        assert_eq!(fs::read_dir(folder.path("d1")).unwrap().count(), 0);
    }
}

#[test]
fn every_picture_is_written_and_none_over_another() {
    let folder = Folder::configured("");
    folder.run("--batch config.txt --image 1.png --image 2.svg --answer 3.svg").quiet();
    assert!(folder.path("1.png").exists() && !folder.read("2.svg").contains(r#"id="path""#));
    assert_mentions(&folder.read("3.svg"), &[r#"id="path""#]);
    for (arguments, words) in [
        ("--image a.png --answer ./a.png", "another picture"),
        ("--export a.tmx --image a.tiles.png", "the picture"),
        ("--export a.xml", ".json, .csv, .tmx, .bin or .h"),
        ("--image a.png --cell-size 255 --wall-size 50", "limit of 6000"),
        ("--image a.png --hollow --wall-size 2", "--wall-size of 3"),
        ("--export a.csv --corridor-tiles 17", "--corridor-tiles"),
        ("--image a.png --cell-size 0", "--cell-size"),
    ] {
        assert_mentions(&folder.run(&format!("--batch config.txt {arguments}")).error(), &[words]);
    }
    assert_eq!(folder.names().len(), 5);
}

#[test]
fn a_sheet_to_print_is_grey_with_gaps_shapes_and_a_caption() {
    let folder = Folder::configured("");
    folder
        .run("--batch config.txt --print --answer a.png --image a.svg --cell-size 30 --wall-size 4")
        .quiet();
    assert_mentions(&folder.read("a.svg"), &["<circle ", ">20x15, seed 42<", r#"d="M46 12h646"#]);

    let mut reader =
        png::Decoder::new(std::io::Cursor::new(fs::read(folder.path("a.png")).unwrap()))
            .read_info()
            .unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut samples).unwrap().width as usize;
    assert_eq!(width, 20 * 34 + 4 + 20);
    assert!(samples.chunks(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    let grey = |x: usize, y: usize| samples[3 * ((10 + y) * width + 10 + x)];
    // The border above the entry and beside it, below the exit, and the middle of the exit.
    assert_eq!([grey(19, 1), grey(53, 1), grey(665, 512), grey(665, 495)], [255, 0, 255, 0]);
}

#[test]
fn every_export_reads_back_as_the_maze() {
    let folder = Folder::configured("SEED=18446744073709551615");
    folder
        .run("--batch config.txt --export a.json --export a.CSV --export a.bin --export a&'b.tmx")
        .quiet();
    let file = folder.read("maze.txt");
    let number = |mark| match mark {
        '█' => 1,
        '░' => 2,
        _ => 0,
    };
    let tiles: Vec<Vec<u32>> =
        positions(&file, false).iter().map(|row| row.chars().map(number).collect()).collect();

    let walls: Vec<Vec<u32>> = file
        .lines()
        .take(15)
        .map(|row| row.chars().map(|digit| digit.to_digit(16).unwrap()).collect())
        .collect();
    assert_eq!(
        serde_json::from_str::<Value>(&folder.read("a.json")).unwrap(),
        json!({"width": 20, "height": 15, "seed": u64::MAX, "entry": [0, 0], "exit": [19, 14], "walls": walls, "path": file.lines().last(), "tiles": tiles})
    );
    let csv: Vec<Vec<u32>> = folder
        .read("a.CSV")
        .lines()
        .map(|row| row.split(',').map(|tile| tile.parse().unwrap()).collect())
        .collect();
    assert_eq!(csv, tiles);
    let mut maze = Maze::new();
    maze.unpack(&fs::read(folder.path("a.bin")).unwrap()).unwrap();
    assert!(file.starts_with(&format!("{maze}\n")));

    let map = tiled::Loader::new().load_tmx_map(folder.path("a&'b.tmx")).unwrap();
    let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let read: Vec<Vec<u32>> = (0..map.height as i32)
        .map(|y| (0..map.width as i32).map(|x| layer.get_tile(x, y).unwrap().id()).collect())
        .collect();
    assert!(read == tiles && map.tilesets()[0].image.as_ref().unwrap().source.is_file());
    let ends = map.get_layer(1).unwrap().as_object_layer().unwrap();
    assert!(
        ends.objects()
            .map(|end| (end.name.clone(), end.x, end.y))
            .eq([("entry".into(), 16.0, 16.0), ("exit".into(), 624.0, 464.0)])
    );
}

#[test]
fn show_exports_too() {
    let folder = Folder::empty().with("a.txt", BOARD);
    folder.run("--show a.txt --batch --export a.bin --export a.json").quiet();
    // The manual's doctest reads this same file.
    assert_eq!(fs::read(folder.path("a.bin")).unwrap(), include_bytes!("../../../docs/level.bin"));
    assert_mentions(&folder.read("a.json"), &[r#""seed":null"#]);
}
