//! Moving off the grid: a ball, a top-down hero or a first-person camera.
//!
//! A [`Body`] is a square that slides along the walls. It uses the fixed point of [`Ray`], and only
//! integers, so the same steps give the same places on every platform.
//!
//! ```
//! use mazegen::{Body, Cell, Maze, Ray};
//!
//! let mut maze = Maze::new();
//! maze.reset_open(3, 1)?;
//! let mut ball = Body::new(Cell::new(0, 0), Ray::ONE / 2, Ray::ONE / 4);
//! let touched = ball.slide(&maze, Ray::ONE, Ray::ONE);
//! assert!(touched.south && !touched.east);
//! assert_eq!((ball.x, ball.y), (3 * Ray::ONE / 2, 5 * Ray::ONE / 8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod slide;

use crate::grid::{Capacity, Cell, Direction};
use crate::sight::Ray;
use crate::storage::{Border, Maze};

/// A square that moves freely among the walls. Its lengths are in fixed point: a cell is
/// [`Ray::ONE`] across, from the middle of one wall to the middle of the next.
///
/// Start from [`Body::new`], and change any field. For a body that matches a drawing, start from
/// `View::body`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Body {
    /// The centre's distance from the west border, as in a [`Ray`].
    pub x: i32,
    /// The centre's distance from the north border.
    pub y: i32,
    /// The length of the square's side. A body that is wider than a corridor moves like one that
    /// just fits. A negative size counts as 0.
    pub size: i32,
    /// The thickness of the walls and posts. A negative one counts as 0.
    pub wall_size: i32,
    /// Whether a post that no wall touches is in the way. Clear it for rooms with no pillars, and
    /// for a view made of rays, which do not show such posts.
    pub lone_posts: bool,
}

/// The sides of a [`Body`] on which a wall or a post stopped some of its step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Touched {
    /// It was stopped on its way up.
    pub north: bool,
    /// It was stopped on its way right.
    pub east: bool,
    /// It was stopped on its way down.
    pub south: bool,
    /// It was stopped on its way left.
    pub west: bool,
}

impl Body {
    /// A body that is all zeros, for a `static` game that is to take no flash.
    pub const EMPTY: Self = Self { x: 0, y: 0, size: 0, wall_size: 0, lone_posts: false };

    /// A body at the centre of a cell, which lone posts stop too.
    pub const fn new(cell: Cell, size: i32, wall_size: i32) -> Self {
        let Ray { x, y, .. } = Ray::from_center(cell, 0, 0);
        Self { x, y, size, wall_size, lone_posts: true }
    }

    /// The cell that the centre is in. Each coordinate stops at 0 and at 255.
    pub fn cell(&self) -> Cell {
        let index = |position: i32| (position >> 16).clamp(0, 255) as u8;
        Cell::new(index(self.x), index(self.y))
    }

    /// Moves `dx` to the east and `dy` to the south. A wall stops only the part of the step that
    /// goes into it, so the body slides along it. To bounce, reverse the speed toward each side
    /// that it [touched](Touched).
    ///
    /// - It never passes through a wall or a post, at any speed. A step of over 128 cells along an
    ///   axis is halved until it is not.
    /// - In a tunnel, its centre jumps from one border to the other.
    /// - If its centre faces an opening and only a corner is in the way, it uses the step to slip
    ///   around that corner, which is not a touch. For that, the step toward the opening must be at
    ///   least twice the step across it.
    /// - If it is pushed diagonally along a wall, it turns into the first opening, however tight.
    /// - If it starts in a wall, such as a door that was just shut, or outside the maze, it is
    ///   first put beside that wall.
    pub fn slide(&mut self, maze: &Maze<impl Capacity, impl Border>, dx: i32, dy: i32) -> Touched {
        slide::slide(self, maze, dx, dy)
    }

    /// Slides up to `speed` toward the centre of a cell, and never past it. Returns the direction
    /// in which it mostly heads, which is a guard's facing, or `None` if it had no step to take.
    ///
    /// It finds no way round a wall, so give it the `next_cell` of a search. It first moves to the
    /// middle of the corridor and then along it, also through a tunnel.
    pub fn move_toward(
        &mut self,
        maze: &Maze<impl Capacity, impl Border>,
        cell: Cell,
        speed: i32,
    ) -> Option<Direction> {
        let own = self.cell();
        // The far end of a tunnel is reached by heading for a point beyond the border.
        let way = maze.exits(own).find(|&way| cell != own && maze.step(own, way) == Some(cell));
        let (base, (right, down)) = way.map_or((cell, (0, 0)), |way| (own, way.offset()));
        let Ray { x, y, .. } = Ray::from_center(base, 0, 0);
        let dx = (x + i32::from(right) * Ray::ONE).saturating_sub(self.x);
        let dy = (y + i32::from(down) * Ray::ONE).saturating_sub(self.y);

        let mut left = speed.max(0);
        let mut take = |wanted: i32| {
            let step = wanted.min(left).max(-left);
            left -= step.abs();
            step
        };
        let (dx, dy) = if dx.unsigned_abs() < dy.unsigned_abs() {
            (take(dx), take(dy))
        } else {
            let dy = take(dy);
            (take(dx), dy)
        };
        self.slide(maze, dx, dy);
        match (dx, dy) {
            (0, 0) => None,
            _ if dx.abs() < dy.abs() => {
                Some(if dy < 0 { Direction::North } else { Direction::South })
            }
            _ => Some(if dx < 0 { Direction::West } else { Direction::East }),
        }
    }

    /// Whether two bodies overlap, also across a tunnel. Those that only touch do not, and nor do
    /// those on two sides of a wall.
    pub fn overlaps<B: Border>(&self, maze: &Maze<impl Capacity, B>, other: &Self) -> bool {
        let reach = (self.size_that_fits() + other.size_that_fits()).div_ceil(2);
        let is_near = |own: i32, other: i32, cells: u8| {
            let apart = own.abs_diff(other);
            let lap = u32::from(cells) * Ray::ONE as u32;
            apart < reach || B::HAS_TUNNELS && lap.abs_diff(apart) < reach
        };
        is_near(self.x, other.x, maze.width()) && is_near(self.y, other.y, maze.height())
    }

    fn size_that_fits(&self) -> u32 {
        self.size.min(Ray::ONE - self.wall_size.clamp(0, Ray::ONE)).max(0) as u32
    }
}
