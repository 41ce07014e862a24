//! Which tile each mark of a fault gets.

use a_maze_ing::check::{Demands, Judgement};
use a_maze_ing::formats::maze_file::MazeFile;

use super::TWO_LOOPS;

/// Lists the tiles that have this symbol, as column and row.
fn tiles_with(symbol: char, file: &str) -> Vec<(u8, u8)> {
    let judgement = Judgement::of(&MazeFile::parse(file.as_bytes()).unwrap(), &Demands::default());
    let tiles = judgement.marks().tiles.into_iter();
    tiles.filter(|(_, mark)| mark.legend_entry().symbol == symbol).map(|(tile, _)| tile).collect()
}

#[test]
fn an_open_block_is_marked_on_its_middle_and_its_posts() {
    let tiles = tiles_with('3', "913\n802\nc46\n\n0,0\n2,2\nEESS");
    assert_eq!(tiles, [(2, 2), (2, 4), (3, 3), (4, 2), (4, 4)]);
}

#[test]
fn the_marks_of_an_end_go_on_its_corners() {
    let same_ends = TWO_LOOPS.replace("0,0", "3,2");
    assert_eq!(tiles_with('D', &same_ends), [(1, 5), (5, 5), (6, 4), (7, 1)]);
    assert_eq!(tiles_with('=', &same_ends), [(8, 6)]);

    // The exit is closed and is also a closed corner, and the two faults share one mark.
    let closed_exit = "913f\nc46f\n\n0,0\n3,1\nEES";
    assert_eq!(tiles_with('C', closed_exit), [(6, 2), (7, 1)]);
    assert_eq!(tiles_with('=', closed_exit), []);
}

#[test]
fn a_path_that_is_too_long_is_marked() {
    let tiles = tiles_with('+', "913\nc46\n\n0,0\n1,0\nSEN");
    assert_eq!(tiles, [(1, 2), (1, 3), (2, 3), (3, 2), (3, 3)]);
}
