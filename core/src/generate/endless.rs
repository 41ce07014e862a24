//! Eller's algorithm: a maze as a stream of rows.

use core::fmt;

use rand_core::Rng;

use crate::generate::SeedRng;
use crate::grid::{Direction, MAX_SIDE};

/// A perfect maze of any height, made a row at a time in three bytes a column. It needs no
/// [`Maze`](crate::Maze) and no [`Scratch`](crate::Scratch).
///
/// ```
/// use mazegen::{Endless, Maze, SeedRng};
///
/// let mut endless = Endless::<8>::new(SeedRng::new(42));
/// let mut rows = Vec::new();
/// for _ in 0..4 {
///     rows.push(endless.next_row().to_vec());
/// }
/// rows.push(endless.last_row().to_vec());
///
/// let mut maze = Maze::new();
/// maze.load(8, 5, |cell| rows[cell.y as usize][cell.x as usize], |_| unreachable!())?;
/// # Ok::<(), mazegen::SizeError>(())
/// ```
///
/// Until [`last_row`](Self::last_row), two cells may be joined only through rows still to come.
#[derive(Clone)]
pub struct Endless<const WIDTH: usize, R = SeedRng> {
    rng: R,
    is_at_start: bool,
    /// Each group of cells in the row that are connected through earlier rows is a *ring*: a
    /// circular linked list, in column order. So columns `x` and `x + 1` are connected exactly if
    /// `x`'s `next` is `x + 1`.
    columns: [Links; WIDTH],
    walls: [u8; WIDTH],
}

#[derive(Clone, Copy)]
struct Links {
    previous: u8,
    next: u8,
}

impl<const WIDTH: usize, R: Rng> Endless<WIDTH, R> {
    /// A maze that is `WIDTH` cells across. That is from 1 to [`MAX_SIDE`], or it does not compile.
    #[inline]
    pub fn new(rng: R) -> Self {
        const { assert!(WIDTH > 0 && WIDTH <= MAX_SIDE as usize, "the width must be from 1 to 100") }
        // The links are set up by the first row. A plain literal here lets the compiler build the
        // value in place, with no copy on the stack.
        let columns = [Links { previous: 0, next: 0 }; WIDTH];
        Self { rng, is_at_start: true, columns, walls: [0; WIDTH] }
    }

    /// The next row, as each cell's [`Maze::walls`](crate::Maze::walls).
    pub fn next_row(&mut self) -> &[u8] {
        self.row(false)
    }

    /// The row that closes the maze. The row after it starts a new one.
    pub fn last_row(&mut self) -> &[u8] {
        self.row(true)
    }

    fn start(&mut self) {
        for (x, links) in (0..).zip(&mut self.columns) {
            *links = Links { previous: x, next: x };
        }
        self.walls.fill(Direction::South.bit());
    }

    fn row(&mut self, is_last: bool) -> &[u8] {
        if core::mem::take(&mut self.is_at_start) {
            self.start();
        }
        let [north, east, south, west] = Direction::ALL.map(Direction::bit);
        let (row, columns) = (&mut self.walls, &mut self.columns);
        let mut coins = 0;
        let mut west_wall = west;
        for (x, walls) in row.iter_mut().enumerate() {
            if x % 16 == 0 {
                coins = if is_last { u32::MAX } else { self.rng.next_u32() };
            }
            *walls = west_wall | if *walls & south != 0 { north } else { 0 };
            west_wall = 0;
            if coins & 1 == 0 || join_next(columns, x).is_none() {
                *walls |= east;
                west_wall = west;
            }
            // A cell that is alone in its ring must stay open to the south, or all that it is
            // connected to would be cut off.
            if coins & 2 != 0 && (leave_ring(columns, x).is_some() || is_last) {
                *walls |= south;
            }
            coins >>= 2;
        }
        row
    }
}

/// Merges the rings of column `x` and the next column. `None` if they are in the same ring already,
/// or there is no next column.
#[inline]
fn join_next(columns: &mut [Links], x: usize) -> Option<()> {
    let [own, next] = columns
        .get_mut(x..)?
        .first_chunk_mut()
        .filter(|[own, _]| usize::from(own.next) != x + 1)?;
    let after = core::mem::replace(&mut own.next, x as u8 + 1);
    let before = core::mem::replace(&mut next.previous, x as u8);
    link(columns, before, after)
}

/// Puts column `x` in a ring of its own. `None` if it is alone already.
#[inline]
fn leave_ring(columns: &mut [Links], x: usize) -> Option<()> {
    let own = columns.get_mut(x).filter(|own| usize::from(own.next) != x)?;
    let Links { previous, next } =
        core::mem::replace(own, Links { previous: x as u8, next: x as u8 });
    link(columns, previous, next)
}

#[inline]
fn link(columns: &mut [Links], from: u8, to: u8) -> Option<()> {
    columns.get_mut(usize::from(from))?.next = to;
    columns.get_mut(usize::from(to))?.previous = from;
    Some(())
}

impl<const WIDTH: usize, R> fmt::Debug for Endless<WIDTH, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endless").field("width", &WIDTH).finish_non_exhaustive()
    }
}
