//! Drawing on any `embedded-graphics` target, in any colour type, with no frame buffer.
//!
//! A [`Style`] says how things look. A [`View`] says where the maze is on the display, scrolls it
//! if it is too large, and returns the `Drawable`s. Draw the maze once, then only what changes.
//!
//! ```
//! use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
//! use mazegen::draw::{Marker, Style, View};
//! use mazegen::{Cell, Maze, Scratch, Settings};
//!
//! let mut maze = Maze::new();
//! let mut scratch = Scratch::new();
//! maze.generate(Settings::new(10, 10), 42, &mut scratch)?;
//! let (entry, exit) = (Cell::new(0, 0), Cell::new(9, 9));
//!
//! let mut display = MockDisplay::new();
//! # display.set_allow_overdraw(true);
//! let screen = display.bounding_box();
//! let style = Style::monochrome(BinaryColor::On, BinaryColor::Off).fit(&maze, screen.size);
//! let view = View::new(&maze, style, screen);
//! view.maze(&maze).draw(&mut display)?;
//! view.path(entry, maze.solve(entry, exit, &mut scratch)?).draw(&mut display)?;
//! view.marker(Marker::Entry, entry).draw(&mut display)?;
//! view.marker(Marker::Exit, exit).draw(&mut display)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The maze, or any rectangle of it, takes one `fill_contiguous` call. Lines and markers take
//! `fill_solid`. Everything is clipped to the view and to the target. Nothing clears or flushes
//! the target, and drawing stops at its first error.
//!
//! A game that scrolls draws everything in each frame, and a driver is slow to take that a pixel at
//! a time. So a view can also fill bytes that are ready for the bus: a [`Page`] for a one-bit
//! display, or a [`Strip`] for a colour one. Both are targets for the game's sprites and text.

// Where things are.
mod axis;
mod bodies;
mod clip;
mod style;
mod view;

// The colours of the maze's pixels.
mod bands;
mod fog;
mod hollow;
mod pixels;
mod runs;
mod tiles;

// The drawables and the buffers, and the methods of `View` that return them.
mod cells;
mod overlays;
mod page;
mod parts;
mod strip;

pub use fog::{Fog, NoFog};
pub use page::Page;
pub use strip::Strip;
pub use style::{Marker, Style};
pub use view::View;
