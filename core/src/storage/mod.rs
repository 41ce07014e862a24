//! The walls, the scratch, and the structures that are laid over the scratch.

mod cell_bits;
mod error;
mod load;
mod marks;
mod maze;
mod passages;
mod queue;
mod scratch;
mod tile;
mod tunnels;

pub(crate) use cell_bits::CellBits;
pub use error::{SizeError, WallError};
pub use load::WallFault;
pub(crate) use marks::{Marks, MarksMut};
pub use maze::Maze;
pub(crate) use queue::Queue;
pub use scratch::Scratch;
pub use tile::Tile;
pub use tunnels::Tunnels;
