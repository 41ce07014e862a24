//! Which walls an arcade board may gain.
//!
//! A *post* is the corner between four cells, named by the cell to its south-east. A *lone* post
//! touches no wall, so its four cells are an open 2x2. Each new wall has a lone post at one end, so
//! walls never form a ring, and the board stays connected.
//!
//! A wall is refused if it would be a cell's third, which makes a dead end. It is also refused if
//! it would *strand* a lone post. A post is stranded when two diagonally opposite cells around it
//! have two walls each, because any wall from it would then be a third. These two rules ensure that
//! every lone post can still get a wall:
//!
//! - If a neighbouring post is lone too, the wall between them is allowed. Each cell beside it can
//!   have only the opposite wall, which leaves that cell no lone corner to strand.
//! - If none is, there is no post near enough to strand, and since this one is not stranded, one of
//!   its four walls lies between two cells that have at most one wall each.

use crate::grid::{Capacity, Cell, Direction, Sides};
use crate::storage::{Border, Maze};

/// A wall, as a side of a cell.
pub(super) type Wall = (Cell, Direction);

/// The wall from a post to its neighbour.
pub(super) fn wall_from(post: Cell, toward: Direction) -> Wall {
    match toward {
        Direction::North => (post.neighbor(toward), Direction::West),
        Direction::East => (post, Direction::North),
        Direction::South => (post, Direction::West),
        Direction::West => (post.neighbor(toward), Direction::North),
    }
}

/// The mirror image of a wall that [`wall_from`] gave, unless that is the wall itself.
pub(super) fn twin((cell, side): Wall, width: u8) -> Option<Wall> {
    let x = width.wrapping_sub(cell.x).wrapping_sub((side == Direction::North).into());
    (x != cell.x).then_some((Cell::new(x, cell.y), side))
}

/// Whether the wall makes no dead end and strands no post.
#[inline(always)]
pub(super) fn is_allowed(maze: &Maze<impl Capacity, impl Border>, (cell, side): Wall) -> bool {
    can_take_wall(maze, cell, side) && can_take_wall(maze, cell.neighbor(side), side.opposite())
}

#[inline(always)]
fn can_take_wall(maze: &Maze<impl Capacity, impl Border>, cell: Cell, side: Direction) -> bool {
    let mut walls = Sides::ALL.without(maze.open_sides(cell));
    let Some(other) = walls.next() else { return true };
    // A cell may take a second wall, but no third. Say that its two walls would be north and west.
    // If its south-east neighbour has walls on the south and east, the post that they share would
    // be stranded.
    let diagonal = cell.neighbor(side.opposite()).neighbor(other.opposite());
    walls.is_empty() && maze.open_sides(diagonal) != Sides::NONE.with(side).with(other)
}

/// Whether a wall from a post in the left half is safe together with its mirror image.
#[inline(always)]
pub(super) fn suits_mirror(
    maze: &Maze<impl Capacity, impl Border>,
    post: Cell,
    toward: Direction,
) -> bool {
    let next = post.neighbor(toward);
    let last_column = maze.width() / 2;
    let is_vertical = next.x == post.x;
    if post.x.max(next.x) < last_column {
        true
    } else if maze.width().is_multiple_of(2) {
        // The last column of posts is the axis. A wall and its mirror image could close a ring
        // there, unless the wall runs along the axis or the post beside the axis is lone.
        let beside_axis = Cell::new(last_column.wrapping_sub(1), post.y);
        is_vertical || next.x <= last_column && maze.is_lone_post(beside_axis)
    } else if next.x > last_column {
        // A wall across the axis joins a piece to its mirror image. That closes no ring only if it
        // is the piece's first wall.
        maze.is_lone_post(post)
    } else {
        // A vertical wall and its mirror image give the middle cell two walls at once, so it must
        // have none yet.
        !is_vertical || maze.open_sides(wall_from(post, toward).0) == Sides::ALL
    }
}
