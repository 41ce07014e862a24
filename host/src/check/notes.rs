//! Remarks on a file that do not make it fail.

use mazegen::{Cell, Maze, Pattern};

use super::Place;
use super::fault::examples;

pub const CLASSIC_WOULD_PASS: &str = "only a board's rules are broken, which came with version \
    2.2 of the exercise; for versions 2.0 and 2.1, use --rules classic";

pub fn on_forty_two(maze: &Maze) -> Option<String> {
    let forty_two = Pattern::FORTY_TWO;
    let note = if maze.cells().all(|cell| maze.is_corridor(cell)) {
        "there is no \"42\": no cell is closed"
    } else {
        "the closed cells are not our \"42\""
    };
    (forty_two.fits(maze.width(), maze.height()) && !forty_two.matches(maze)).then(|| note.into())
}

/// A "42" of any shape is made of strokes, so a closed cell on its own was likely never carved.
pub fn on_lone_closed_cells(maze: &Maze) -> Option<String> {
    let is_closed = |cell: &Cell| maze.contains(*cell) && !maze.is_corridor(*cell);
    let is_alone = |&Cell { x, y }: &Cell| {
        let around = |middle: u8| middle.saturating_sub(1)..=middle + 1;
        let block = around(y).flat_map(|y| around(x).map(move |x| Cell::new(x, y)));
        block.filter(is_closed).count() == 1
    };
    let alone: Vec<_> = maze.cells().filter(is_closed).filter(is_alone).map(Place::cell).collect();
    (!alone.is_empty()).then(|| {
        format!("a closed cell that touches no other is likely a bug: {}", examples(&alone))
    })
}
