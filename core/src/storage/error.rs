//! Why a maze cannot take a size or a change.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::grid::{Capacity, MAX_SIDE};

/// The maze cannot have this size. Each side must be from 1 to its [`Capacity`], which is
/// [`MAX_SIDE`] by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SizeError {
    /// The width is out of range.
    Width,
    /// The height is out of range.
    Height,
    /// One of the maze's tunnels is in a row or a column that this size lacks.
    TunnelOutside,
}

impl SizeError {
    pub(crate) const fn check<C: Capacity>(width: u8, height: u8) -> Result<(), Self> {
        if width == 0 || width > C::WIDTH {
            Err(Self::Width)
        } else if height == 0 || height > C::HEIGHT {
            Err(Self::Height)
        } else {
            Ok(())
        }
    }
}

impl Display for SizeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::TunnelOutside => return f.write_str("a tunnel is outside the maze"),
        };
        write!(f, "the {side} must be from 1 to {MAX_SIDE}, and within the capacity")
    }
}

impl Error for SizeError {}

/// The wall is on the border or outside the maze, so it cannot change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct WallError;

impl Display for WallError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("only a wall between two cells of the maze can change")
    }
}

impl Error for WallError {}
