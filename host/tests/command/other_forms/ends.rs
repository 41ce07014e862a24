//! Which cells of a drawing are its ends.

use mazegen::{Cell, Direction, Maze};

use super::{check, draw, read};
use crate::support::{Folder, assert_mentions};

const PLAIN: &str = "\
+--+--+--+
|     |  |
+  +--+  +
|        |
+--+--+--+
";

/// Writes each text over [`PLAIN`] at its line and column, which count from 0.
fn with(edits: &[(usize, usize, &str)]) -> String {
    let mut file = PLAIN.to_owned();
    for (line, column, text) in edits {
        let start = line * 11 + column;
        file.replace_range(start..start + text.len(), text);
    }
    file
}

#[test]
fn marks_come_first_then_gaps_then_corners() {
    let (top_gap, bottom_gap, west_gap) = ((0, 7, "  "), (4, 4, "  "), (1, 0, " "));
    for (edits, ends, steps, reasons) in [
        (&[(1, 7, "S"), (3, 1, "E")][..], "2,0 0,1", 3, None),
        (&[(1, 7, "E"), (3, 1, "X")], "2,0 0,1", 3, None),
        (&[(1, 7, "A"), (3, 1, "B")], "2,0 0,1", 3, None),
        (&[(1, 7, "S"), (3, 1, "E"), (3, 4, "G")], "2,0 1,1", 2, None),
        (&[(0, 7, "S "), (3, 1, "G")], "2,0 0,1", 3, None),
        (&[(1, 7, "S"), (2, 1, "G")], "2,0 0,1", 3, None),
        (&[(1, 7, "M"), (3, 1, "C")], "2,0 0,1", 3, Some("(a letter) and")),
        (&[(1, 7, "T"), (3, 1, "S")], "0,1 2,0", 3, Some("2,0 (a letter)")),
        (&[(1, 7, "E"), (3, 1, "R")], "0,1 2,0", 3, Some("0,1 (a letter)")),
        (&[(1, 9, "G"), (4, 4, "S ")], "1,1 2,0", 2, None),
        (
            &[top_gap, bottom_gap],
            "2,0 1,1",
            2,
            Some("(a gap in the border) and the exit is 1,1 (a gap"),
        ),
        (
            &[top_gap, bottom_gap, (3, 4, "S")],
            "1,1 2,0",
            2,
            Some("(marked) and the exit is 2,0 (a gap"),
        ),
        (
            &[top_gap, (3, 1, "E")],
            "2,0 0,1",
            3,
            Some("(a gap in the border) and the exit is 0,1 (marked)"),
        ),
        (&[top_gap, bottom_gap, west_gap], "0,0 2,1", 3, Some("(by default) and the exit is 2,1")),
        (&[(1, 1, "S"), (3, 1, "E"), (3, 4, "E")], "0,0 0,1", 1, Some("(the nearest of")),
    ] {
        let file = with(edits);
        assert_eq!(read(&file), format!("97b\nc56\n{ends}"), "{file}");
        let report = check(&file, "");
        assert_eq!(report["shortest_path"], steps, "{file}");
        let note = report["notes"][0].as_str().unwrap();
        assert_eq!(note.contains("we chose"), reasons.is_some(), "{file}");
        assert_mentions(note, reasons.as_slice());
    }
}

#[test]
fn show_says_which_ends_were_chosen() {
    let remark = Folder::empty().with("a", PLAIN).run("--show --batch a").remark();
    assert_mentions(&remark, &["the entry is 0,0", "the exit is 2,1"]);
}

#[test]
fn a_corner_that_we_chose_is_not_compared_with_the_configuration() {
    let folder = Folder::configured("WIDTH=3\nHEIGHT=2\nENTRY=1,0\nEXIT=1,1\nPERFECT=True");
    let folder = folder.with("a", PLAIN).with("b", with(&[(1, 1, "S")]));
    folder.run("--check --against config.txt a").quiet();
    assert_mentions(
        &folder.run("--check --against config.txt b").stdout,
        &["problem: the entry is 0,0"],
    );
}

#[test]
fn colour_codes_change_nothing() {
    let file = with(&[(1, 7, "S"), (3, 1, "E")]);
    let top_line = file.replacen("+--+--+--+", "\x1b[31m+--+--+--+\x1b[0m", 1);
    for coloured in [top_line, file.replace('S', "\x1b[1;32mS\x1b[m")] {
        assert_eq!(check(coloured, ""), check(&file, ""));
    }
}

#[test]
fn a_first_or_last_row_is_never_skipped_as_text() {
    for (file, problem) in [
        (format!("Maze: {PLAIN}"), "line 2: this row of cells has no line such as +---+ above it"),
        (
            PLAIN.replacen('\n', " ", 1),
            "line 1: this row of cells has no line such as +---+ above it",
        ),
        (format!("{PLAIN}         |"), "the drawing is cut short: it has no bottom line"),
    ] {
        assert_eq!(check(file, "")["problems"][0], problem);
    }
}

#[test]
fn a_micromouse_goes_from_the_bottom_left_to_the_centre() {
    for (side, post, ends) in [
        (16, "o", "0,15 7,8"),
        (32, "o", "0,31 15,16"),
        (16, "+", "0,0 15,15"),
        (8, "o", "0,0 7,7"),
    ] {
        let mut maze = Maze::new();
        maze.reset_open(side, side).unwrap();
        assert_eq!(read(draw(&maze, 3).replace('+', post)), format!("{maze}{ends}"));
    }
}

#[test]
fn each_of_the_four_centre_cells_can_be_a_micromouses_exit() {
    let center = [(7, 7), (8, 7), (7, 8), (8, 8)].map(|(x, y)| Cell::new(x, y));
    for exit in center {
        let mut maze = Maze::new();
        maze.reset_open(16, 16).unwrap();
        for cell in center.into_iter().filter(|&cell| cell != exit) {
            Direction::ALL.into_iter().for_each(|side| _ = maze.close_wall(cell, side));
        }
        assert_eq!(read(draw(&maze, 3).replace('+', "o")), format!("{maze}0,15 {exit}"));
    }
}

#[test]
fn a_walled_in_centre_is_a_fault_and_a_walled_in_practice_corner_is_not() {
    for (left, top, verdict) in [(7, 7, "invalid"), (0, 14, "imperfect")] {
        let mut maze = Maze::new();
        maze.reset_open(16, 16).unwrap();
        let is_inside = |cell: Cell| cell.x.wrapping_sub(left) < 2 && cell.y.wrapping_sub(top) < 2;
        for cell in maze.cells().filter(|&cell| is_inside(cell)) {
            for side in Direction::ALL.into_iter().filter(|&side| !is_inside(cell.neighbor(side))) {
                _ = maze.close_wall(cell, side);
            }
        }
        assert_eq!(check(draw(&maze, 3).replace('+', "o"), "")["verdict"], verdict);
    }
}
