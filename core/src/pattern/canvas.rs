//! Making a pattern at run time.

use super::{FreeCells, Pattern, locate};
use crate::grid::{self, Capacity, Cell, Full, Spot};
use crate::storage::{Scratch, SizeError};

/// A pattern to draw on, in a buffer of yours.
///
/// With the `embedded-graphics` feature it is a one-bit `DrawTarget` on which a lit pixel is a
/// closed cell, so shapes and text make patterns.
#[derive(Debug)]
pub struct PatternCanvas<'b> {
    bits: &'b mut [u8],
    width: u8,
    height: u8,
}

impl<'b> PatternCanvas<'b> {
    /// A canvas of free cells.
    ///
    /// `None` if a side is 0 or over [`MAX_SIDE`](crate::MAX_SIDE), or `buffer` is shorter than
    /// [`Pattern::buffer_len`].
    pub fn new(width: u8, height: u8, buffer: &'b mut [u8]) -> Option<Self> {
        SizeError::check::<Full>(width, height).ok()?;
        let bits = buffer.get_mut(..Pattern::buffer_len(width, height))?;
        bits.fill(0);
        Some(Self { bits, width, height })
    }

    /// Closes or frees a cell. Outside the canvas it does nothing.
    pub fn set_closed(&mut self, cell: Cell, closed: bool) {
        if let Some((index, bit)) = locate(self.width, self.height, cell)
            && let Some(byte) = self.bits.get_mut(index)
        {
            *byte = if closed { *byte | bit } else { *byte & !bit };
        }
    }

    /// Closes every free cell outside the largest region, such as the hole in an O.
    ///
    /// The canvas's edge counts as the maze's border, so make the canvas as large as the maze.
    ///
    /// # Errors
    /// If the canvas is over the scratch's capacity. It is then unchanged.
    pub fn close_cut_off<C: Capacity>(
        &mut self,
        scratch: &mut Scratch<C>,
    ) -> Result<(), SizeError> {
        let (width, height) = (self.width, self.height);
        SizeError::check::<C>(width, height)?;
        let pattern = &self.pattern().place(width, height);
        let regions = FreeCells::new(pattern, width, height, scratch).regions(height);
        if regions.cut_off.is_some() {
            let cut_off =
                FreeCells::new(pattern, width, height, scratch).outside_region(regions.largest);
            for cell in grid::cells(width, height).filter(|&cell| cut_off.contains(Spot::of(cell)))
            {
                self.set_closed(cell, true);
            }
        }
        Ok(())
    }

    /// The pattern drawn so far.
    pub fn pattern(&self) -> Pattern<'_> {
        Pattern { bits: self.bits, width: self.width, height: self.height, top_left: None }
    }
}

#[cfg(feature = "embedded-graphics")]
mod target {
    use core::convert::Infallible;

    use embedded_graphics_core::pixelcolor::BinaryColor;
    use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Size};

    use super::{Cell, PatternCanvas};

    impl OriginDimensions for PatternCanvas<'_> {
        fn size(&self) -> Size {
            Size::new(self.width.into(), self.height.into())
        }
    }

    impl DrawTarget for PatternCanvas<'_> {
        type Color = BinaryColor;
        type Error = Infallible;

        fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
            &mut self,
            pixels: I,
        ) -> Result<(), Infallible> {
            for Pixel(point, color) in pixels {
                if let (Ok(x), Ok(y)) = (point.x.try_into(), point.y.try_into()) {
                    self.set_closed(Cell::new(x, y), color.is_on());
                }
            }
            Ok(())
        }
    }
}
