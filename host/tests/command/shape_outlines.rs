//! `--fill-shape`, and the warnings for outlines, stray marks and frames.

use png::ColorType::Grayscale;

use crate::pictures::png_of;
use crate::shape_files::{HEART, with_shape};
use crate::support::{Folder, assert_mentions, closed_cells};

const SIZE: &str = "WIDTH=30\nHEIGHT=30";
const HEART_OUTLINE: &str = ".##.##.\n#..#..#\n#.....#\n.#...#.\n..#.#..\n...#...\n";

/// Draws a PNG of 400x400 pixels, with 0,0 in the middle.
fn drawn(is_ink: impl Fn(i32, i32) -> bool) -> Vec<u8> {
    let mark = |x, y| if is_ink(x, y) { '#' } else { '.' };
    let rows =
        (-200..200).map(|y| (-200..200).map(|x| mark(x, y)).chain(['\n']).collect::<String>());
    png_of(&rows.collect::<String>(), Grayscale, &[0], &[255])
}

fn disc(x: i32, y: i32, radius: i32) -> bool {
    x * x + y * y < radius * radius
}

fn circle(x: i32, y: i32) -> bool {
    disc(x, y, 190) && !disc(x, y, 184)
}

fn filled(shape: impl AsRef<[u8]>, lines: &str) -> String {
    let folder = with_shape(shape, lines);
    folder.run("--batch config.txt --fill-shape").quiet();
    folder.read("maze.txt")
}

/// Never change this file: users have stored their seeds.
#[test]
fn seeds_give_the_files_that_they_always_gave() {
    let has_ears = |x: i32, y: i32| disc(x.abs() - 110, y + 120, 60) || disc(x, y - 30, 150);
    let bear = drawn(|x, y| {
        has_ears(x, y)
            && (!has_ears(x + 4, y)
                || !has_ears(x - 4, y)
                || !has_ears(x, y + 4)
                || !has_ears(x, y - 4))
    });
    let cases = [
        ("heart", HEART_OUTLINE.into(), "WIDTH=14\nHEIGHT=12"),
        ("circle with a gap", drawn(|x, y| circle(x, y) && (x < 0 || y.abs() > 2)), SIZE),
        ("bear", bear, "WIDTH=25\nHEIGHT=20"),
        ("disc and dot", drawn(|x, y| disc(x, y, 77) || disc(x - 150, y, 9)), "WIDTH=9\nHEIGHT=13"),
    ];
    let files = cases.map(|(name, shape, lines)| format!("# {name}\n{}", filled(shape, lines)));
    let files = files.concat();
    assert!(files.lines().eq(include_str!("shape_outlines_42.txt").lines()), "{files}");
}

#[test]
fn a_filled_outline_gives_the_maze_of_the_solid_shape() {
    assert_eq!(filled(HEART_OUTLINE, ""), with_shape(HEART, "").maze());
    let solid = with_shape(drawn(|x, y| disc(x, y, 190)), SIZE).maze();
    assert_eq!(filled(drawn(circle), SIZE), solid);
    assert_eq!(filled(drawn(|x, y| circle(x, y) || disc(x - 60, y, 20)), SIZE), solid);
    assert_eq!(filled(drawn(|x, y| circle(x, y) && (x < 0 || y.abs() > 2)), SIZE), solid);
}

#[test]
fn an_outline_that_is_not_filled_names_the_option() {
    for side in [60, 100] {
        let folder = with_shape(drawn(circle), &format!("WIDTH={side}\nHEIGHT={side}"));
        assert_mentions(&folder.batch().remark(), &["Warning: shape: ", "use --fill-shape"]);
    }
    let error = with_shape(drawn(circle), "").batch().error();
    assert_mentions(&error, &["too little room", "use --fill-shape"]);
    let has_eye = drawn(|x, y| disc(x, y, 190) && !disc(x, y, 125) || disc(x, y, 30));
    assert_mentions(&with_shape(has_eye, SIZE).batch().remark(), &["use --fill-shape"]);
    with_shape(drawn(|x, y| disc(x, y, 190) && !disc(x, y, 100)), SIZE).maze();
}

#[test]
fn what_cannot_be_filled_is_pointed_out() {
    let open = drawn(|x, y| circle(x, y) && (x < 0 || y.abs() > 20));
    let two_discs = drawn(|x, y| disc(x + 90, y, 100) || disc(x - 120, y, 70));
    for (shape, words) in [(open, "only if its gaps are closed"), (two_discs, "32% of the drawing")]
    {
        let folder = with_shape(shape, "WIDTH=100\nHEIGHT=100");
        assert_mentions(&folder.run("--batch config.txt --fill-shape").remark(), &[words]);
    }
    let error = Folder::configured("").run("config.txt --fill-shape").error();
    assert_mentions(&error, &["--fill-shape needs a SHAPE_FILE"]);
}

#[test]
fn a_stray_mark_is_located_and_filling_ignores_it() {
    let clean = with_shape(drawn(|x, y| disc(x, y, 70)), SIZE).maze();
    let cells = closed_cells(&clean).concat().matches('.').count();
    for (shape, place) in [
        (drawn(|x, y| disc(x, y, 70) || (x, y) == (199, -200)), "pixel 399,0"),
        (drawn(|x, y| disc(x, y, 70) || y == 199), "pixel 0,399"),
    ] {
        let remark = with_shape(&shape, SIZE).batch().remark();
        assert_mentions(&remark, &[place, &format!("from {cells} cells"), "--fill-shape"]);
        assert_eq!(filled(shape, SIZE), clean);
    }
    let text = format!("\n{HEART}.\n.\n.\n..........#");
    assert_mentions(
        &with_shape(text, "WIDTH=11\nHEIGHT=10").batch().remark(),
        &["line 11, column 11"],
    );
}

#[test]
fn a_frame_or_a_card_is_located() {
    let frame = drawn(|x, y| disc(x, y, 70) || [x, y].iter().any(|at| !(-198..198).contains(at)));
    let is_card = |x: i32, y: i32| disc((x.abs() - 130).max(0), (y.abs() - 130).max(0), 60);
    let card = drawn(|x, y| is_card(x, y) && !disc(x, y, 70));
    for (shape, place) in
        [(frame, "pixel 0,0 to pixel 399,399"), (card, "pixel 11,11 to pixel 389,389")]
    {
        for option in ["", "--fill-shape"] {
            let remark =
                with_shape(&shape, SIZE).run(&format!("--batch config.txt {option}")).remark();
            assert_mentions(&remark, &["a frame or a card", place]);
        }
    }
}

#[test]
fn no_key_fills_a_shape() {
    let ring = || drawn(|x, y| disc(x, y, 190) && !disc(x, y, 100));
    let with_keys = with_shape(ring(), "FILL_SHAPE=True\nSHAPE=filled").maze();
    assert_eq!(with_keys, with_shape(ring(), "").maze());
    assert_ne!(with_keys, filled(ring(), ""));
}
