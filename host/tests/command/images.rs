//! `--image`.

use std::fs;
use std::io::Cursor;

use crate::support::{BOARD, Folder, assert_mentions, positions};

const MARGIN: usize = 10;
/// From one wall to the next.
const PITCH: usize = 20;

/// The colour in the middle of each position, as [`positions`] writes it.
fn positions_in_png(bytes: Vec<u8>) -> Vec<String> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut samples).unwrap();
    let middles = |pixels: u32| (MARGIN + 1..pixels as usize - MARGIN).step_by(PITCH / 2);
    let mark = |x: usize, y: usize| match samples[y * info.line_size + 3 * x..][..3] {
        [0x00, 0x00, 0x00] => '█',
        [0xff, 0xff, 0xff] => ' ',
        [0x8a, 0x4f, 0xd8] => '░',
        [0x1f, 0xa8, 0x55] => 'E',
        [0xe0, 0x2f, 0x2f] => 'X',
        [0x1e, 0x7f, 0xe0] => '*',
        _ => '?',
    };
    middles(info.height).map(|y| middles(info.width).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn the_png_matches_the_file_wall_for_wall() {
    for (lines, option) in [("", ""), ("", "--solution"), ("PERFECT=True\nWIDTH=100", "--solution")]
    {
        let folder = Folder::configured(lines);
        // After a regeneration too.
        folder.answer(&format!("--image a.png {option} config.txt"), "1\n").quiet();
        let expected = positions(&folder.read("maze.txt"), !option.is_empty());
        let made = fs::read(folder.path("a.png")).unwrap();

        folder.run(&format!("--show maze.txt --batch --image b.PNG {option}")).quiet();
        assert!(fs::read(folder.path("b.PNG")).unwrap() == made);
        assert_eq!(positions_in_png(made), expected);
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
        ("config.txt --output a.png --image ./a.png", "overwrite the maze file"),
        ("--show maze.svg --image maze.svg", "input file"),
    ] {
        assert_mentions(&folder.run(arguments).error(), &[reason]);
        assert_eq!(folder.names(), ["config.txt", "maze.svg", "maze.txt"]);
        assert_eq!([folder.read("maze.txt"), folder.read("maze.svg")], [BOARD; 2]);
    }
}
