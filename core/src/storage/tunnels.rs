//! Ways out of one side of a maze and in at the other.

use crate::grid::{Capacity, Cell, Direction, MAX_SIDE};
use crate::storage::Maze;

type Lines = [u8; (MAX_SIDE as usize).div_ceil(8)];

/// The rows and columns whose two ends are one step apart.
///
/// Tunnels belong to a game: the border of a [`Maze`] stays closed. Keep them in a constant, and
/// give it to [`Maze::with_tunnels`] to move and search, to
/// [`CostMap::with_tunnels`](crate::CostMap::with_tunnels) for a cost map, and to
/// `View::with_tunnels` to draw. A tunnel is shut while one of its ends is not a corridor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Tunnels {
    rows: Lines,
    columns: Lines,
    has_any: bool,
}

impl Tunnels {
    /// No tunnels.
    pub const NONE: Self =
        Self { rows: [0; size_of::<Lines>()], columns: [0; size_of::<Lines>()], has_any: false };

    /// Adds a tunnel from the west end of a row to its east end.
    pub const fn with_row(self, y: u8) -> Self {
        Self { rows: with(self.rows, y), has_any: self.has_any || y < MAX_SIDE, ..self }
    }

    /// Adds a tunnel from the north end of a column to its south end.
    pub const fn with_column(self, x: u8) -> Self {
        Self { columns: with(self.columns, x), has_any: self.has_any || x < MAX_SIDE, ..self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_any
    }

    /// The other end of the tunnel that this step enters, if there is one. It does not check that
    /// the two ends are corridors.
    pub(crate) fn far_end(
        &self,
        from: Cell,
        step: Direction,
        width: u8,
        height: u8,
    ) -> Option<Cell> {
        let Cell { x, y } = from;
        let (right, bottom) = (width.checked_sub(1)?, height.checked_sub(1)?);
        match step {
            Direction::North if y == 0 && has(&self.columns, x) => Some(Cell::new(x, bottom)),
            Direction::East if x == right && has(&self.rows, y) => Some(Cell::new(0, y)),
            Direction::South if y == bottom && has(&self.columns, x) => Some(Cell::new(x, 0)),
            Direction::West if x == 0 && has(&self.rows, y) => Some(Cell::new(right, y)),
            _ => None,
        }
    }

    /// Where a step through an open tunnel leads.
    pub(crate) fn through(
        &self,
        maze: &Maze<impl Capacity>,
        from: Cell,
        step: Direction,
    ) -> Option<Cell> {
        let far_end = self.far_end(from, step, maze.width(), maze.height())?;
        (maze.is_corridor(from) && maze.is_corridor(far_end)).then_some(far_end)
    }
}

#[expect(clippy::indexing_slicing, reason = "the index is checked")]
const fn with(mut lines: Lines, line: u8) -> Lines {
    if line < MAX_SIDE {
        lines[line as usize / 8] |= 1 << (line % 8);
    }
    lines
}

fn has(lines: &Lines, line: u8) -> bool {
    lines.get(usize::from(line / 8)).is_some_and(|byte| byte >> (line % 8) & 1 != 0)
}
