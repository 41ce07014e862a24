//! Maps in which each tile is a cell.

use a_maze_ing::formats::maze_file::MazeFile;
use itertools::Itertools;
use mazegen::SeedRng;
use mazegen::rand_core::Rng;

use super::{check, facts, problem, read};
use crate::support::{Folder, as_saved_elsewhere, assert_mentions};

const MAP: &str = "\
######
#S   #
## # #
#  #E#
######
";
const SNAKE: &str = "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n";

#[test]
fn a_wall_tile_is_a_closed_cell_and_a_note_says_so() {
    assert_eq!(read(MAP), "ffffff\nfd153f\nffafaf\nfd6fef\nffffff\n1,1 4,3");
    assert_eq!(facts(MAP), "6x5 perfect 5");
    assert_mentions(check(MAP, "")["notes"][0].as_str().unwrap(), &["as a tile map"]);
    assert_mentions(
        &Folder::empty().with("a", MAP).run("--show --batch a").remark(),
        &["tile map"],
    );
}

#[test]
fn the_styles_of_other_programs_read_the_same() {
    let mut files = Vec::new();
    for wall in ["#", "X", "x", "*", "%", "█", "▓", "1"] {
        for floor in [" ", ".", "0", "O"] {
            files.push(MAP.replace('#', wall).replace(' ', floor));
        }
    }
    let numbers = MAP.replace('#', "1,").replace(' ', "0,").replace('S', "2,").replace('E', "3,");
    files.extend([
        format!("6 5\n{}", numbers.replace(',', " ")),
        numbers.replace('1', "9"),
        numbers,
        MAP.chars().flat_map(|mark| [mark; 2]).collect(),
        format!("Level one\n{}Steps: 5\n", MAP.replace("S   ", "S***").replace("# # #", "# #*#")),
        MAP.replace('S', "M").replace('E', "C"),
    ]);
    for file in files {
        for bytes in as_saved_elsewhere(&file) {
            assert_eq!(read(bytes), read(MAP), "{file}");
        }
    }
}

#[test]
fn with_no_border_to_tell_1_is_the_wall() {
    assert_eq!(facts(SNAKE), "5x5 perfect 16");
    // With 0 as the wall, this one would pass.
    assert_eq!(facts(SNAKE.replace("0\n0 0 0 0 0\n0", "0\n0 0 0 1 0\n0")), "5x5 invalid no way");
}

#[test]
fn a_border_of_0_with_two_gaps_tells_only_in_a_large_map() {
    let comb = |cells: usize| {
        let [wall, teeth] = ["00", "10"].map(|tiles| format!("0{}", tiles.repeat(cells)));
        let passage = format!("{}\n", "1".repeat(2 * cells + 1));
        format!("{wall}\n{passage}{}{wall}", format!("{teeth}\n").repeat(2 * cells - 2))
    };
    assert_eq!(facts(comb(6)), "6x6 perfect 5");
    assert_mentions(&problem(comb(3)), &["a border of 0, or walls of 1"]);
    let three_gaps = comb(10).replacen("00", "01", 1);
    assert_eq!(facts(three_gaps), "10x10 perfect 9");
}

#[test]
fn obstacles_that_do_not_touch_the_edge_are_never_taken_for_floor() {
    let field = "0 0 0 0 0 0\n0 0 1 1 0 0\n0 0 0 1 0 0\n0 0 0 0 0 0";
    assert_mentions(&problem(field), &["a border of 0, or walls of 1"]);
    assert_eq!(facts(field.replacen('0', "S", 1)), "6x4 imperfect 8");
    assert_eq!(facts(field.replacen("0 0 0", "0 0 1", 1)), "6x4 imperfect 8");
}

#[test]
fn a_first_or_last_row_of_unknown_tiles_is_not_skipped_as_text() {
    for file in ["S.....\n.####.\n......\n######\nWWWWWE", "~~S~~~\n######\n......\n.....G"] {
        assert_mentions(&problem(file), &["could be a wall or floor"]);
    }
}

#[test]
fn stars_that_are_no_path_could_be_a_wall() {
    let file = "########\n#S..#..#\n#****..#\n#..E#..#\n########";
    assert_eq!(problem(file), "line 3: tile 4,2 ('*') could be a wall or floor");
}

#[test]
fn an_end_between_two_cells_makes_a_tile_map() {
    assert_eq!(facts("#######\n# SE  #\n### ###\n#     #\n#######"), "7x5 perfect 1");
}

#[test]
fn a_walled_in_corner_stays_the_default_end() {
    assert_eq!(facts("0 1 0\n1 0 0\n0 0 0"), "3x3 invalid no way");
}

#[test]
fn two_gaps_in_the_border_are_the_ends() {
    assert!(read("######\n#    #\n  ##  \n######".replace(' ', ".")).ends_with("0,2 5,2"));
}

#[test]
fn a_tile_that_could_be_a_wall_is_refused() {
    for (marks, tile) in [("S W ", "3,1 ('W')"), ("S X ", "3,1 ('X')"), ("STT ", "2,1 ('T')")] {
        let expected = format!("line 2: tile {tile} could be a wall or floor");
        assert_eq!(problem(MAP.replace("S   ", marks)), expected);
    }
}

#[test]
fn a_map_over_the_limit_is_refused() {
    let map = |width: usize| format!("{}\n", "#.".repeat(width / 2)).repeat(4);
    assert_mentions(&facts(map(100)), &["100x4"]);
    assert_eq!(problem(map(102)), "the tile map is 102x4, over the limit of 100 tiles a side");
}

#[test]
fn a_map_with_no_border_keeps_every_row_and_wall() {
    let mut rng = SeedRng::new(1);
    for (side, wall, floor) in [(5, "#", "."), (10, "#", "."), (5, "1,", "0,"), (10, "1", "0")] {
        let (mut wrong, mut refused) = (Vec::new(), 0);
        for _ in 0..200 {
            let is_wall = Vec::from_iter((0..side * side).map(|_| rng.next_u32() % 10 < 3));
            let row = |row: &[bool]| row.iter().map(|&it| if it { wall } else { floor }).join("");
            let file = is_wall.chunks(side).map(row).join("\n");
            let Ok(MazeFile { maze, .. }) = MazeFile::parse(file.as_bytes()) else {
                refused += 1;
                continue;
            };
            let has_walls =
                maze.cells().zip(&is_wall).all(|(cell, &it)| !it || !maze.is_corridor(cell));
            wrong.extend((!has_walls || maze.cells().count() != side * side).then_some(file));
        }
        assert_eq!(wrong, [""; 0]);
        // A map whose edge happens to have no 1 could have a border of 0.
        assert!(refused <= 2, "{refused} of 200");
    }
}
