//! Ways out of one side of a maze and in at the other.

use core::fmt::Debug;

use crate::grid::{Capacity, Cell, Direction, MAX_SIDE, Sides, Spot, Step};
use crate::storage::{Maze, SizeError};

type Lines = [u8; (MAX_SIDE as usize).div_ceil(8)];

/// Whether a [`Maze`] has [`Tunnels`] or [`NoTunnels`]. To write code for both, take a
/// `Maze<impl Capacity, impl Border>`. The trait is sealed.
pub trait Border: Openings {}

/// The private half of [`Border`].
pub trait Openings: Copy + Debug + Eq + Send + Sync + 'static {
    /// Where this is `false`, the compiler leaves out the code for tunnels.
    #[doc(hidden)]
    const HAS_TUNNELS: bool;

    #[doc(hidden)]
    fn tunnels(&self) -> &Tunnels;
}

/// The default [`Border`], which is closed all round. It takes no memory and no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoTunnels;

impl Border for NoTunnels {}

impl Openings for NoTunnels {
    const HAS_TUNNELS: bool = false;

    fn tunnels(&self) -> &Tunnels {
        &Tunnels::NONE
    }
}

/// The rows and columns whose two ends are one step apart. See [`Maze::with_tunnels`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Tunnels {
    rows: Lines,
    columns: Lines,
    /// The size of the smallest maze that has all these rows and columns.
    min_width: u8,
    min_height: u8,
}

impl Border for Tunnels {}

impl Openings for Tunnels {
    const HAS_TUNNELS: bool = true;

    fn tunnels(&self) -> &Tunnels {
        self
    }
}

impl Tunnels {
    /// No tunnels yet.
    pub const NONE: Self = {
        let none = [0; size_of::<Lines>()];
        Self { rows: none, columns: none, min_width: 0, min_height: 0 }
    };

    /// Adds a tunnel from the west end of a row to its east end.
    pub const fn with_row(mut self, y: u8) -> Self {
        add(&mut self.rows, &mut self.min_height, y);
        self
    }

    /// Adds a tunnel from the north end of a column to its south end.
    pub const fn with_column(mut self, x: u8) -> Self {
        add(&mut self.columns, &mut self.min_width, x);
        self
    }

    pub(super) const fn fit_in(&self, width: u8, height: u8) -> bool {
        self.min_width <= width && self.min_height <= height
    }

    /// The other end of the tunnel that this step enters, if there is one. It does not check that
    /// the two ends are corridors.
    #[cfg(feature = "embedded-graphics")]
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
}

#[expect(clippy::indexing_slicing, reason = "the index is checked")]
const fn add(lines: &mut Lines, min_side: &mut u8, line: u8) {
    if line < MAX_SIDE {
        lines[line as usize / 8] |= 1 << (line % 8);
    }
    if line >= *min_side {
        *min_side = line.saturating_add(1);
    }
}

fn has(lines: &Lines, line: u8) -> bool {
    lines.get(usize::from(line / 8)).is_some_and(|byte| byte >> (line % 8) & 1 != 0)
}

impl<C: Capacity> Maze<C> {
    /// Gives the maze these tunnels, which it keeps for every later level. From then on, each call
    /// that steps, searches, slides, sees, fills, locks or draws goes through them.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Scratch, Tunnels};
    ///
    /// let mut maze = Maze::new().with_tunnels(&Tunnels::NONE.with_row(0));
    /// let mut scratch = Scratch::new();
    /// maze.reset_open(9, 3)?;
    /// let (left, right) = (Cell::new(0, 0), Cell::new(8, 0));
    /// assert_eq!(maze.step(left, Direction::West), Some(right));
    /// assert_eq!(maze.solve(left, Cell::new(7, 1), &mut scratch)?.to_string(), "WSW");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// - A tunnel is shut while one of its ends is not a corridor.
    /// - A seed generates the same walls with tunnels as without. The border stays closed in
    ///   [`walls`](Self::walls), in the maze's text and in its packed bytes.
    /// - A size that lacks a tunnel's row or column is a [`SizeError::TunnelOutside`]. A maze that
    ///   has such a size already comes back empty, and a search then says so.
    #[must_use]
    pub const fn with_tunnels(self, tunnels: &Tunnels) -> Maze<C, Tunnels> {
        let Self { width, height, passages, .. } = self;
        let (width, height) = if tunnels.fit_in(width, height) { (width, height) } else { (0, 0) };
        Maze { width, height, passages, border: *tunnels }
    }
}

impl<C: Capacity> Maze<C, Tunnels> {
    /// Replaces the tunnels. A `static` maze that starts `with_tunnels(&Tunnels::NONE)` is all
    /// zeros and takes no flash, so give it its tunnels with this call.
    ///
    /// # Errors
    /// If the maze is not empty, and a tunnel is outside it. Nothing changes then.
    pub fn set_tunnels(&mut self, tunnels: &Tunnels) -> Result<(), SizeError> {
        if self.width > 0 && !tunnels.fit_in(self.width, self.height) {
            return Err(SizeError::TunnelOutside);
        }
        self.border = *tunnels;
        Ok(())
    }
}

/// Whatever must honour the tunnels reads the maze through these. A *way* is an open side or the
/// mouth of an open tunnel.
impl<C: Capacity, B: Border> Maze<C, B> {
    /// The sides of a cell that lead into an open tunnel.
    #[inline(always)]
    pub(crate) fn mouths(&self, cell: Cell) -> Sides {
        let is_at_end = |at: u8, cells: u8| at == 0 || at.wrapping_add(1) == cells;
        if B::HAS_TUNNELS && (is_at_end(cell.x, self.width) || is_at_end(cell.y, self.height)) {
            self.mouths_on_border(cell)
        } else {
            Sides::NONE
        }
    }

    #[inline(never)]
    fn mouths_on_border(&self, Cell { x, y }: Cell) -> Sides {
        let Tunnels { rows, columns, .. } = self.border.tunnels();
        let (right, bottom) = (self.width.wrapping_sub(1), self.height.wrapping_sub(1));
        let is_corridor = |x, y| self.is_corridor(Cell::new(x, y));
        let mouth = |is_at_end: bool, side: Direction| u32::from(is_at_end) << side as u32;
        let mut mouths = 0;
        if has(rows, y) && is_corridor(0, y) && is_corridor(right, y) {
            mouths |= mouth(x == 0, Direction::West) | mouth(x == right, Direction::East);
        }
        if has(columns, x) && is_corridor(x, 0) && is_corridor(x, bottom) {
            mouths |= mouth(y == 0, Direction::North) | mouth(y == bottom, Direction::South);
        }
        Sides(mouths)
    }

    #[inline(always)]
    pub(crate) fn ways(&self, cell: Cell) -> Sides {
        Sides(self.open_sides(cell).0 | self.mouths(cell).0)
    }

    /// Like [`Self::ways`], for a cell that is known to be in the maze.
    #[inline(always)]
    pub(crate) fn ways_at(&self, spot: Spot<C>) -> Sides {
        Sides(self.passages.at(spot).0 | self.mouths(spot.cell()).0)
    }

    /// Where one of a cell's ways leads.
    #[inline(always)]
    pub(crate) fn beyond(&self, cell: Cell, way: Direction) -> Cell {
        let wrap = |at: u8, cells: u8| match at {
            _ if !B::HAS_TUNNELS || at < cells => at,
            u8::MAX => cells.wrapping_sub(1),
            _ => 0,
        };
        let Cell { x, y } = cell.offset_by(way);
        Cell::new(wrap(x, self.width), wrap(y, self.height))
    }

    /// Like [`Self::beyond`], for the inner loops.
    #[inline(always)]
    pub(crate) fn spot_beyond(&self, spot: Spot<C>, way: &Step<C>) -> Spot<C> {
        if B::HAS_TUNNELS {
            Spot::of(self.beyond(spot.cell(), way.side))
        } else {
            way.leads_from(spot)
        }
    }
}
