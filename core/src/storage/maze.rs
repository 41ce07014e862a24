//! A maze: its size and its walls.

use core::fmt;

use super::passages::Passages;
use super::{load, packed};
use crate::grid::{self, Capacity, Cell, Direction, Full, Sides, Spot};
use crate::storage::{Border, NoTunnels, PackError, SizeError, WallError, WallFault};

/// The walls of up to 100x100 cells, in 2,634 bytes, or of fewer in a smaller [`Capacity`].
///
/// Each wall is stored once, so neighbours always agree. The border is closed, unless you give the
/// maze [tunnels](Self::with_tunnels). A cell with four walls is *closed*; any other is a
/// *corridor*. Every getter accepts any cell: one outside the maze has four walls.
#[derive(Clone)]
#[repr(C)] // The size comes first: a Cortex-M0 reaches only small offsets in one instruction.
pub struct Maze<C: Capacity = Full, B: Border = NoTunnels> {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(crate) passages: Passages<C>,
    pub(crate) border: B,
}

impl Maze {
    /// An empty maze, 0x0, with room for 100x100 cells. It is all zeros, so a `static` one takes
    /// no flash.
    pub const fn new() -> Self {
        Self::empty()
    }

    /// The bytes that [`pack`](Self::pack) takes for a maze of this size: two bits a cell, plus 9
    /// bytes for the header and the checksum.
    pub const fn packed_len(width: u8, height: u8) -> usize {
        packed::MAZE.len(width, height)
    }
}

impl<C: Capacity> Maze<C> {
    /// Like [`Maze::new`], for any [`capacity!`](crate::capacity).
    pub const fn empty() -> Self {
        Self { width: 0, height: 0, passages: Passages::new(), border: NoTunnels }
    }
}

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Gives the maze a new size, with every wall standing.
    ///
    /// # Errors
    /// If a side is 0 or over the capacity, or a tunnel would be outside. The maze is then
    /// unchanged.
    pub fn reset(&mut self, width: u8, height: u8) -> Result<(), SizeError> {
        SizeError::check::<C>(width, height)?;
        if B::HAS_TUNNELS && !self.border.tunnels().fit_in(width, height) {
            return Err(SizeError::TunnelOutside);
        }
        self.width = width;
        self.height = height;
        self.passages.clear(height);
        Ok(())
    }

    /// Gives the maze a new size, with every inner wall down: a grid to add walls to.
    ///
    /// # Errors
    /// As for [`Maze::reset`].
    pub fn reset_open(&mut self, width: u8, height: u8) -> Result<(), SizeError> {
        self.reset(width, height)?;
        self.passages.open_all(width, height);
        Ok(())
    }

    /// Cells across.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells down.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Cell `width / 2, height / 2`: always a corridor on a generated Pac-Man board.
    pub const fn center(&self) -> Cell {
        grid::center(self.width, self.height)
    }

    /// Whether the cell is in the grid.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<C, B> {
        grid::cells(self.width, self.height)
    }

    /// The cell's walls, each as its [`Direction::bit`]: the hex digit of a maze file.
    pub fn walls(&self, cell: Cell) -> u8 {
        self.open_sides(cell).0 as u8 ^ 0xf
    }

    /// Whether one can leave the cell through that side.
    pub fn is_open(&self, cell: Cell, side: Direction) -> bool {
        self.ways(cell).contains(side)
    }

    /// Whether the cell has an open side.
    pub fn is_corridor(&self, cell: Cell) -> bool {
        !self.open_sides(cell).is_empty()
    }

    /// Where a step leads, or `None` if a wall is in the way.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.is_open(from, direction).then(|| self.beyond(from, direction))
    }

    /// The cell's open sides, in N, E, S, W order.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Direction> + Clone + use<C, B> {
        self.ways(cell)
    }

    /// The corridor nearest to a point, which may be off the board. The distance is counted in
    /// steps that ignore the walls, and a tie goes to the first cell in reading order. `None` if
    /// the maze has no corridor.
    pub fn nearest_corridor(&self, x: i32, y: i32) -> Option<Cell> {
        // Moving the point onto the board shortens its distance to every cell by the same amount.
        let clamp = |value: i32, cells: u8| value.min(i32::from(cells) - 1).max(0);
        let (x, y) = (clamp(x, self.width), clamp(y, self.height));
        (0..i32::from(self.width) + i32::from(self.height)).find_map(|steps| {
            (-steps..steps + 1).find_map(|down| {
                let across = steps - down.abs();
                let cell =
                    |x: i32| Some(Cell::new(x.try_into().ok()?, (y + down).try_into().ok()?));
                [x - across, x + across]
                    .into_iter()
                    .filter_map(cell)
                    .find(|&cell| self.is_corridor(cell))
            })
        })
    }

    /// Removes an inner wall, for both of its cells.
    ///
    /// # Errors
    /// If the wall is not between two cells of the maze.
    pub fn open_wall(&mut self, cell: Cell, side: Direction) -> Result<(), WallError> {
        self.passages.open(self.inner_wall(cell, side)?, side);
        Ok(())
    }

    /// Builds an inner wall, for both of its cells.
    ///
    /// Shutting a dead end's only opening gives it four walls. Until the wall is opened again, that
    /// cell is not a corridor: it is drawn as [`Tile::Closed`](crate::Tile::Closed), and a search from it or to it
    /// fails.
    ///
    /// # Errors
    /// If the wall is not between two cells of the maze.
    pub fn close_wall(&mut self, cell: Cell, side: Direction) -> Result<(), WallError> {
        self.passages.close(self.inner_wall(cell, side)?, side);
        Ok(())
    }

    /// Replaces the maze with one made elsewhere. `walls` gives each cell's bits as
    /// [`Maze::walls`] does; higher bits are ignored. It is called once for each cell, in reading
    /// order, so it can read from a stream.
    ///
    /// Each faulty side goes to `report` once, in reading order, and is stored as a wall.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, WallFault};
    ///
    /// let rows = [[0x9, 0x1, 0x3], [0xc, 0x4, 0x4]];
    /// let mut faults = Vec::new();
    /// let mut maze = Maze::new();
    /// maze.load(3, 2, |cell| rows[cell.y as usize][cell.x as usize], |fault| faults.push(fault))?;
    ///
    /// assert_eq!(faults, [WallFault::OpenBorder(Cell::new(2, 1), Direction::East)]);
    /// assert_eq!(maze.to_string(), "913\nc46\n");
    /// # Ok::<(), mazegen::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Maze::reset`].
    pub fn load(
        &mut self,
        width: u8,
        height: u8,
        walls: impl FnMut(Cell) -> u8,
        report: impl FnMut(WallFault),
    ) -> Result<(), SizeError> {
        self.reset(width, height)?;
        load::open_agreed_walls(self, walls, report);
        Ok(())
    }

    /// Writes the maze to the start of `buffer`, in a format that every later release reads, and
    /// returns those bytes.
    ///
    /// ```
    /// use mazegen::{Maze, Scratch, Settings};
    ///
    /// let mut maze = Maze::new();
    /// let mut copy = Maze::new();
    /// maze.generate(Settings::new(16, 8), 42, &mut Scratch::new())?;
    /// let mut buffer = [0; Maze::packed_len(16, 8)];
    /// copy.unpack(maze.pack(&mut buffer)?)?;
    /// assert_eq!((buffer.len(), copy), (41, maze));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than [`Maze::packed_len`], or the maze is empty.
    pub fn pack<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], PackError> {
        packed::pack_maze(self, buffer)
    }

    /// Replaces the maze with the packed one at the start of `bytes`, and returns its length in
    /// bytes. If several are stored in a row, the next one starts there.
    ///
    /// # Errors
    /// If the bytes are short or damaged, or the maze is over the capacity. It is then unchanged.
    pub fn unpack(&mut self, bytes: &[u8]) -> Result<usize, PackError> {
        packed::unpack_maze(self, bytes)
    }

    /// Whether the post at the cell's top left corner touches no wall.
    #[inline(always)]
    pub(crate) fn is_lone_post(&self, cell: Cell) -> bool {
        let diagonal = cell.neighbor(Direction::North).neighbor(Direction::West);
        self.open_sides(cell).includes(Sides::NORTH_WEST)
            && self.open_sides(diagonal).includes(Sides::SOUTH_EAST)
    }

    /// Makes the maze 0x0, so that every search on it fails.
    pub(crate) fn clear(&mut self) {
        (self.width, self.height) = (0, 0);
    }

    /// Builds all four walls of a cell in the maze.
    pub(crate) fn close_cell(&mut self, cell: Cell) {
        Sides::ALL.for_each(|side| self.passages.close(Spot::of(cell), side));
    }

    pub(crate) fn cell_count(&self) -> u16 {
        u16::from(self.width) * u16::from(self.height)
    }

    fn inner_wall(&self, cell: Cell, side: Direction) -> Result<Spot<C>, WallError> {
        let is_inner = self.contains(cell) && self.contains(cell.neighbor(side));
        is_inner.then_some(Spot::of(cell)).ok_or(WallError)
    }

    /// The inner walls that are down. [`Self::ways`] adds the tunnels.
    pub(crate) fn open_sides(&self, cell: Cell) -> Sides {
        if self.contains(cell) { self.passages.at(Spot::of(cell)) } else { Sides::NONE }
    }
}

impl Default for Maze {
    fn default() -> Self {
        Self::new()
    }
}

/// Mazes are equal if their sizes, tunnels and walls are.
impl<C: Capacity, B: Border> PartialEq for Maze<C, B> {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, self.border) == (other.width, other.height, other.border)
            && self.cells().all(|cell| self.walls(cell) == other.walls(cell))
    }
}

impl<C: Capacity, B: Border> Eq for Maze<C, B> {}

/// The grid of a maze file: a line for each row, and [`Maze::walls`] as a hex digit for each cell.
impl<C: Capacity, B: Border> fmt::Display for Maze<C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        for cell in self.cells() {
            f.write_char(char::from_digit(self.walls(cell).into(), 16).ok_or(fmt::Error)?)?;
            if cell.x + 1 == self.width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl<C: Capacity, B: Border> fmt::Debug for Maze<C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze {}x{}\n{self}", self.width, self.height)
    }
}
