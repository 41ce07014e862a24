//! A scene as characters, as a PNG or as an SVG.

mod canvas;
pub mod glyphs;
pub mod image;
mod marks;
mod palette;
mod scene;

use marks::Mark;
pub use marks::Marks;
pub use palette::{Ink, Palette};
pub use scene::Scene;
