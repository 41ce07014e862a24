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
        numbers.replace('1', "w").replace('0', "1").replace('w', "0"),
        numbers.replace('1', "9"),
        numbers,
        MAP.chars().flat_map(|mark| [mark; 2]).collect(),
        format!("Level one\n{}Steps: 5\n", MAP.replace("S   ", "S***")),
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
    assert_mentions(&problem(comb(3)), &["walls of 0 and gaps in its border, or walls of 1"]);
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
        let mut wrong = Vec::new();
        for _ in 0..200 {
            let is_wall = Vec::from_iter((0..side * side).map(|_| rng.next_u32() % 10 < 3));
            let row = |row: &[bool]| row.iter().map(|&it| if it { wall } else { floor }).join("");
            let file = is_wall.chunks(side).map(row).join("\n");
            let maze = MazeFile::parse(file.as_bytes()).expect(&file).maze;
            let has_walls =
                maze.cells().zip(&is_wall).all(|(cell, &it)| !it || !maze.is_corridor(cell));
            wrong.extend((!has_walls || maze.cells().count() != side * side).then_some(file));
        }
        // A map whose edge happens to have no 1 is also a map with a border of 0.
        wrong.retain(|file| !has_edge_of_zeros(file));
        assert_eq!(wrong, [""; 0]);
    }
}

fn has_edge_of_zeros(file: &str) -> bool {
    let rows = Vec::from_iter(file.lines().map(|row| row.replace(',', "")));
    rows.iter().all(|row| row.starts_with('0') && row.ends_with('0'))
        && !(rows[0].contains('1') || rows[rows.len() - 1].contains('1'))
}
