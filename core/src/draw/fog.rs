//! What a view hides, and the dots that it draws there.

use embedded_graphics_core::prelude::PixelColor;

use super::view::View;
use crate::grid::{Capacity, Cell};
use crate::storage::{Border, CellSet};

impl<P: PixelColor, B: Border> View<P, B> {
    /// A copy of the view that shows only the cells in `seen`, each with its walls and corners.
    ///
    /// Closed cells next to a seen corridor are solid rock, and the rest is dotted with the colour
    /// of the trail. Fog, rock and floor therefore differ on a one-bit display too. Markers and
    /// lines show only on seen cells.
    #[must_use]
    pub fn with_fog<C: Capacity>(self, seen: &CellSet<C>) -> View<P, B, &CellSet<C>> {
        let Self { style, x, y, border, fog: NoFog } = self;
        View { style, x, y, border, fog: seen }
    }
}

/// The fog of a [`View`]: [`NoFog`], or a reference to the [`CellSet`] of seen cells. The trait is
/// sealed.
pub trait Fog: Seen {}

impl<F: Seen> Fog for F {}

/// A view that shows every cell. A program that has only such views contains no code for fog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoFog;

/// The private half of [`Fog`].
pub trait Seen: Copy {
    #[doc(hidden)]
    const CAN_HIDE: bool;
    #[doc(hidden)]
    fn shows(self, cell: Cell) -> bool;
    /// Bit `2 * i` is set if the cell that is `i` columns after `first` shows.
    #[doc(hidden)]
    fn sixteen_from(self, first: Cell) -> u32;
}

impl Seen for NoFog {
    const CAN_HIDE: bool = false;

    fn shows(self, _: Cell) -> bool {
        true
    }

    fn sixteen_from(self, _: Cell) -> u32 {
        u32::MAX
    }
}

impl<C: Capacity> Seen for &CellSet<C> {
    const CAN_HIDE: bool = true;

    fn shows(self, cell: Cell) -> bool {
        self.contains(cell)
    }

    fn sixteen_from(self, first: Cell) -> u32 {
        let index = first.index(C::WIDTH);
        let byte = |offset| self.bits().get(index / 8 + offset).map_or(0, |&byte| u32::from(byte));
        let in_row = C::WIDTH.saturating_sub(first.x).min(16);
        let bits = (byte(0) | byte(1) << 8 | byte(2) << 16) >> (index % 8) & ((1 << in_row) - 1);
        // Each line doubles the gaps between the bits' groups, until each bit has its own.
        let bits = (bits | bits << 8) & 0x00ff_00ff;
        let bits = (bits | bits << 4) & 0x0f0f_0f0f;
        let bits = (bits | bits << 2) & 0x3333_3333;
        (bits | bits << 1) & 0x5555_5555
    }
}

/// The fog's dots from a pixel of the maze rightward, as bits from the lowest. The pattern is the
/// same with `x` and `y` exchanged. It is placed in pixels of the maze, so that it scrolls with it.
pub(super) fn dots_from(x: i32, y: i32) -> u32 {
    if y & 1 == 0 { 0x1111_1111 << (y.wrapping_sub(x) & 3) } else { 0 }
}
