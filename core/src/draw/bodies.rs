//! Between the fixed point of a [`Body`] and the pixels of a view.
//!
//! In fixed point, a cell starts in the middle of its wall. In pixels, it starts with that wall.

use embedded_graphics_core::prelude::{PixelColor, Point};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::{Axis, Span};
use super::clip;
use super::view::View;
use crate::grid::Cell;
use crate::movement::Body;
use crate::sight::Ray;
use crate::storage::Border;

const ONE: i64 = Ray::ONE as i64;

impl<P: PixelColor, B: Border, F> View<P, B, F> {
    /// A body that is `size` pixels across, at the centre of a cell. It meets the walls and posts
    /// just where this view draws them.
    pub fn body(&self, cell: Cell, size: u8) -> Body {
        let length = |pixels: u8| (u32::from(pixels) * Ray::ONE as u32 / self.x.pitch()) as i32;
        let body = Body::new(cell, length(size), length(self.x.wall_size));
        Body { lone_posts: self.style.lone_posts, ..body }
    }

    /// Where a body is on the display, to the nearest pixel: the place for its sprite. It is not
    /// clipped.
    pub fn body_area(&self, body: &Body) -> Rectangle {
        clip::rectangle(span(&self.x, body.x, body.size), span(&self.y, body.y, body.size))
    }

    /// The middle of a pixel of the display, as the `x` and `y` of a [`Body`] or a [`Ray`]. It may
    /// be outside the maze, and it stops at the limits of an `i32`.
    pub fn position_at(&self, point: Point) -> (i32, i32) {
        (position(&self.x, point.x), position(&self.y, point.y))
    }
}

fn span(axis: &Axis, center: i32, size: i32) -> Span {
    let (pitch, size) = (i64::from(axis.pitch()), i64::from(size.max(0)));
    // These are in half pixels, in fixed point.
    let start = (2 * i64::from(center) - size) * pitch + i64::from(axis.wall_size) * ONE;
    let length = 2 * size * pitch;
    let nearest = |halves: i64| ((halves + ONE) >> 17) as i32;
    Span::new(axis.origin().saturating_add(nearest(start)), nearest(length) as u32)
}

fn position(axis: &Axis, pixel: i32) -> i32 {
    let halves = 2 * (i64::from(pixel) - i64::from(axis.origin())) + 1 - i64::from(axis.wall_size);
    let (scaled, pitch) = (halves * (ONE / 2), i64::from(axis.pitch()));
    // It rounds up, so that a body with an even size is centred on this pixel too.
    (scaled + pitch - 1).div_euclid(pitch).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
