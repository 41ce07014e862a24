//! The walls, the scratch, and the structures that are laid over the scratch.

mod cell_bits;
mod error;
mod load;
mod marks;
mod maze;
mod queue;
mod scratch;
mod tile;

pub(crate) use cell_bits::{CellSet, SET_BYTES};
pub use error::{SizeError, WallError};
pub use load::WallFault;
pub(crate) use marks::Marks;
pub use maze::Maze;
pub(crate) use queue::Queue;
pub(crate) use scratch::SCRATCH_BYTES;
pub use scratch::Scratch;
pub use tile::Tile;
