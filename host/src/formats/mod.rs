//! The formats of the files that the command reads and writes.

pub mod built_in_shape;
pub mod config;
pub(crate) mod earlier_file;
pub(crate) mod export;
pub mod maze_file;
pub mod pattern_file;
pub(crate) mod pattern_text;
mod picture;
pub(crate) mod raster;
pub mod shape_file;
pub(crate) mod xml;

pub use picture::Picture;
