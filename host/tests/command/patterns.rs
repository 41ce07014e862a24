//! The "42", and pattern files.

use crate::pictures::png_of;
use crate::support::{Folder, as_saved_elsewhere, assert_mentions, closed_cells};

const PICTURE: &str = "#..#\n#...\n.##.\n";

fn with_picture(picture: impl AsRef<[u8]>, lines: &str) -> Folder {
    let lines = format!("WIDTH=7\nHEIGHT=6\nEXIT=6,5\nPATTERN_FILE=logo.txt\n{lines}");
    Folder::configured(&lines).with("logo.txt", picture)
}

fn count_closed(file: &str) -> usize {
    closed_cells(file).concat().matches('#').count()
}

#[test]
fn the_42_needs_9x7() {
    assert_eq!(count_closed(&Folder::configured("WIDTH=9\nHEIGHT=7\nEXIT=1,0").maze()), 18);
    for size in ["WIDTH=8\nHEIGHT=7", "WIDTH=9\nHEIGHT=6"] {
        let folder = Folder::configured(&format!("{size}\nEXIT=1,0"));
        // Once a run, however many mazes.
        let remark = folder.answer("config.txt", "1\n1\n").remark();
        assert!(remark.starts_with("Error: the maze is too small for the \"42\""), "{remark}");
        assert_eq!(count_closed(&folder.read("maze.txt")), 0);
    }
}

#[test]
fn none_leaves_it_out_in_silence() {
    for lines in ["PATTERN=none", "PATTERN=None\nWIDTH=5\nEXIT=1,0"] {
        assert_eq!(count_closed(&Folder::configured(lines).maze()), 0);
    }
}

#[test]
fn a_picture_is_centred_and_wins_over_pattern() {
    let folder = with_picture(PICTURE, "PATTERN=none");
    assert_eq!(
        closed_cells(&folder.maze()),
        [".......", ".......", ".#..#..", ".#.....", "..##...", "......."]
    );
    folder.run("--check maze.txt").quiet();
}

#[test]
fn other_ways_to_type_or_save_it_give_the_same_maze() {
    let clean = with_picture(PICTURE, "").maze();
    for bytes in as_saved_elsewhere(PICTURE)
        .into_iter()
        .chain([b"#  #\n#\n ##".into(), b"X..x\nX\n.xX.".into()])
    {
        assert_eq!(with_picture(&bytes, "").maze(), clean, "{bytes:?}");
    }
}

#[test]
fn a_blank_line_inside_is_a_free_row() {
    assert_eq!(with_picture("#\n\n#", "").maze(), with_picture("#\n.\n#", "").maze());
}

#[test]
fn a_bad_picture_is_refused() {
    for (picture, parts) in [
        (&b" \n\n"[..], &["logo.txt: ", "empty"][..]),
        (b"\n#.\n.o#", &["logo.txt, line 3, column 2: ", "'o'"]),
        (b"\t#", &["line 1, column 1", r"'\t'"]),
        (b"#\xe9", &["line 1, column 2", "UTF-8"]),
        (b"#......#", &["8x1", "7x6"]),
        (&[b'#'; 300], &["300x1", "100x100"]),
        (b"###\n#.#\n###", &["cuts 1 cell off from the rest, from cell 3,3"]),
        (b"#", &["centre 3,3", "open that cell", "PERFECT=True"]),
        (b"......#\n.\n.\n.\n.\n.", &["corner 6,0"]),
    ] {
        let folder = with_picture(picture, "");
        assert_mentions(&folder.batch().error(), parts);
        assert_eq!(folder.names(), ["config.txt", "logo.txt"]);
    }
}

#[test]
fn a_picture_must_suit_the_other_keys() {
    with_picture("#", "PERFECT=True").maze();
    let error = with_picture(PICTURE, "ENTRY=1,2").batch().error();
    assert_mentions(&error, &["ENTRY 1,2", "logo.txt"]);
    let error = with_picture(".#.\n...", "WIDTH=3\nHEIGHT=2\nEXIT=2,1").batch().error();
    assert_mentions(&error, &["two loops", "PERFECT=True"]);
}

#[test]
fn a_dark_opaque_pixel_of_a_png_is_a_closed_cell() {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let clean = with_picture(PICTURE, "").maze();
    for (color_type, closed, free) in [
        (Grayscale, &[127][..], &[128][..]),
        (GrayscaleAlpha, &[0, 128], &[0, 127]),
        (Rgb, &[0, 0, 255], &[255, 255, 0]),
        (Rgba, &[200, 0, 0, 255], &[0, 0, 0, 0]),
    ] {
        let bytes = png_of(PICTURE, color_type, closed, free);
        assert_eq!(with_picture(bytes, "").maze(), clean, "{color_type:?}");
    }
}

#[test]
fn a_png_whose_palette_ends_inside_a_colour_is_refused() {
    for length in [4, 5] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![0; length]);
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        assert_mentions(&with_picture(&bytes, "").batch().error(), &["damaged PNG", "palette"]);
    }
}

#[test]
fn a_bad_png_is_refused() {
    let png = |picture: &str| png_of(picture, png::ColorType::Grayscale, &[0], &[255]);
    for (bytes, parts) in [
        // The pixels are missing, so they cannot have been decoded.
        (&png(&"#".repeat(101))[..41], &["101x1", "100x100", "SHAPE_FILE"][..]),
        (&png(PICTURE)[..50], &["logo.txt: is a damaged PNG"]),
        (&png("###\n#.#\n###"), &["logo.txt: pixel 1,1: the pattern cuts 1 cell off"]),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", &["is a damaged JPEG"]),
        (&[png(PICTURE), vec![0; 32 << 20]].concat(), &["32 MiB"]),
    ] {
        assert_mentions(&with_picture(bytes, "").batch().error(), parts);
    }
}
