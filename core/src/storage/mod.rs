//! The walls, the scratch, and the structures that are laid over the scratch.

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
pub use cell_set::CellSet;
pub use error::{SizeError, WallError};
pub use load::WallFault;
pub(crate) use marks::{Marks, MarksMut};
pub use maze::Maze;
pub use packed::PackError;
pub(crate) use queue::Queue;
pub use scratch::Scratch;
pub use tile::Tile;
pub use tunnels::Tunnels;
