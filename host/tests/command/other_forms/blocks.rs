//! Mazes of `#`, `█` or separated numbers.

use serde_json::json;

use super::{check, read};
use crate::support::{Folder, as_saved_elsewhere, assert_mentions};

const BLOCKS: &str = "\
#######
S   # #
### # #
#     G
#######
";
const READ: &str = "d3b\nd46\n0,0 2,1";

/// Writes each tile of [`BLOCKS`] as `wall`, `floor` or its letter, and joins them.
fn rewritten(wall: &str, floor: &str, separator: &str) -> String {
    let tile = |mark| match mark {
        '#' => wall.to_owned(),
        ' ' => floor.to_owned(),
        letter => format!("{letter:width$}", width = floor.len()),
    };
    BLOCKS.lines().map(|row| Vec::from_iter(row.chars().map(tile)).join(separator) + "\n").collect()
}

#[track_caller]
fn problem(file: impl AsRef<[u8]>) -> String {
    let report = check(file, "");
    assert_eq!(report["verdict"], "unreadable");
    report["problems"][0].as_str().unwrap().to_owned()
}

#[test]
fn a_block_maze_is_judged_like_a_drawing() {
    let report = check(BLOCKS, "");
    let facts = ["width", "height", "verdict", "shortest_path"].map(|key| &report[key]);
    assert_eq!(json!(facts), json!([3, 2, "perfect", 3]));
    assert_eq!(check(BLOCKS, "--strict")["faults"][0]["rule"], "format");
}

#[test]
fn the_styles_of_other_programs_read_the_same() {
    for file in [
        rewritten("█", " ", ""),
        rewritten("██", "  ", ""),
        rewritten("##", "  ", ""),
        rewritten("#", ".", ""),
        rewritten("#", ".", " "),
        rewritten("#", ".", ","),
        rewritten("1", "0", ", "),
        rewritten("1", "0", ";"),
        rewritten("0", "1", "\t"),
        rewritten("1.0", "0.0", " "),
        rewritten("1", "0", ",").replace('S', "2").replace('G', "3"),
        rewritten("1", "0", ", ").lines().map(|row| format!("[{row}],\n")).collect(),
        format!("# My maze\n7 5\n{}# Solved\n", BLOCKS.replace("S   ", "S***")),
        rewritten("1", "0", ",").replace('\n', "\r\r\n"),
        rewritten("1", "0", ",").replacen("\n1,1,1,0", "\n,,,,,,\n1,1,1,0", 1),
        format!("{}{BLOCKS}", "Loading\n".repeat(5)),
        BLOCKS.replace("### # #\n", "### # #\n\n"),
        format!("{BLOCKS}\n{}", BLOCKS.replace("S   ", "S***")),
        BLOCKS.lines().map(|row| format!("    \x1b[34m{row}\x1b[0m\n")).collect(),
    ] {
        for bytes in as_saved_elsewhere(&file) {
            assert_eq!(read(bytes), READ, "{file}");
        }
    }
}

#[test]
fn a_marked_end_may_be_in_a_cell_or_in_the_border() {
    for (file, expected) in [
        ("#######\n#   # G\n### # #\n#     #\n###S###", "d3b\nd46\n1,1 2,0"),
        ("#######\n#  G# #\n### # #\n#S    #\n#######", "d3b\nd46\n0,1 1,0"),
        // A 2 is the entry only if it is not a closed cell.
        ("1 1 1 1 1 1 1\n1 3 0 2 1 2 1\n1 1 1 1 1 1 1", "d7f\n1,0 0,0"),
    ] {
        assert_eq!(read(file), expected, "{file}");
        assert!(!check(file, "")["notes"].to_string().contains("we chose"), "{file}");
    }
}

#[test]
fn a_gap_in_any_side_of_the_border_may_have_any_number() {
    let file = "1 7 1 1 1\n7 0 0 0 7\n1 1 1 7 1";
    assert_eq!(read(file), "d7\n0,0 1,0");
}

#[test]
fn the_largest_maze_is_read() {
    let file = format!("{}\n", "#".repeat(201)).repeat(201).replacen("\n####", "\n#   ", 1);
    assert!(read(file).starts_with(&format!("d7{}\n", "f".repeat(98))));
}

#[test]
fn a_closed_cell_may_be_filled_in() {
    assert_eq!(read("#######\n#   ###\n#######"), "d7f\n0,0 1,0");
}

#[test]
fn a_maze_may_have_no_border() {
    let blocks = ".#...#.#.\n.#.#.#.#.\n...#.....\n";
    let numbers = |wall, floor| blocks.replace('#', wall).replace('.', floor);
    for file in [blocks.to_owned(), numbers("1 ", "0 "), numbers("0,", "1,")] {
        assert_eq!(read(&file), "b93bb\nc6c46\n0,0 4,1", "{file}");
    }
    assert_eq!(read(".#.#.\n.#.#.\n...#.\n##.#.\n.#..."), "bbb\nc2a\nfc6\n0,0 2,2");
}

#[test]
fn a_note_says_which_number_was_read_as_a_wall() {
    for (file, wall) in [
        (rewritten("1", "0", ","), 1),
        (rewritten("0", "1", ","), 0),
        ("0 1 0 0 0 1 0 1 0\n0 1 0 1 0 1 0 1 0\n0 0 0 1 0 0 0 0 0".to_owned(), 1),
        ("1 0 1 1 1 0 1 0 1\n1 0 1 0 1 0 1 0 1\n1 1 1 0 1 1 1 1 1".to_owned(), 0),
        // This is a 2x1 maze with a border of 0, and also a 3x2 maze with walls of 1 and no border.
        ("0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0".to_owned(), 0),
    ] {
        let note =
            format!("we read {wall} as a wall; in a maze with no border, it may be the floor");
        assert_eq!(check(&file, "")["notes"][0], note, "{file}");
        let warnings = Folder::empty().with("a", file).run("--show --batch a").stderr;
        assert_mentions(&warnings, &[&format!("Warning: a: {note}")]);
    }
}

#[test]
fn a_border_with_two_gaps_is_never_taken_for_floor() {
    // With wall and floor swapped, these would fit as mazes with no border and no cell cut off.
    for file in ["1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1", "1 1 1\n1 0 0\n1 1 1\n0 0 1\n1 1 1"] {
        assert_mentions(check(file, "")["notes"][0].as_str().unwrap(), &["we read 1 as a wall"]);
    }
}

#[test]
fn a_border_with_many_gaps_is_still_a_border() {
    assert_eq!(read("1,0,1,0,1,0,1\n0,0,0,0,0,0,0\n1,1,1,1,1,1,1"), "d57\n0,0 2,0");
}

#[test]
fn our_own_csv_and_drawing_read_back() {
    for lines in ["PERFECT=True\nENTRY=3,1", "ENTRY=3,1", "BOARD=arcade\nPATTERN=none\nENTRY=3,1"] {
        let folder = Folder::configured(lines);
        let file = folder.maze();
        let (grid, _) = file.split_once("\n\n").unwrap();
        for option in ["", "--corridor-tiles 1", "--corridor-tiles 2", "--corridor-tiles 3"] {
            folder.run(&format!("--batch config.txt --export a.csv {option}")).quiet();
            assert_eq!(
                read(folder.read("a.csv")),
                format!("{grid}\n0,0 19,14"),
                "{lines} {option}"
            );
        }
        for arguments in ["config.txt", "--show maze.txt --solution --color always"] {
            assert_eq!(read(folder.run(arguments).quiet()), format!("{grid}\n3,1 19,14"));
        }
    }
}

#[test]
fn our_own_drawing_of_a_faulty_maze_reads_back() {
    for (file, expected) in [
        ("9117\nc003\nd6ee\n\n0,0\n3,2\nESEES", "9117\nc003\nd6ee\n0,0 3,2"),
        ("153\nc46\n\n0,0\n2,1\nESS", "953\nc56\n0,0 2,1"),
        ("913\n802\nc46\n\n0,0\n2,2\nEEE", "913\n802\nc46\n0,0 2,2"),
    ] {
        assert_eq!(read(Folder::empty().with("a", file).run("--show a").stdout), expected);
    }
}

#[test]
fn a_free_tile_map_gets_its_first_tile_off_the_lattice() {
    for (file, place, tile) in [
        ("#######\n#     #\n#     #\n#     #\n#######", "line 3, column 3", "2,2, which is floor"),
        ("Level\n#########\n##     ##\n#########", "line 3, column 2", "1,1, which is wall"),
        ("██████████\n██  ████  \n██████████", "line 2, column 7", "3,1, which is wall"),
        ("######\n#   #\n#####", "line 1, column 6", "5,0, which is beyond"),
        ("#####\n#   #\n### #\n#   #", "line 4, column 1", "0,3, which is beyond"),
        ("#####\n#   #\n# * #\n#   #\n#####", "line 3, column 3", "2,2, which is floor"),
        ("1 1 1 1 1\n1 0 0 0 1\n1 1 0 0 1\n1 0 0 0 1\n1 1 1 1 1", "line 3", "2,2, which is floor"),
        ("1 1 1 1 1\n1 0 0 0 1\n1 0 0 1 1\n1 0 0 0 1\n1 1 1 1 1", "line 3", "2,2, which is floor"),
        ("1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1", "line 3", "2,2, which is floor"),
        ("1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1", "line 2, column 4", "3,1, which is wall"),
    ] {
        assert_mentions(&problem(file), &[place, "free tile map", tile]);
    }
}

#[test]
fn what_is_in_doubt_is_refused() {
    let too_large = format!("{}\n{}", "#".repeat(300_001), "#\n".repeat(300_000));
    for (file, words) in [
        ("1,1,1,1,1\n1,0,7,0,1\n1,1,1,1,1", "tile 2,1 lies between two cells"),
        ("n/a,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1", "tile 0,0 is a corner between cells"),
        ("█████\n█ ▓ █\n█████", "tile 2,1 lies between two cells"),
        ("1,1,1,1,1\n1,0,0,1\n1,1,1,1,1", "line 2: the row has 4 tiles, but the first row has 5"),
        (&too_large, "the grid is 150000x150000, over the limit"),
    ] {
        assert_mentions(&problem(file), &[words]);
    }
}

#[test]
fn digits_with_no_separators_stay_hex_and_get_a_note() {
    let report = check(rewritten("1", "0", "").replace(['S', 'G'], "0"), "");
    assert_eq!((&report["verdict"], &report["width"]), (&json!("invalid"), &json!(7)));
    assert_mentions(report["notes"][0].as_str().unwrap(), &["block maze", "commas"]);
    for (grid, has_note) in [("11\n11\n11", true), ("11\n11\n14", false), ("00\n00\n00", false)] {
        assert_eq!(check(grid, "")["notes"].to_string().contains("commas"), has_note, "{grid}");
    }
}

#[test]
fn any_other_form_gets_the_list_of_forms() {
    for file in [
        "┌─┬─┐\n│   │\n└─┴─┘",
        " _ _\n|_  |\n|_ _|",
        "9 1 3\n8 0 2\n12 4 6",
        "0 0 000\n0 0 0 0\n000 0 0",
        "1 0\n0 1\n1 1",
        "1 0 8 9 7\n0 1 4 6 5\n1 0 1 2 3",
        "1 0 a b c d e\n0 1 a b c d e\n1 1 a b c d e",
        "#\n###\n###",
        "11111\n1S0E1\n11111",
        "#########\n# Notes #\n#########",
        "\u{89}PNG\0",
    ] {
        assert_mentions(&problem(file), &["rows of hex digits, a packed level, a drawing with"]);
    }
}
