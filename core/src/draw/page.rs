//! Eight rows of a one-bit display, as its controller stores them.

use core::convert::Infallible;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Point, PointsIter, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Span;
use super::bands::{Band, Brush, Columns};
use super::clip::{offset_in, offsets_in};
use super::fog::{Fog, dots_from};
use super::tiles::{Ink, TileMap};
use super::view::View;
use crate::grid::Capacity;
use crate::storage::{Border, Maze};

const ROWS: u32 = 8;

impl<B: Border, F: Fog> View<BinaryColor, B, F> {
    /// Fills a page with what [`maze`](Self::maze) draws from `top_left` on. The page is as wide as
    /// `bytes` is long. Where the view shows no maze, it has the floor's colour.
    pub fn page<'b>(
        &self,
        maze: &Maze<impl Capacity, B>,
        top_left: Point,
        bytes: &'b mut [u8],
    ) -> Page<'b> {
        // A bit is set where the colour differs from the floor's, and is corrected afterwards.
        bytes.fill(0);
        let page = Page { top_left, bytes };
        let clip = self.clip(page.bounding_box());
        if let Some(part) = clip.within(clip.across, clip.down) {
            let (across, down) = part.offsets_from(top_left);
            let differs = self.style.inks().map(|color| color != self.style.floor);
            let mut brush = PageBrush {
                bytes: page.bytes.get_mut(across.indexes()).unwrap_or_default(),
                left: part.across.start,
                top: part.down.start - down.start,
                bits: [0; 4],
            };
            let (map, columns) = (TileMap { view: self, maze }, Columns::new(&self.x, part.across));
            let mut band = Band::before(&self.y, part.down.start);
            while map.next_band(&mut band, part.down.end).is_some() {
                let rows = bits_of(band.down.moved(-brush.top));
                brush.bits = differs.map(|differs| if differs { rows } else { 0 });
                map.paint(&band, &columns, &mut brush);
            }
        }
        if self.style.floor.is_on() {
            page.bytes.iter_mut().for_each(|byte| *byte = !*byte);
        }
        page
    }
}

/// Eight rows of a one-bit display, in a byte for each column with the top row in its lowest bit.
/// An SSD1306, an SH1106 and many small LCDs take these bytes as they are.
///
/// [`View::page`] makes one. Draw on it in the display's own coordinates: it keeps the pixels that
/// fall on it, and ignores the rest.
#[derive(Debug)]
pub struct Page<'a> {
    top_left: Point,
    bytes: &'a mut [u8],
}

impl Page<'_> {
    /// The columns, from the left.
    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }
}

impl Dimensions for Page<'_> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(self.top_left, Size::new(self.bytes.len() as u32, ROWS))
    }
}

impl DrawTarget for Page<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let area = self.bounding_box();
        for Pixel(point, color) in pixels {
            if let Some((x, y)) = offset_in(&area, point)
                && let Some(byte) = self.bytes.get_mut(x)
            {
                *byte = *byte & !(1 << y) | u8::from(color.is_on()) << y;
            }
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = BinaryColor>,
    {
        if offsets_in(&self.bounding_box(), area).is_none() {
            return Ok(());
        }
        self.draw_iter(area.points().zip(colors).map(|(point, color)| Pixel(point, color)))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        if let Some((across, down)) = offsets_in(&self.bounding_box(), area) {
            let rows = bits_of(down);
            let lit = if color.is_on() { rows } else { 0 };
            for byte in self.bytes.get_mut(across.indexes()).unwrap_or_default() {
                *byte = *byte & !rows | lit;
            }
        }
        Ok(())
    }
}

/// The bits of these rows of a page.
fn bits_of(rows: Span) -> u8 {
    1_u32.wrapping_shl(rows.end as u32).wrapping_sub(1_u32.wrapping_shl(rows.start as u32)) as u8
}

struct PageBrush<'a> {
    /// The columns that show the maze.
    bytes: &'a mut [u8],
    /// The pixel of the maze that is in the lowest bit of the first byte.
    left: i32,
    top: i32,
    /// For each [`Ink`], the bits that it sets in the current band.
    bits: [u8; 4],
}

impl Brush for PageBrush<'_> {
    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "an ink indexes four bytes")]
    fn paint(&mut self, start: i32, end: i32, ink: Ink) {
        let columns = Span { start, end }.indexes_below(self.bytes.len());
        let x = self.left + columns.start as i32;
        let Some(bytes) = self.bytes.get_mut(columns) else { return };
        if ink == Ink::Fog {
            set_dots(bytes, self.bits[ink as usize], Point::new(x, self.top));
        } else {
            set_bits(bytes, self.bits[ink as usize]);
        }
    }
}

// On its own, the loop has enough registers on a Cortex-M0.
#[inline(never)]
fn set_bits(bytes: &mut [u8], bits: u8) {
    bytes.iter_mut().for_each(|byte| *byte |= bits);
}

/// Sets those of `bits` that are dots of the fog. The bytes start at this pixel of the maze.
#[inline(never)]
fn set_dots(bytes: &mut [u8], bits: u8, start: Point) {
    let column = |x: i32| dots_from(start.y, start.x + x) as u8 & bits;
    let mut dots = u32::from_le_bytes([column(0), column(1), column(2), column(3)]);
    for byte in bytes {
        *byte |= dots as u8;
        dots = dots.rotate_right(8);
    }
}
