//! How large a maze the storage holds, chosen at compile time.

use core::fmt::Debug;

use heapless::VecView;

use super::MAX_SIDE;

/// The largest maze that a [`Maze`](crate::Maze) and its [`Scratch`](crate::Scratch) hold. Name
/// one with [`capacity!`](crate::capacity). The trait is sealed.
pub trait Capacity: Arrays {
    /// The most cells across.
    const WIDTH: u8;
    /// The most cells down.
    const HEIGHT: u8;
}

/// The [`Capacity`] for mazes of up to so many cells across and down, as a type.
///
/// ```
/// use mazegen::{Maze, Scratch, Settings};
///
/// type Small = mazegen::capacity!(16, 8);
///
/// let mut maze = Maze::<Small>::empty();
/// let mut scratch = Scratch::empty();
/// maze.generate(Settings::new(16, 8), 42, &mut scratch)?;
/// assert!(maze.generate(Settings::new(17, 8), 42, &mut scratch).is_err());
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
///
/// A maze and its scratch have the same capacity, or the program does not compile:
///
/// ```compile_fail,E0308
/// # use mazegen::{Maze, Scratch, Settings, capacity};
/// let mut scratch = Scratch::<capacity!(16, 8)>::empty();
/// Maze::new().generate(Settings::new(20, 15), 42, &mut scratch);
/// ```
///
/// Nor does it with a side of 0, or over [`MAX_SIDE`]:
///
/// ```compile_fail,E0080
/// let maze = mazegen::Maze::<mazegen::capacity!(101, 8)>::empty();
/// ```
#[macro_export]
macro_rules! capacity {
    ($width:expr, $height:expr $(,)?) => {
        $crate::UpTo<
            { $width },
            { $height },
            { $crate::Lengths::of($width, $height).passages },
            { $crate::Lengths::of($width, $height).work },
            { $crate::Lengths::of($width, $height).queue },
            { $crate::Lengths::of($width, $height).set },
        >
    };
}

/// The default [`Capacity`]: 100x100 cells.
pub type Full = capacity!(MAX_SIDE, MAX_SIDE);

/// What `capacity!` expands to. Stable Rust cannot work an array's length out from a generic
/// parameter, so the macro passes each length too.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpTo<
    const WIDTH: u8,
    const HEIGHT: u8,
    const PASSAGES: usize,
    const WORK: usize,
    const QUEUE: usize,
    const SET: usize,
>;

/// The length of each array in [`Arrays`].
#[doc(hidden)]
#[derive(Debug)]
pub struct Lengths {
    pub passages: usize,
    pub work: usize,
    pub queue: usize,
    pub set: usize,
}

impl Lengths {
    /// Only ever runs at compile time.
    pub const fn of(width: u8, height: u8) -> Self {
        assert!(
            matches!((width, height), (1..=MAX_SIDE, 1..=MAX_SIDE)),
            "each side of a capacity must be from 1 to 100"
        );
        let stride = stride(width);
        let (columns, rows) = (width as usize, height as usize);
        Self {
            // The maze's rows and one above them. The 6 spare bytes let four bytes be read at once
            // from the last cell.
            passages: (1 + rows) * (stride / 4) + 6,
            // Two sets of cells with a spare row at each end, and a byte for each row.
            work: 2 * (rows + 2) * (stride / 8) + rows,
            // Enough for nearly any search. The ratio gives 255 at 100x100, and that must not
            // change: the queue's length decides which of several equally far cells `farthest`
            // reports.
            queue: (columns + rows) * 51 / 40,
            set: (columns * rows).div_ceil(8),
        }
    }
}

/// The length of a stored row, in cells. It is a multiple of 8, so that a cell and the one below it
/// have the same position in their bytes. It includes at least one spare column, which counts as
/// the border, so the inner loops need not compare coordinates.
const fn stride(width: u8) -> usize {
    (width as usize + 1).next_multiple_of(8)
}

/// The private half of [`Capacity`].
pub trait Arrays: Copy + Debug + Eq + Send + Sync + 'static {
    /// The length of a stored row, in cells. It depends on the capacity, and not on the maze's
    /// width.
    #[doc(hidden)]
    const STRIDE: usize;
    /// The walls of a maze.
    #[doc(hidden)]
    type Passages: Array;
    /// The bytes of a scratch.
    #[doc(hidden)]
    type Work: Array;
    /// The entries of a scratch's queue.
    #[doc(hidden)]
    type Queue: List;
    /// One bit for each cell.
    #[doc(hidden)]
    type Set: Array;
}

impl<const W: u8, const H: u8, const P: usize, const K: usize, const Q: usize, const S: usize>
    Arrays for UpTo<W, H, P, K, Q, S>
{
    const STRIDE: usize = stride(W);
    type Passages = [u8; P];
    type Work = [u8; K];
    type Queue = heapless::Vec<u16, Q, u16>;
    type Set = [u8; S];
}

impl<const W: u8, const H: u8, const P: usize, const K: usize, const Q: usize, const S: usize>
    Capacity for UpTo<W, H, P, K, Q, S>
{
    const WIDTH: u8 = W;
    const HEIGHT: u8 = H;
}

/// An array of bytes whose length the capacity decides.
pub trait Array: Copy + Send + Sync {
    const LEN: usize;
    const ZEROS: Self;
    fn items(&self) -> &[u8];
    fn items_mut(&mut self) -> &mut [u8];
}

impl<const N: usize> Array for [u8; N] {
    const LEN: usize = N;
    const ZEROS: Self = [0; N];

    fn items(&self) -> &[u8] {
        self
    }

    fn items_mut(&mut self) -> &mut [u8] {
        self
    }
}

/// A `heapless::Vec` whose size the [`Capacity`] decides. Code uses it as a `VecView`, whose type
/// leaves that size out, and so needs no type parameter for it.
pub trait List: Clone + Send + Sync {
    const CAPACITY: usize;
    const EMPTY: Self;
    fn view(&self) -> &VecView<u16, u16>;
    fn view_mut(&mut self) -> &mut VecView<u16, u16>;
}

impl<const N: usize> List for heapless::Vec<u16, N, u16> {
    const CAPACITY: usize = N;
    const EMPTY: Self = Self::new();

    fn view(&self) -> &VecView<u16, u16> {
        self
    }

    fn view_mut(&mut self) -> &mut VecView<u16, u16> {
        self
    }
}
