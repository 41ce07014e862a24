//! Mazes that fill a shape.

use png::ColorType::{Grayscale, Rgb, Rgba};

use crate::pictures::{png_of, positions_in_png};
use crate::support::{Folder, as_saved_elsewhere, assert_mentions, closed_cells};

pub const HEART: &str = ".##.##.\n#######\n#######\n.#####.\n..###..\n...#...\n";
const RING: &str = ".#####.\n#######\n##...##\n##...##\n#######\n.#####.\n";

pub fn with_shape(shape: impl AsRef<[u8]>, lines: &str) -> Folder {
    let keys = "WIDTH=7\nHEIGHT=6\nENTRY=border\nEXIT=border\nPERFECT=True\nSHAPE_FILE=shape";
    Folder::configured(&format!("{keys}\n{lines}")).with("shape", shape)
}

fn inverted(picture: &str) -> String {
    picture.replace('#', "_").replace('.', "#").replace('_', ".")
}

fn enlarged(picture: &str, times: usize) -> String {
    let row = |row: &str| {
        row.chars().map(|mark| mark.to_string().repeat(times)).collect::<String>() + "\n"
    };
    picture.lines().map(|line| row(line).repeat(times)).collect()
}

#[test]
fn the_maze_fills_the_shape_however_it_is_drawn() {
    let clean = with_shape(HEART, "").maze();
    assert_eq!(closed_cells(&clean), Vec::from_iter(inverted(HEART).lines()));
    let framed: String =
        format!(".......\n{HEART}").lines().map(|row| format!("..{row}.\n")).collect();
    let with_margin = format!("{framed}..........");
    let mut files = as_saved_elsewhere(HEART);
    files.extend(
        [HEART.replace('.', " "), inverted(&with_margin).replace('#', "X"), framed].map(Vec::from),
    );
    files.extend([
        png_of(&enlarged(HEART, 13), Grayscale, &[0], &[255]),
        png_of(HEART, Grayscale, &[255], &[0]),
        png_of(HEART, Rgb, &[255, 220, 230], &[255, 255, 255]),
        png_of(HEART, Rgba, &[0, 0, 0, 255], &[0, 0, 0, 0]),
        png_of(HEART, Rgba, &[255, 255, 255, 255], &[255, 255, 255, 0]),
    ]);
    for bytes in files {
        assert_eq!(with_shape(&bytes, "").maze(), clean, "{bytes:?}");
    }
}

#[test]
fn it_is_scaled_with_its_proportions_kept_and_centred() {
    let closed = closed_cells(&with_shape(HEART, "WIDTH=18\nHEIGHT=12").maze());
    let expected = inverted(&enlarged(HEART, 2));
    assert_eq!(closed, Vec::from_iter(expected.lines().map(|row| format!("##{row}##"))));
}

#[test]
fn a_shape_may_reach_two_corners() {
    let triangle = "...#...\n..###..\n..###..\n.#####.\n.#####.\n#######";
    let on_black = png_of(triangle, Grayscale, &[255], &[0]);
    for file in [triangle.into(), png_of(triangle, Grayscale, &[0], &[255]), on_black] {
        assert_eq!(closed_cells(&with_shape(file, "").maze()).join("\n"), inverted(triangle));
    }
}

#[test]
fn one_transparent_or_blank_corner_is_the_background() {
    for (letter, size, closed) in [
        ("#...\n#...\n####", "WIDTH=4\nHEIGHT=3", ".### .### ...."),
        (".####\n.#...\n.###.\n.#...\n.####", "WIDTH=4\nHEIGHT=5", ".... .### ...# .### ...."),
    ] {
        let on_spaces = letter.replace('.', " ").into_bytes();
        for file in [letter.into(), on_spaces, png_of(letter, Rgba, &[0, 0, 0, 255], &[0; 4])] {
            assert_eq!(closed_cells(&with_shape(file, size).maze()).join(" "), closed);
        }
    }
}

#[test]
fn a_drawing_that_covers_every_corner_is_told_to_add_a_margin() {
    let (letter, size) = ("#  #\n#  #\n####\n", "WIDTH=4\nHEIGHT=3");
    for file in [letter, &letter.replace(' ', ".")] {
        assert_mentions(&with_shape(file, size).batch().remark(), &["Warning: shape: ", "margin"]);
    }
    let with_margin = with_shape(format!("....\n{letter}...."), size).maze();
    assert_eq!(closed_cells(&with_margin), [".##.", ".##.", "...."]);
    assert_eq!(closed_cells(&with_shape("####\n#  #\n####", size).maze())[0], "....");
}

#[test]
fn scraps_are_closed_with_a_warning_if_they_are_many() {
    let few = with_shape(".........\n.####.##.\n.####.##.\n.........", "HEIGHT=2");
    assert_eq!(closed_cells(&few.maze()), ["....###"; 2]);
    let many = with_shape(".........\n.####.##.\n.####.##.\n.####.##.\n.........", "HEIGHT=3");
    assert_mentions(&many.batch().remark(), &["Warning: shape: ", "6 cells"]);
}

#[test]
fn a_pattern_goes_inside_only_if_a_key_asks_for_it() {
    let closed = |lines: &str| {
        let folder = with_shape(HEART, &format!("WIDTH=21\nHEIGHT=18\n{lines}"));
        let file = folder.maze();
        folder.run("--check --strict --against config.txt maze.txt").quiet();
        closed_cells(&file).concat().matches('#').count()
    };
    assert_eq!(
        [closed(""), closed("PATTERN=42"), closed("PATTERN_TEXT=I")],
        [135, 135 + 18, 135 + 11]
    );
}

#[test]
fn a_board_may_have_a_shape_that_leaves_its_corners_and_centre_open() {
    let letter =
        ".........\n.##...##.\n.##...##.\n.#######.\n.#######.\n.##...##.\n.##...##.\n.........";
    for board in ["braided", "arcade"] {
        let folder =
            with_shape(letter, &format!("WIDTH=14\nHEIGHT=12\nPERFECT=False\nBOARD={board}"));
        assert_eq!(closed_cells(&folder.maze())[0], "....######....");
        folder.run("--check --expect pacman maze.txt").quiet();
    }
}

#[test]
fn what_cannot_be_made_says_why() {
    let wide = png_of(&"#".repeat(4097), Grayscale, &[0], &[255]);
    for (shape, lines, parts) in [
        (HEART.as_bytes(), "ENTRY=0,0", &["ENTRY 0,0 is outside the shape", "ENTRY=border"][..]),
        (HEART.as_bytes(), "EXIT=6,5", &["EXIT 6,5 is outside the shape", "EXIT=border"]),
        (HEART.as_bytes(), "ENTRY=0,0\nEXIT=6,5", &["set ENTRY=border and EXIT=border"]),
        (HEART.as_bytes(), "PERFECT=False\nEXIT=6,5", &["PERFECT=True", "set EXIT=border"]),
        (HEART.as_bytes(), "PERFECT=False", &["shape: ", "cell 0,0", "PERFECT=True"]),
        (HEART.as_bytes(), "PATTERN_TEXT=A", &["does not fit inside the shape"]),
        (HEART.as_bytes(), "WIDTH=9\nHEIGHT=7\nPATTERN=42", &["does not fit inside the shape"]),
        (HEART.as_bytes(), "OUTPUT_FILE=shape", &["will not overwrite"]),
        (HEART.as_bytes(), "SHAPE_FILE=absent", &["absent: cannot be read"]),
        (b"<svg/>", "", &["is an SVG", "save the picture as a PNG"]),
        (b"<?xml version=\"1.0\"?>\n<svg/>", "", &["is an SVG"]),
        (b"#o#", "", &["line 1, column 2", "or a PNG"]),
        (b"GIF89a\0", "", &["save a picture as a PNG"]),
        (b"###\n###", "", &["has no shape"]),
        (b"....\n.#..\n..#.\n....", "WIDTH=2\nHEIGHT=2", &["no two cells side by side"]),
        (&wide[..33], "", &["4097x1", "limit of 4096"]),
        (&[b'#'; 4097], "", &["4097x1", "limit of 4096"]),
    ] {
        let folder = with_shape(shape, lines);
        assert_mentions(&folder.batch().error(), parts);
        assert_eq!(folder.names(), ["config.txt", "shape"]);
    }
}

#[test]
fn pictures_leave_the_outside_blank() {
    let folder = with_shape(HEART, "");
    folder.run("--batch config.txt --image a.png --image a.svg").quiet();
    folder.run("--batch --show maze.txt --image b.png").quiet();
    let rows = positions_in_png(&folder, "a.png");
    assert_eq!([&rows[0], &rows[12]], ["  █████ █████  ", "      ███      "]);
    assert!(!rows.concat().contains('░') && !folder.read("a.svg").contains("#8a4fd8"));
    assert_mentions(&folder.read("a.svg"), &[r#"d="M31 11h40M91 11h40M"#]);
    assert_eq!(positions_in_png(&folder, "b.png"), rows);
}

#[test]
fn in_print_both_ends_open_to_the_surroundings_and_not_to_a_hole() {
    for seed in 0..8 {
        let folder = with_shape(RING, &format!("SEED={seed}"));
        folder.run("--batch config.txt --print --image a.png").quiet();
        folder.run("--batch config.txt --image b.png").quiet();
        let [print, plain] = ["a.png", "b.png"].map(|name| positions_in_png(&folder, name));
        let mut gaps = 0;
        for y in 0..13 {
            for (x, marks) in plain[y].chars().zip(print[y].chars()).enumerate() {
                if marks == ('█', ' ') {
                    assert!(!(3..12).contains(&x) || !(3..10).contains(&y), "{x},{y}");
                    gaps += 1;
                }
            }
        }
        assert_eq!(gaps, 2);
    }
}
