//! Reading packed levels, and mazes that are drawn in text.

mod blocks;
mod damage;
mod ends;
mod lines;
mod tile_maps;

use a_maze_ing::check::{Demands, Judgement};
use a_maze_ing::formats::maze_file::MazeFile;
use mazegen::{Cell, Direction, Kind, Maze, Scratch, Settings};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::{assert_escaped_messages, seeded};
use crate::support::{Folder, as_saved_elsewhere, assert_mentions, drawing};

/// The goal beside the start is the farther one to walk to. There is a cut-off area.
const MOUSE: &str = "\
o---o---o---o---o
| S | G     |   |
o   o---o   o   o
|     G     |   |
o---o---o---o---o
";

fn check(file: impl AsRef<[u8]>, options: &str) -> Value {
    let run = Folder::empty().with("a", file).run(&format!("--check --json {options} a"));
    serde_json::from_str(&run.stdout).unwrap()
}

/// Returns the one sentence on a file that cannot be read.
#[track_caller]
fn problem(file: impl AsRef<[u8]>) -> String {
    MazeFile::parse(file.as_ref()).unwrap_err().to_string()
}

/// Returns the size, the verdict and the steps of a shortest path.
#[track_caller]
fn facts(file: impl AsRef<[u8]>) -> String {
    let file = MazeFile::parse(file.as_ref()).unwrap();
    let Judgement { maze, verdict, route, .. } = Judgement::of(&file, &Demands::default());
    let steps = route.shortest.map_or("no way".to_owned(), |path| path.len().to_string());
    format!("{}x{} {} {steps}", maze.width(), maze.height(), verdict.word())
}

/// Returns the walls, the entry and the exit.
fn read(file: impl AsRef<[u8]>) -> String {
    let MazeFile { maze, footer, .. } = MazeFile::parse(file.as_ref()).unwrap();
    format!("{maze}{} {}", footer.entry.unwrap().cell, footer.exit.unwrap().cell)
}

#[test]
fn a_packed_level_reads_as_the_maze_that_was_exported() {
    let folder = Folder::configured("");
    folder.run("--batch config.txt --export level.bin").quiet();
    let [level, maze] = ["level.bin", "maze.txt"].map(|name| {
        let report = folder.run(&format!("--check --strict --against config.txt {name}")).quiet();
        let drawing = folder.run(&format!("--show --solution {name}")).stdout;
        (report + &drawing).replace(name, "")
    });
    let note =
        "we chose the ends: the entry is 0,0 (by default) and the exit is 19,14 (by default)";
    assert_eq!(level, maze.replace("  verdict", &format!("  note: {note}\n  verdict")));

    let mut bytes = std::fs::read(folder.path("level.bin")).unwrap();
    let padded = [&bytes[..], &[0xff; 7]].concat();
    assert_eq!(check(&padded, "")["notes"], json!([note, "the bytes after the level are ignored"]));
    for levels in [bytes.repeat(2), padded.repeat(2)] {
        let problem = "holds several packed levels; give each maze a file of its own";
        assert_eq!(check(levels, "")["problems"], json!([problem]));
    }
    assert_eq!(check(&bytes[..20], "")["problems"], json!(["the packed maze is cut short"]));
    bytes[9] ^= 1;
    assert_eq!(check(&bytes, "")["problems"], json!(["the packed maze is damaged"]));
}

#[test]
fn a_drawing_is_judged_only_on_its_walls_and_its_ends() {
    assert_eq!(read(MOUSE), "bd3b\nc56e\n0,0 1,1");
    let report = check(MOUSE, "");
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("imperfect"), &json!(true)));
    assert_eq!(check(MOUSE, "--strict")["faults"][0]["rule"], "format");

    for (file, problem) in [
        (MOUSE.replace("|     G", "|   | G"), "no way leads from the entry 0,0 to the exit 1,0"),
        (MOUSE.replace("o   o---o", "o   o- -o"), "neighbours disagree about a wall: 1,1 north"),
    ] {
        let report = check(file, "");
        assert_eq!(
            (&report["verdict"], &report["problems"]),
            (&json!("invalid"), &json!([problem]))
        );
    }
}

#[test]
fn a_drawing_with_a_cut_off_area_is_not_the_perfect_maze_that_was_expected() {
    let report = check(MOUSE, "--expect perfect");
    assert_eq!((&report["verdict"], &report["passed"]), (&json!("imperfect"), &json!(false)));
    assert_eq!(report["faults"][0]["rule"], "unreachable");
}

#[test]
fn a_drawing_with_an_open_block_is_not_the_board_that_was_expected() {
    let room = "+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+";
    assert_eq!(check(room, "")["passed"], true);
    assert_eq!(check(room, "--expect pacman")["faults"][0]["rule"], "open_block");
}

#[test]
fn a_drawing_with_long_and_short_lines_is_read_or_refused() {
    let drawn = |posts: String| format!("{posts}+\n{}{posts}+", "|\n".repeat(1000));
    assert_eq!(read(drawn(format!("+{}", "-".repeat(200_000)).repeat(2))), "d7\n0,0 1,0");
    let error = MazeFile::parse(drawn("+-".repeat(200_000)).as_bytes()).unwrap_err();
    assert_mentions(&error.to_string(), &["the grid is 200000x1, over the limit"]);
}

#[test]
fn a_drawing_can_be_exported() {
    let folder = Folder::empty().with("a", MOUSE);
    assert_mentions(&folder.run("--show --batch a --export b.bin").stdout, &["path 2 steps"]);
    assert!(read(std::fs::read(folder.path("b.bin")).unwrap()).starts_with("bd3b\nc56e\n"));
}

#[test]
fn the_styles_of_other_programs_read_the_same() {
    for file in [
        "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+",
        "+  +--+\n|     |\n+--+  +\n|\n+--+--+\n",
        "Maze 1:\n  +---+---+\n  | * * * |\n  +---+ * +\n  |     * |\n  +---+---+\n\nSolved.\n",
        "+---+---+\n|       |\n|       |\n+---+   +\n|       |\n|       |\n+---+---+",
    ] {
        assert_eq!(read(file), "d3\nd6\n0,0 1,1", "{file}");
    }
    for bytes in as_saved_elsewhere(MOUSE) {
        assert_eq!(read(bytes), read(MOUSE));
    }
    assert_eq!(
        read(MOUSE.lines().map(|line| format!(" {line}\n")).collect::<String>()),
        read(MOUSE)
    );
}

#[test]
fn a_note_names_each_part_of_a_drawing_that_is_not_read() {
    let text = "the text above or below the drawing is ignored";
    for drawing in ["+-+-+\n|S G|\n+-+-+\n", "#####\n#S G#\n#####\n"] {
        for (file, notes) in [
            (format!("\n{drawing}\n"), &[][..]),
            (format!("Maze\n{drawing}"), &[text]),
            (format!("{drawing}Solved"), &[text]),
            (
                drawing.replace("G|", "G").replace("G#", "G"),
                &["gaps in the border are read as walls"],
            ),
        ] {
            assert_eq!(check(&file, "--strict")["notes"], json!(notes), "{file}");
        }
    }
}

#[test]
fn a_title_is_not_taken_for_the_top_line() {
    for title in ["++--++", "one-off maze", "oslo", "+ my maze +"] {
        assert_eq!(read(format!("{title}\n{MOUSE}")), read(MOUSE), "{title}");
    }
}

#[test]
fn an_end_that_is_not_marked_takes_a_free_corner() {
    for (row, ends) in [("|S    |", "0,0 2,0"), ("|    S|", "2,0 0,0"), ("|G    |", "2,0 0,0")] {
        assert_eq!(read(format!("+-+-+-+\n{row}\n+-+-+-+")), format!("d57\n{ends}"));
    }
}

#[test]
fn a_drawing_that_cannot_be_read_names_the_place() {
    let too_wide = format!("{0}+\n|\n{0}+", "+-".repeat(101));
    for (file, problem) in [
        (MOUSE.replace("S | G", "S|  G"), "line 2, column 4: '|' is not in line with the posts"),
        (MOUSE.replace("o   o   o\n", "o   o\n"), "line 3, column 17: ' ' is no post"),
        (MOUSE.replace("G     |   |\no-", "G     | S |\no-"), "an S at 0,0 and another at 3,1"),
        (MOUSE[..MOUSE.len() - 18].to_owned(), "no bottom line"),
        (MOUSE.repeat(2), "line 6: expected a line of cells"),
        (format!("{MOUSE}Solution:\n{MOUSE}"), "line 6: the drawing goes on here after a break"),
        (too_wide, "the grid is 101x1, over the limit"),
    ] {
        let report = check(file, "");
        assert_eq!(report["verdict"], "unreadable", "{problem}");
        assert_mentions(report["problems"][0].as_str().unwrap(), &[problem]);
    }
}

#[test]
fn a_file_of_several_drawings_is_refused() {
    let mazes = [
        "#####\n#S G#\n#####\n",
        "#####\n#   #\n# # #\n# # #\n#####\n",
        "0 1 0\n0 1 0\n0 0 0\n",
        "+-+-+\n|   |\n+-+-+\n",
        "┌─┬─┐\n│ │ │\n│ ╵ │\n│   │\n└───┘\n",
    ];
    for between in ["\n", "Solution:\n", "\nMaze 2\n\n", "=====\n", "-----\n", "*****\n", ".....\n"]
    {
        for (first, second) in mazes.iter().flat_map(|first| mazes.map(|second| (first, second))) {
            let file = format!("{first}{between}{second}");
            assert!(MazeFile::parse(file.as_bytes()).is_err(), "{file}");
        }
    }
    for file in [mazes[..2].concat(), "#####  #####\n#S G#  # # #\n#####  #####".to_owned()] {
        assert_mentions(&problem(file), &["could be two mazes"]);
    }
    for maze in mazes {
        assert_mentions(&problem(format!("{maze}Solution:\n{maze}")), &["a file of its own"]);
    }
}

#[test]
fn a_form_that_we_do_not_read_is_called_that() {
    for file in [
        "+,-,-,+,-,-,+\n|, , , , , ,|\n+,-,-,+, , ,+\n|, , , , , ,|\n+,-,-,+,-,-,+",
        "+,--,+,--,+\n|,,,,|\n+,--,+,--,+",
        "+ - + - +\n|       |\n+ - + - +",
        "█▀▀▀▀▀█\n█▀▀ █ █\n█ ▄▄█ █\n█▄▄▄▄▄█",
        "┌───────┐\n│ Title │\n└───────┘",
        " _ _\n|_  |\n|_ _|",
        "#---#---#\n|   |   |\n#   #   #\n|       |\n#---#---#",
        "9 1 3\n8 0 2\n12 4 6",
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(2, 1)\",0,0,1,1\n\"(1, 2)\",0,1,0,0",
        "x,y,N,E,S,W\n0,0,1,0,0,1\n1,0,1,1,0,0\n0,1,0,0,1,1\n1,1,0,1,1,0",
        "###\n###\n###",
        "1 0\n0 1\n1 1",
        "1 0 8 9 7\n0 1 4 6 5\n1 0 1 2 3",
        "Dear reader,\n\n* this is a list\n* of three things\n* and no maze",
        "\u{89}PNG\0",
    ] {
        let error = MazeFile::parse(file.as_bytes()).expect_err(file).to_string();
        assert!(error.contains("the forms that we read are rows of hex"), "{file}\n{error}");
    }
}

#[test]
fn a_file_of_too_many_lines_is_refused_before_they_are_read() {
    assert_eq!(problem("# #\n".repeat(250_000)), "is over the limit of 2000 lines for a drawing");
    assert_mentions(&problem("101\n".repeat(250_000)), &["over the limit"]);
}

fn draw(maze: &Maze, inside: usize) -> String {
    let mut text = "+".to_owned() + &format!("{}+", "-".repeat(inside)).repeat(maze.width().into());
    for y in 0..maze.height() {
        let (mut cells, mut posts) = ("\n|".to_owned(), "\n+".to_owned());
        for cell in (0..maze.width()).map(|x| Cell::new(x, y)) {
            cells += &" ".repeat(inside);
            cells += if maze.is_open(cell, Direction::East) { " " } else { "|" };
            posts += &if maze.is_open(cell, Direction::South) { " " } else { "-" }.repeat(inside);
            posts += "+";
        }
        text += &(cells + &posts);
    }
    text
}

/// A maze, and its file in each form.
fn files() -> impl Strategy<Value = (Maze, [Vec<u8>; 4])> {
    (3..12_u8, 3..12_u8, any::<u64>(), 1..4_usize).prop_map(|(width, height, seed, inside)| {
        let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
        let settings = Settings::new(width, height).with_kind(Kind::PacMan);
        maze.generate(settings, seed, &mut scratch).unwrap();
        let exit = Cell::new(width - 1, height - 1);
        let path = maze.solve(Cell::new(0, 0), exit, &mut scratch).unwrap();
        let hex = format!("{maze}\n0,0\n{exit}\n{path}\n");
        let packed = maze.pack(&mut [0; 64]).unwrap().to_vec();
        let drawn = draw(&maze, inside);
        let blocks = drawing(&hex, true);
        (maze, [hex.into(), packed, drawn.into(), blocks.into()])
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_form_gives_the_maze_back((maze, files) in files()) {
        for file in files {
            let judgement = Judgement::of(&MazeFile::parse(&file).unwrap(), &Demands::default());
            prop_assert!(judgement.maze == maze && judgement.faults.is_empty());
        }
    }
}

#[test]
fn a_damaged_file_is_judged_or_refused_in_escaped_lines() {
    let edit = (any::<prop::sample::Index>(), "[-+|oSG0-9a-f,#NE \n\r\x1b]{0,2}");
    let file = files().prop_flat_map(|(_, files)| prop::sample::select(Vec::from(files)));
    let damaged = (file, prop::collection::vec(edit, 1..4)).prop_map(|(mut file, edits)| {
        for (index, text) in edits {
            let start = index.index(file.len());
            file.splice(start..=start, text.bytes());
        }
        file
    });
    assert_escaped_messages(damaged, |file| {
        let faults = Judgement::of(&MazeFile::parse(&file)?, &Demands::default()).faults;
        Ok(faults.iter().map(|fault| fault.problem()).collect())
    });
}
