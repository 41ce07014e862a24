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

use crate::grid::{Capacity, Cell};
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
}
