//! Shapes of closed cells, which a maze is carved around.
//!
//! A [`Pattern`] is a one-bit picture, and can be a constant. To make one at run time, draw on a
//! [`PatternCanvas`].
//!
//! ```
//! use mazegen::{Cell, Maze, Pattern, PatternCanvas, Scratch, Settings};
//!
//! let mut bits = [0; Pattern::buffer_len(9, 9)];
//! let mut canvas = PatternCanvas::new(9, 9, &mut bits).ok_or("too few bytes")?;
//! (2..7).for_each(|x| canvas.set_closed(Cell::new(x, 4), true));
//!
//! let mut maze = Maze::new();
//! maze.generate(Settings::new(9, 9).with_pattern(canvas.pattern()), 1, &mut Scratch::new())?;
//! assert!(!maze.is_corridor(Cell::new(4, 4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod regions;

pub use canvas::PatternCanvas;
pub(crate) use regions::FreeCells;

use crate::grid::{self, Capacity, Cell, Spot};
use crate::storage::{Border, CellBits, Maze};

/// Cells that keep all four walls: a logo, or room for a score. It borrows its bits.
///
/// ```
/// use mazegen::{Cell, Maze, Pattern, Scratch, Settings};
///
/// const ARROW: Pattern = Pattern::new(5, 3, &[
///     0b00100_000,
///     0b01110_000,
///     0b11111_000,
/// ]).unwrap();
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// let settings = Settings::new(20, 15).with_pattern(ARROW.at(Cell::new(1, 1)));
/// maze.generate(settings, 1, &mut scratch)?;
/// assert!(!maze.is_corridor(Cell::new(3, 1)));
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<'p> {
    bits: &'p [u8],
    width: u8,
    height: u8,
    top_left: Option<Cell>,
}

impl<'p> Pattern<'p> {
    /// The "42". With the free ring that it needs around it, it takes 9x7 cells. It leaves the
    /// centre open.
    #[rustfmt::skip]
    pub const FORTY_TWO: Pattern<'static> = Pattern {
        bits: &[
            0b0000_0000, 0,
            0b0100_0111, 0,
            0b0100_0001, 0,
            0b0111_0111, 0,
            0b0001_0100, 0,
            0b0001_0111, 0,
            0b0000_0000, 0,
        ],
        width: 9,
        height: 7,
        top_left: None,
    };

    /// The "42", if a maze of this size has room for it.
    pub fn forty_two_in(width: u8, height: u8) -> Option<Pattern<'static>> {
        Some(Pattern::FORTY_TWO).filter(|pattern| pattern.fits(width, height))
    }

    /// A picture in which a set bit is a closed cell. Each row starts on a new byte, with its
    /// leftmost cell in the highest bit, as in most one-bit images.
    ///
    /// It is centred in the maze: its top left goes on cell
    /// `maze width / 2 - width / 2, maze height / 2 - height / 2`.
    ///
    /// `None` if `bits` is shorter than [`Pattern::buffer_len`].
    pub const fn new(width: u8, height: u8, bits: &'p [u8]) -> Option<Self> {
        if bits.len() < Self::buffer_len(width, height) {
            return None;
        }
        Some(Self { bits, width, height, top_left: None })
    }

    /// The bytes in a picture of this size.
    pub const fn buffer_len(width: u8, height: u8) -> usize {
        width.div_ceil(8) as usize * height as usize
    }

    /// Puts the picture's top left on this cell instead.
    #[must_use]
    pub const fn at(self, top_left: Cell) -> Self {
        Self { top_left: Some(top_left), ..self }
    }

    /// Cells across.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells down.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether this cell of the picture, counted from its own top left, is closed.
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.at(Cell::new(0, 0)).place(0, 0).covers(cell)
    }

    /// The cell that the picture's top left goes on, in a maze of this size.
    pub fn top_left(&self, width: u8, height: u8) -> Cell {
        self.place(width, height).top_left
    }

    /// Whether the whole picture lies in a maze of this size.
    pub fn fits(&self, width: u8, height: u8) -> bool {
        let Cell { x, y } = self.top_left(width, height);
        let spans =
            |start: u8, length: u8, room: u8| u16::from(start) + u16::from(length) <= room.into();
        spans(x, self.width, width) && spans(y, self.height, height)
    }

    /// Whether the maze's closed cells are exactly this pattern's.
    pub fn matches(&self, maze: &Maze<impl Capacity, impl Border>) -> bool {
        let placed = self.place(maze.width(), maze.height());
        self.fits(maze.width(), maze.height())
            && maze.cells().all(|cell| placed.covers(cell) != maze.is_corridor(cell))
    }

    #[inline]
    pub(crate) fn place(self, width: u8, height: u8) -> Placed<'p> {
        let center = grid::center(width, height);
        let centered = Cell::new(
            center.x.saturating_sub(self.width / 2),
            center.y.saturating_sub(self.height / 2),
        );
        Placed {
            bits: self.bits,
            width: self.width,
            height: self.height,
            top_left: self.top_left.unwrap_or(centered),
        }
    }
}

/// A pattern in a maze's coordinates.
pub(crate) struct Placed<'p> {
    bits: &'p [u8],
    width: u8,
    height: u8,
    top_left: Cell,
}

impl Placed<'_> {
    pub fn covers(&self, cell: Cell) -> bool {
        let inner =
            Cell::new(cell.x.wrapping_sub(self.top_left.x), cell.y.wrapping_sub(self.top_left.y));
        locate(self.width, self.height, inner)
            .is_some_and(|(index, bit)| self.bits.get(index).is_some_and(|byte| byte & bit != 0))
    }

    /// Visits the closed cells in reading order.
    #[inline(always)]
    pub fn for_each_closed(&self, mut visit: impl FnMut(Cell)) {
        self.for_each_byte(|mut cell, mut bits| {
            while bits != 0 {
                if bits & 0x80 != 0 {
                    visit(cell);
                }
                cell.x = cell.x.wrapping_add(1);
                bits <<= 1;
            }
        });
    }

    pub fn remove_from<C: Capacity>(&self, set: &mut CellBits<'_, C>) {
        self.for_each_byte(|cell, bits| set.remove_eight(Spot::of(cell), bits.reverse_bits()));
    }

    /// Calls `visit` for each byte that has a closed cell, with the leftmost of the byte's eight
    /// cells.
    #[inline(always)]
    fn for_each_byte(&self, mut visit: impl FnMut(Cell, u8)) {
        let (mut x, mut y) = (0, 0);
        for &byte in self.bits.iter().take(Pattern::buffer_len(self.width, self.height)) {
            let columns_left = self.width - x;
            if byte != 0 {
                let cell =
                    Cell::new(self.top_left.x.wrapping_add(x), self.top_left.y.wrapping_add(y));
                visit(cell, byte & (0xff00_u16 >> columns_left.min(8)) as u8);
            }
            (x, y) = if columns_left > 8 { (x + 8, y) } else { (0, y + 1) };
        }
    }
}

/// The byte and the bit for a cell of a picture.
fn locate(width: u8, height: u8, cell: Cell) -> Option<(usize, u8)> {
    let index = Pattern::buffer_len(width, cell.y) + usize::from(cell.x / 8);
    (cell.x < width && cell.y < height).then_some((index, 0x80 >> (cell.x % 8)))
}
