//! A rectangle of a colour display, in a buffer.

use core::convert::{Infallible, identity};
use core::marker::PhantomData;
use core::ops::Range;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::prelude::{
    Dimensions, DrawTarget, PixelColor, Point, PointsIter, Size,
};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Span;
use super::bands::{Band, Brush, Columns};
use super::clip::{Clip, offset_in, offsets_in};
use super::fog::{Fog, dots_from};
use super::tiles::{Ink, TileMap};
use super::view::View;
use crate::grid::Capacity;
use crate::storage::{Border, Maze};

/// Up to this many pixels are stored one by one. Copying is faster for more, but slow to start.
const FEW_PIXELS: usize = 32;

impl<P: PixelColor, B: Border, F: Fog> View<P, B, F> {
    /// Fills the start of a buffer with what [`maze`](Self::maze) draws in `area`, row by row.
    /// Where the view shows no maze, the strip has the floor's colour. Returns `None` if the buffer
    /// is too short.
    ///
    /// `encode` gives a colour as the buffer stores it. With `Rgb565::to_be_bytes`, the buffer is
    /// ready for the bus of most colour panels.
    pub fn strip<'b, T: Copy>(
        &self,
        maze: &Maze<impl Capacity, B>,
        area: Rectangle,
        buffer: &'b mut [T],
        encode: fn(P) -> T,
    ) -> Option<Strip<'b, P, T>> {
        let width = usize::try_from(area.size.width).ok()?;
        let pixels = buffer.get_mut(..width.checked_mul(area.size.height.try_into().ok()?)?)?;
        let inks = self.style.inks().map(encode);
        let [floor, ..] = inks;
        let clip = self.clip(area);
        match clip.within(clip.across, clip.down) {
            Some(part) => TileMap { view: self, maze }.fill_strip(&part, &area, pixels, &inks),
            None => fill(pixels, floor),
        }
        Some(Strip { area, pixels, encode })
    }

    /// Fills a buffer with the row of pixels from `start` rightward: a [`strip`](Self::strip) of
    /// one row, in the colour's own type.
    pub fn fill_row(&self, maze: &Maze<impl Capacity, B>, start: Point, pixels: &mut [P]) {
        let area = Rectangle::new(start, Size::new(pixels.len() as u32, 1));
        self.strip(maze, area, pixels, identity);
    }
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// Only the first row of each band is painted, and the others are copies of it. The fog's dots
    /// differ from row to row, so a view with fog paints all the rows of a band together.
    fn fill_strip<T: Copy>(&self, part: &Clip, area: &Rectangle, pixels: &mut [T], inks: &[T; 4]) {
        let (width, last) = (area.size.width as usize, area.size.height as usize - 1);
        let (across, down) = part.offsets_from(area.top_left);
        // Until the last band is painted, the last row is the floor that others are copied from.
        let [floor, ..] = *inks;
        fill(pixels.get_mut(last * width..).unwrap_or_default(), floor);
        copy_row(pixels, width, last, 0..down.start as usize);
        copy_row(pixels, width, last, down.end as usize..last);

        let columns = Columns::new(&self.view.x, part.across);
        let mut band = Band::before(&self.view.y, part.down.start);
        while self.next_band(&mut band, part.down.end).is_some() {
            let Range { start, end } = band.down.moved(down.start - part.down.start).indexes();
            let painted_end = if F::CAN_HIDE { end } else { start + 1 };
            copy_row(pixels, width, last, start..painted_end.min(last));
            let painted = start * width + across.start as usize..painted_end * width;
            let mut brush = StripBrush::<T, F> {
                pixels: pixels.get_mut(painted).unwrap_or_default(),
                width,
                columns: across.len() as usize,
                top_left: Point::new(part.across.start, band.down.start),
                inks,
                fog: PhantomData,
            };
            self.paint(&band, &columns, &mut brush);
            copy_row(pixels, width, start, painted_end..end);
        }
    }
}

/// A rectangle of a display, in a buffer that stores each colour `P` as a `T`.
///
/// [`View::strip`] makes one. Draw on it in the display's own coordinates: it keeps the pixels that
/// fall on it, and ignores the rest.
#[derive(Debug)]
pub struct Strip<'a, P, T> {
    area: Rectangle,
    pixels: &'a mut [T],
    encode: fn(P) -> T,
}

impl<P, T> Strip<'_, P, T> {
    /// The pixels, row by row.
    pub fn pixels(&self) -> &[T] {
        self.pixels
    }
}

impl<P, T> Dimensions for Strip<'_, P, T> {
    fn bounding_box(&self) -> Rectangle {
        self.area
    }
}

impl<P: PixelColor, T: Copy> DrawTarget for Strip<'_, P, T> {
    type Color = P;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<P>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            if let Some((x, y)) = offset_in(&self.area, point)
                && let Some(pixel) = self.pixels.get_mut(y * self.area.size.width as usize + x)
            {
                *pixel = (self.encode)(color);
            }
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = P>,
    {
        if offsets_in(&self.area, area).is_none() {
            return Ok(());
        }
        self.draw_iter(area.points().zip(colors).map(|(point, color)| Pixel(point, color)))
    }

    fn fill_solid(&mut self, area: &Rectangle, color: P) -> Result<(), Infallible> {
        if let Some((across, down)) = offsets_in(&self.area, area) {
            let color = (self.encode)(color);
            for y in down.indexes() {
                let row = self.pixels.get_mut(y * self.area.size.width as usize..);
                fill(row.and_then(|row| row.get_mut(across.indexes())).unwrap_or_default(), color);
            }
        }
        Ok(())
    }
}

struct StripBrush<'a, T, F> {
    /// The rows to paint, from the first column that shows the maze.
    pixels: &'a mut [T],
    width: usize,
    /// How many columns show the maze.
    columns: usize,
    /// The pixel of the maze that is first in `pixels`.
    top_left: Point,
    /// One for each [`Ink`].
    inks: &'a [T; 4],
    fog: PhantomData<F>,
}

impl<T: Copy, F: Fog> Brush for StripBrush<'_, T, F> {
    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "an ink indexes four colours")]
    fn paint(&mut self, start: i32, end: i32, ink: Ink) {
        let mut columns = Span { start, end }.indexes_below(self.columns);
        let Point { x, mut y } = self.top_left + Point::new(columns.start as i32, 0);
        while let Some(row) = self.pixels.get_mut(columns.clone()) {
            if F::CAN_HIDE && ink == Ink::Fog {
                set_dots(row, self.inks[ink as usize], dots_from(x, y));
            } else {
                fill(row, self.inks[ink as usize]);
            }
            if !F::CAN_HIDE {
                return;
            }
            columns = columns.start + self.width..columns.end + self.width;
            y += 1;
        }
    }
}

#[inline(never)]
fn set_dots<T: Copy>(row: &mut [T], color: T, dots: u32) {
    let Some(mut x) = (0..4).find(|x| dots >> x & 1 != 0) else { return };
    while let Some(pixel) = row.get_mut(x) {
        *pixel = color;
        x += 4;
    }
}

#[inline(never)]
fn copy_row<T: Copy>(pixels: &mut [T], width: usize, from: usize, to: Range<usize>) {
    for to in to {
        let [from, to] = [from * width..(from + 1) * width, to * width..(to + 1) * width];
        if let Ok([from, to]) = pixels.get_disjoint_mut([from, to])
            && from.len() == to.len()
        {
            to.copy_from_slice(from);
        }
    }
}

/// Like `slice::fill`, which stores a byte at a time on a Cortex-M0 if `T` is an array of bytes.
#[inline(never)]
fn fill<T: Copy>(pixels: &mut [T], color: T) {
    if pixels.len() <= FEW_PIXELS { pixels.fill(color) } else { fill_by_doubling(pixels, color) }
}

#[inline(never)]
fn fill_by_doubling<T: Copy>(pixels: &mut [T], color: T) {
    let mut filled = FEW_PIXELS / 2;
    pixels.get_mut(..filled).unwrap_or_default().fill(color);
    while let Some((done, rest @ [_, ..])) = pixels.split_at_mut_checked(filled) {
        let length = done.len().min(rest.len());
        if let (Some(from), Some(to)) = (done.get(..length), rest.get_mut(..length)) {
            to.copy_from_slice(from);
        }
        filled += length;
    }
}
