//! This layer draws a scene as characters, as a PNG, as an SVG or on the pages of a PDF.

mod canvas;
mod geometry;
pub mod glyphs;
pub mod image;
mod palette;
mod scene;
pub mod worksheet;

pub use palette::{Ink, Palette};
pub use scene::Scene;
