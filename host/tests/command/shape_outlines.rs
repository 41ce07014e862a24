//! Outlines, stray marks, frames and photographs, with and without `--fill-shape`.

use image::{GrayImage, ImageFormat, Luma};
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

/// Draws a picture of 400x400 greys, with 0,0 in the middle.
fn painted(format: ImageFormat, grey: impl Fn(i32, i32) -> i32) -> Vec<u8> {
    let pixel = |x, y| Luma([grey(x as i32 - 200, y as i32 - 200) as u8]);
    let mut bytes = std::io::Cursor::new(Vec::new());
    GrayImage::from_fn(400, 400, pixel).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The maze must differ from that of the expected picture in under 4% of its cells.
#[track_caller]
fn assert_has_shape(name: &str, picture: &[u8], expected: &[u8]) {
    let [cells, wanted] =
        [picture, expected].map(|file| closed_cells(&with_shape(file, SIZE).maze()).join("\n"));
    let differences = cells.chars().zip(wanted.chars()).filter(|(a, b)| a != b).count();
    assert!(differences < 36, "{name}:\n{cells}");
}

#[test]
fn with_no_option_the_shape_is_the_one_that_a_person_sees() {
    let ball = |x, y| disc(x, y, 70);
    let line = |x, y| disc(x, y, 100) && !disc(x, y, 97);
    let is_frame = |x: i32, y: i32, from, to| (from..to).contains(&x.abs().max(y.abs()));
    let is_card = |x: i32, y: i32| disc((x.abs() - 130).max(0), (y.abs() - 130).max(0), 60);
    let is_page = |x: i32, y: i32| (10 * x + y).abs() < 1400 && (10 * y - x).abs() < 1700;
    let lit_page = |x, y| if line(x, y) { 40 } else { 230 - (x * x + y * y) / 1500 + x / 20 };
    let on_table = |is_page: &dyn Fn(i32, i32) -> bool| {
        painted(ImageFormat::Jpeg, |x, y| if is_page(x, y) { lit_page(x, y) } else { 90 + x % 7 })
    };
    let solid = drawn(|x, y| disc(x, y, 190));
    for (name, picture) in [
        ("outline", drawn(circle)),
        ("outline with an eye", drawn(|x, y| circle(x, y) || disc(x - 60, y, 20))),
        ("outline with a gap", drawn(|x, y| circle(x, y) && (x < 0 || y.abs() > 12))),
        ("speck", drawn(|x, y| ball(x, y) || (x, y) == (199, -200))),
        ("line", drawn(|x, y| ball(x, y) || y == 199)),
        ("heading", drawn(|x, y| line(x, y) || x.abs() < 150 && (-160..-135).contains(&y))),
        (
            "shadow",
            painted(ImageFormat::Jpeg, |x, y| {
                if line(x, y) { 0 } else { 235 - 30 * i32::from(x > 50 && y > 50) }
            }),
        ),
        ("turned page", on_table(&|x, y| (2 * x + y).abs() < 270 && (2 * y - x).abs() < 310)),
        ("page from the side", on_table(&|x, y| y.abs() < 180 && 9 * x.abs() < 1350 + y)),
        ("frame", drawn(|x, y| line(x, y) || is_frame(x, y, 180, 183))),
        ("frame at the edge", drawn(|x, y| ball(x, y) || is_frame(x, y, 198, 201))),
        ("thick frame", drawn(|x, y| line(x, y) || is_frame(x, y, 150, 190))),
        ("card", drawn(|x, y| is_card(x, y) && !ball(x, y))),
        ("uneven light", painted(ImageFormat::Jpeg, lit_page)),
        ("page on a table", on_table(&is_page)),
        (
            "table at one side",
            painted(ImageFormat::Jpeg, |x, y| if x < 170 { lit_page(x, y) } else { 90 }),
        ),
    ] {
        assert_has_shape(name, &picture, &solid);
    }
}

#[test]
fn a_pale_snowman_is_more_than_his_hat() {
    let is_dark = |x: i32, y: i32| disc(x, y + 150, 40) || disc(x, y, 20) || disc(x, y - 90, 20);
    let is_snow = |x, y| disc(x, y + 70, 70) || disc(x, y - 80, 110);
    let grey = |x, y| if is_dark(x, y) { 0 } else { 255 - 12 * i32::from(is_snow(x, y)) };
    let solid = drawn(|x, y| is_dark(x, y) || is_snow(x, y));
    assert_has_shape("snowman", &painted(ImageFormat::Png, grey), &solid);
}

#[test]
fn a_ten_keeps_its_one_and_the_hole_of_its_zero() {
    let is_one = |x: i32, y: i32| (-190..-140).contains(&x) && y.abs() < 130;
    let ten = drawn(|x, y| is_one(x, y) || disc(x - 60, y, 130) && !disc(x - 60, y, 95));
    let middle_row = |maze: &str| closed_cells(maze)[13].clone();
    assert_eq!(middle_row(&with_shape(&ten, SIZE).maze()), "....######..###############...");
    assert_eq!(middle_row(&filled(&ten, SIZE)), "....######....................");
}

#[test]
fn a_small_second_piece_is_kept() {
    let discs = drawn(|x, y| disc(x + 80, y, 110) || disc(x - 150, y, 33));
    let rows = closed_cells(&with_shape(discs, SIZE).maze());
    assert!(rows[15].starts_with("...") && rows[15].ends_with("..."), "{rows:?}");
    assert!(rows[8].ends_with("##########"), "{rows:?}");
}

#[test]
fn a_pencil_makes_a_long_puzzle_and_a_hair_makes_none() {
    let pencil = |x: i32, y: i32| match x {
        _ if x.abs() > 180 || y.abs() > 10 => 255,
        150..176 if y.abs() < 8 => 0,
        _ => 225,
    };
    let folder = Folder::empty()
        .with("pencil", painted(ImageFormat::Png, pencil))
        .with("hair", drawn(|x, y| x.abs() < 190 && y.abs() < 2));
    let sheet = "--worksheet a.pdf --seed 1 --difficulty easy --output m.txt --set SHAPE_FILE";
    folder.run(&format!("{sheet}=pencil")).quiet();
    let rows = closed_cells(&folder.read("m.txt"));
    assert!(rows.len() > 1 && rows[0].len() > 10 * rows.len(), "{rows:?}");
    assert_mentions(&folder.run(&format!("{sheet}=hair")).error(), &["only a scrap"]);
}

#[test]
fn a_scrap_is_refused_at_every_size() {
    let open = drawn(|x, y| circle(x, y) && x < 100);
    for size in [SIZE, "WIDTH=100\nHEIGHT=100"] {
        let error = with_shape(&open, size).batch().error();
        assert!(error.contains("only a scrap") && !error.contains("enlarge"), "{error}");
    }
    let sheet = Folder::empty().with("open", open).run("--worksheet a.pdf --set SHAPE_FILE=open");
    assert_mentions(&sheet.error(), &["open: ", "close the gaps in its outline"]);
    let error = Folder::configured("").run("config.txt --fill-shape").error();
    assert_mentions(&error, &["--fill-shape needs a SHAPE_FILE"]);
}

#[test]
fn no_key_fills_a_shape() {
    let ring = || drawn(|x, y| disc(x, y, 190) && !disc(x, y, 100));
    let with_keys = with_shape(ring(), "FILL_SHAPE=True\nSHAPE=filled").maze();
    assert_eq!(with_keys, with_shape(ring(), "").maze());
    assert_ne!(with_keys, filled(ring(), ""));
}
