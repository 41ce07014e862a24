//! A scene as characters, as a PNG or as an SVG.

mod canvas;
pub mod glyphs;
pub mod image;
mod marks;
mod palette;
mod scene;
mod shown;

pub use marks::FaultMarks;
use marks::Mark;
pub use palette::{Ink, Palette};
pub use scene::Scene;
pub use shown::{Replay, Shown};
