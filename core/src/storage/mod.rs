//! The walls, and the memory to work in.
//!
//! A [`Maze`] holds the walls, which you can read, change, load from elsewhere and pack into bytes.
//! A [`Scratch`] is the working memory that generating and searching borrow. A game can add a
//! [`CellSet`] for pellets or fog, and give the maze [`Tunnels`] from one edge to the other.
//!
//! ```
//! use mazegen::{Cell, Direction, Maze};
//!
//! let mut maze = Maze::new();
//! maze.reset(2, 1)?; // Every wall stands.
//! maze.open_wall(Cell::new(0, 0), Direction::East)?;
//! assert_eq!(maze.step(Cell::new(1, 0), Direction::West), Some(Cell::new(0, 0)));
//! assert_eq!(maze.to_string(), "d7\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell_bits;
mod cell_set;
mod error;
mod load;
mod marks;
mod maze;
mod packed;
mod passages;
mod queue;
mod scratch;
mod tile;
mod tunnels;

pub(crate) use cell_bits::CellBits;
pub use cell_set::{CellSet, Members};
pub use error::{SizeError, WallError};
pub use load::WallFault;
pub(crate) use marks::{Marks, MarksMut};
pub use maze::Maze;
pub use packed::PackError;
pub(crate) use queue::Queue;
pub use scratch::Scratch;
pub use tile::Tile;
pub use tunnels::{Border, NoTunnels, Tunnels};
