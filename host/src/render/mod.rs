//! This layer draws a scene as characters, as a PNG or as an SVG.

mod canvas;
mod geometry;
pub mod glyphs;
pub mod image;
mod palette;
mod scene;

pub use palette::{Ink, Palette};
pub use scene::Scene;
