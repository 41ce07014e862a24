//! Mazes of `#`, `█` or separated numbers.

use serde_json::json;

use super::{check, facts, problem, read};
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
        letter => format!("{letter:width$}", width = floor.chars().count()),
    };
    BLOCKS.lines().map(|row| Vec::from_iter(row.chars().map(tile)).join(separator) + "\n").collect()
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
        BLOCKS.replace('\n', "\n\n"),
        rewritten("1", "0", ""),
        rewritten("0", " ", ""),
        rewritten("X", " ", ""),
        rewritten("*", " ", ""),
        rewritten("%", ".", ""),
        rewritten("█", "░", ""),
        rewritten("#", " ", ","),
        rewritten("1E+00", "0E+00", ","),
        format!("{BLOCKS}ESE\n"),
        format!("*******\n{BLOCKS}....\n>>v\nS -> G\n"),
        format!("maze = [[{}]])", rewritten("1", "0", ",").trim_end().replace('\n', "],\n[")),
        rewritten("#", " ", "\t").replace(' ', ""),
        format!("maze = [\n{}]\n", rewritten("1", "0", ",")),
        rewritten("255", "0", ","),
        BLOCKS.replace("S   #", "S   █"),
        BLOCKS.replace("S   ", "Sxxx"),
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
fn a_note_says_which_number_was_read_as_a_wall() {
    let with_gaps = |file: String, floor| file.replace(['S', 'G'], floor);
    for (file, wall) in [
        (with_gaps(rewritten("1", "0", ","), "0"), 1),
        (rewritten("0", "1", ","), 0),
        (with_gaps(rewritten("-1", "0", " "), "0"), -1),
    ] {
        assert_eq!(read(&file), READ, "{file}");
        let note = format!("we read {wall} as a wall");
        assert_eq!(check(&file, "")["notes"][0], note, "{file}");
        let warnings = Folder::empty().with("a", file).run("--show --batch a").stderr;
        assert_mentions(&warnings, &[&format!("Warning: a: {note}")]);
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
fn an_open_room_is_read_on_the_narrowest_lattice() {
    let folder = Folder::empty();
    let size = "--set WIDTH=2 --set HEIGHT=4 --set PATTERN=none --seed 157";
    for tiles in 1..=4 {
        folder.run(&format!("--batch {size} --export l.csv --corridor-tiles {tiles}")).quiet();
        assert_eq!(read(folder.read("l.csv")), "93\n82\n82\nc6\n0,0 1,3", "{tiles}");
    }
}

#[test]
fn wide_corridors_read_back_with_no_closed_cell_to_show_their_width() {
    let folder = Folder::configured("PERFECT=True\nPATTERN=none");
    folder.run("--batch config.txt --export a.csv --corridor-tiles 3").quiet();
    let file = folder.read("maze.txt");
    assert!(read(folder.read("a.csv")).starts_with(file.split_once("\n\n").unwrap().0));
}

#[test]
fn a_marked_end_that_is_walled_in_stays_the_end() {
    let file = "1,1,1,1,1,1,1\n1,2,1,0,0,3,1\n1,1,1,1,1,1,1";
    assert_eq!((read(file).as_str(), facts(file).as_str()), ("fd7\n0,0 2,0", "3x1 invalid no way"));
    assert_eq!(facts(file.replace('3', "9")), "3x1 invalid no way");
    // With no other mark, this is our own export of a maze with one closed cell.
    assert_eq!(read(file.replace('3', "0")), "fd7\n1,0 2,0");
}

#[test]
fn any_solid_block_is_a_wall() {
    assert_eq!(facts("#####\n#S█G#\n#####"), "2x1 invalid no way");
    assert_eq!(facts("█████\n█S#G█\n█████"), "2x1 invalid no way");
}

#[test]
fn what_is_in_doubt_is_refused() {
    let too_large = format!("{}\n", "#".repeat(203)).repeat(3);
    for (file, words) in [
        ("1,1,1,1,1\n1,0,7,0,1\n1,1,1,1,1", "line 2: tile 2,1 ('7') could be a wall or floor"),
        (
            "n/a,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1",
            "line 1: tile 0,0 (several characters) could be a wall",
        ),
        ("1,1,1,1,1\n1,0,,0,1\n1,1,1,1,1", "tile 2,1 (' ')"),
        ("█████\n█ ▓ █\n█████", "tile 2,1 ('▓')"),
        ("#####\n#S=G#\n#####", "tile 2,1 ('=')"),
        ("#######\n#S*  G#\n#######", "tile 2,1 ('*')"),
        ("#####\n#SXG#\n#####", "tile 2,1 ('X')"),
        ("1,1,1,1\n1,0,0,0,1\n1,1,1,1,1", "line 1: the row has 4 tiles, but others have 5"),
        ("#####\n#   # #\n#####", "line 2: the row has 7 tiles, but others have 5"),
        (&too_large, "the grid is 101x1, over the limit"),
    ] {
        assert_mentions(&problem(file), &[words]);
    }
}

#[test]
fn digits_with_no_separators_are_blocks_unless_a_footer_follows() {
    let grid = "1111111\n1000001\n1011101\n1000101\n1111111\n";
    assert_eq!(facts(grid), "3x2 perfect 3");
    assert_eq!(facts(format!("10\n\n{grid}")), "3x2 perfect 3");
    assert_eq!(check(format!("{grid}\n0,0\n2,1\nEES\n"), "")["width"], 7);
}
