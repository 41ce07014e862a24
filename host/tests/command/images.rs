//! `--image`.

use std::fs;

use crate::pictures::{pixels, positions_in_png};
use crate::support::{BOARD, Folder, assert_mentions, positions};

/// One wall is this many pixels from the next.
const PITCH: usize = 20;

#[test]
fn the_png_matches_the_file_wall_for_wall() {
    for (lines, option) in [("", ""), ("", "--solution"), ("PERFECT=True\nWIDTH=100", "--solution")]
    {
        let folder = Folder::configured(lines);
        // The picture is rewritten when the maze is regenerated.
        folder.answer(&format!("--image a.png {option} config.txt"), "1\n").quiet();
        let expected = positions(&folder.read("maze.txt"), !option.is_empty());
        let made = fs::read(folder.path("a.png")).unwrap();

        folder.run(&format!("--show maze.txt --batch --image b.PNG {option}")).quiet();
        assert!(fs::read(folder.path("b.PNG")).unwrap() == made);
        assert_eq!(positions_in_png(&folder, "a.png"), expected);
    }
}

#[test]
fn the_svg_is_plain_and_its_walls_are_long_strokes() {
    let folder = Folder::empty().with("a.txt", BOARD);
    folder.run("--show a.txt --batch --solution --image a.svg").quiet();
    assert_eq!(
        folder.read("a.svg"),
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="82" height="62" viewBox="0 0 82 62">
<rect width="82" height="62" fill="#ffffff"/>
<path id="path" fill="none" stroke="#1e7fe0" stroke-width="6" stroke-linecap="square" d="M21 21h40v20"/>
<rect x="11" y="11" width="20" height="20" fill="#1fa855"/>
<rect x="51" y="31" width="20" height="20" fill="#e02f2f"/>
<rect x="30" y="30" width="2" height="2" fill="#000000"/>
<rect x="50" y="30" width="2" height="2" fill="#000000"/>
<path id="walls" fill="none" stroke="#000000" stroke-width="2" stroke-linecap="square" d="M11 11h60M11 51h60M11 11v40M71 11v40"/>
</svg>
"##
    );
}

#[test]
fn the_svg_has_every_wall_and_no_other() {
    let folder = Folder::configured("");
    folder.run("--batch --image a.svg config.txt").quiet();
    let svg = folder.read("a.svg");
    assert!(!svg.contains(r#"id="path""#));
    assert_eq!(svg.matches("#8a4fd8").count(), 18);

    let mut walls = Vec::new();
    for stroke in svg.rsplit_once(" d=\"M").unwrap().1.split('"').next().unwrap().split('M') {
        let numbers = stroke.split([' ', 'h', 'v']).map(|number| number.parse::<usize>().unwrap());
        let [x, y, length] = numbers.map(|pixels| pixels / PITCH * 2).collect::<Vec<_>>()[..]
        else {
            panic!("{stroke}")
        };
        let along = |step| if stroke.contains('h') { (y, x + step) } else { (y + step, x) };
        walls.extend((1..length).step_by(2).map(along));
    }
    walls.sort_unstable();

    let mut expected = Vec::new();
    for (y, row) in positions(&folder.read("maze.txt"), false).iter().enumerate() {
        let sides = row.chars().enumerate().filter(|&(x, mark)| (x + y) % 2 == 1 && mark == '█');
        expected.extend(sides.map(|(x, _)| (y, x)));
    }
    assert_eq!(walls, expected);
}

#[test]
fn a_picture_that_cannot_be_written_leaves_the_maze_file_alone() {
    let folder = Folder::configured("").with("maze.txt", BOARD).with("maze.svg", BOARD);
    for (arguments, reason) in [
        ("config.txt --image a.jpg", ".png or .svg"),
        ("config.txt --image png", ".png or .svg"),
        ("--show maze.txt --image a.gif", ".png or .svg"),
        ("config.txt --image absent/a.png", "os error"),
        ("config.txt --output a.png --image ./a.png", "a maze file is hex text"),
        ("--show maze.svg --image maze.svg", "input file"),
    ] {
        assert_mentions(&folder.run(arguments).error(), &[reason]);
        assert_eq!(folder.names(), ["config.txt", "maze.svg", "maze.txt"]);
        assert_eq!([folder.read("maze.txt"), folder.read("maze.svg")], [BOARD; 2]);
    }
}

#[test]
fn a_post_between_two_gaps_stays_in_both_formats() {
    let folder = Folder::empty().with("a.txt", "013\nc46\n\n1,0\n2,1\nES\n");
    assert_eq!(folder.run("--show a.txt --batch --image a.svg --image a.png").code, Some(0));
    assert_mentions(
        &folder.read("a.svg"),
        &[r##"<rect x="26" y="25" width="2" height="2" fill="#000000"/>"##],
    );
    assert_eq!(pixels(&folder, "a.png")[25][26], 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_largest_png_needs_under_32_mb() {
    let folder = Folder::configured("WIDTH=100\nHEIGHT=100");
    let script = r#"ulimit -d 31000 && exec "$0" config.txt --batch --cell-size 57 --image a.png"#;
    let output = folder.command("sh").args(["-c", script, crate::support::BINARY]).output();
    crate::support::Run::from(output.unwrap()).quiet();
    assert_eq!(fs::read(folder.path("a.png")).unwrap()[16..20], 5922_u32.to_be_bytes());
}

#[test]
fn in_print_a_letter_is_solid_and_its_hole_is_white() {
    let folder = Folder::configured("WIDTH=7\nHEIGHT=9\nEXIT=6,8\nPERFECT=True\nPATTERN_TEXT=P");
    folder.run("--batch config.txt --print --image a.png --image a.svg").quiet();
    let rows = positions_in_png(&folder, "a.png");
    let letter: Vec<String> =
        rows[3..10].iter().map(|row| row.chars().skip(3).take(7).collect()).collect();
    assert_eq!(
        letter,
        ["▓▓▓▓▓▓▓", "▓██████", "▓█     ", "▓█     ", "▓█     ", "▓██████", "▓▓▓▓▓▓▓"]
    );
    assert_eq!(folder.read("a.svg").matches("#606060").count(), 15);
}

#[test]
fn hollow_walls_are_the_cores_and_the_house_has_a_door() {
    let folder = Folder::configured("BOARD=arcade");
    folder.run("--batch config.txt --hollow --image a.png --image a.svg").quiet();
    let rows = pixels(&folder, "a.png");
    // The first samples go down through the top border, and the others along the door.
    assert_eq!([9, 10, 12, 15, 16].map(|y| rows[y][50]), [0, 0x3050ff, 0, 0x3050ff, 0]);
    assert_eq!(rows[10 + 6 * 24 + 3][10 + 9 * 24 + 6..][..42], [0xff80e0; 42]);
    assert_mentions(
        &folder.read("a.svg"),
        &[
            r##"stroke="#3050ff" stroke-width="6" stroke-linecap="round""##,
            r##"stroke="#000000" stroke-width="4" stroke-linecap="round""##,
            r##"<rect x="232" y="156" width="42" height="2" fill="#ff80e0"/>"##,
        ],
    );
}
