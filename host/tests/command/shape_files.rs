//! Mazes that fill a shape.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{GrayImage, ImageEncoder};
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
fn a_letter_that_covers_every_corner_needs_no_margin_and_a_stencil_gives_its_hole() {
    let (letter, size) = ("#  #\n#  #\n####\n", "WIDTH=4\nHEIGHT=3");
    for file in [letter, &letter.replace(' ', "."), &format!("....\n{letter}....")] {
        assert_eq!(closed_cells(&with_shape(file, size).maze()), [".##.", ".##.", "...."]);
    }
    assert_eq!(closed_cells(&with_shape("####\n#  #\n####", size).maze())[0], "....");
}

#[test]
fn a_few_cells_apart_are_closed_and_a_larger_piece_is_joined() {
    let few = with_shape(".........\n.####.##.\n.####.##.\n.........", "HEIGHT=2");
    assert_eq!(closed_cells(&few.maze()), ["....###"; 2]);
    let many = with_shape(".........\n.####.##.\n.####.##.\n.####.##.\n.........", "HEIGHT=3");
    assert_eq!(closed_cells(&many.maze()), [".......", "....#..", "....#.."]);
}

#[test]
fn a_jpeg_and_a_png_are_turned_upright() {
    fn saved(image: &GrayImage, mut encoder: impl ImageEncoder) {
        // This EXIF block has one tag, which says to turn the picture clockwise.
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let upright = png_of(&enlarged(HEART, 20), Grayscale, &[0], &[255]);
    let lying = image::load_from_memory(&upright).unwrap().rotate270().into_luma8();
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    saved(&lying, JpegEncoder::new(&mut jpeg));
    saved(&lying, PngEncoder::new(&mut png));
    for file in [&jpeg, &png] {
        assert_eq!(with_shape(file, "").maze(), with_shape(HEART, "").maze());
    }
    let cut = with_shape(&jpeg[..jpeg.len() - 100], "").batch().error();
    assert_mentions(&cut, &["is a damaged JPEG: its end is missing"]);
}

#[test]
fn the_size_that_is_advised_for_a_text_works() {
    let folder = with_shape(HEART, "PATTERN_TEXT=Al");
    let error = folder.batch().error();
    let (_, advice) = error.split_once("enlarge the maze to ").expect(&error);
    let (width, height) = advice.split(',').next().unwrap().split_once('x').unwrap();
    folder.run(&format!("--batch config.txt --set WIDTH={width} --set HEIGHT={height}")).quiet();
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
        (b"#o#", "", &["line 1, column 2", "a PNG or a JPEG"]),
        (b"GIF89a\0", "", &["is not a PNG, a JPEG", "save the picture as a PNG"]),
        (b"###\n###", "", &["has no shape"]),
        (b"....\n.#..\n..#.\n....", "WIDTH=2\nHEIGHT=2", &["no two cells side by side"]),
        (&wide[..41], "", &["4097x1", "limit of 4096"]),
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
