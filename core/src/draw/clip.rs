//! The part of a maze that may be drawn.

use embedded_graphics_core::prelude::{DrawTarget, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::{Axis, Span};

pub(super) fn spans_of(area: Rectangle) -> (Span, Span) {
    (Span::new(area.top_left.x, area.size.width), Span::new(area.top_left.y, area.size.height))
}

pub(super) fn rectangle(across: Span, down: Span) -> Rectangle {
    Rectangle::new(Point::new(across.start, down.start), Size::new(across.len(), down.len()))
}

/// How far a point is from the top left of a buffer's area, if it is in that area.
#[inline(always)]
pub(super) fn offset_in(buffer: &Rectangle, point: Point) -> Option<(usize, usize)> {
    // A point before the area wraps around to an offset that is too large.
    let x = point.x.wrapping_sub(buffer.top_left.x) as u32;
    let y = point.y.wrapping_sub(buffer.top_left.y) as u32;
    (x < buffer.size.width && y < buffer.size.height).then_some((x as usize, y as usize))
}

/// The columns and rows of a buffer's area that another area covers, if there are any.
pub(super) fn offsets_in(buffer: &Rectangle, area: &Rectangle) -> Option<(Span, Span)> {
    let offsets = |own: Span, other: Span| {
        let both = own.clip(other);
        (both.start < both.end).then(|| both.moved(own.start.wrapping_neg()))
    };
    let (own, other) = (spans_of(*buffer), spans_of(*area));
    let down = offsets(own.1, other.1)?;
    Some((offsets(own.0, other.0)?, down))
}

/// The pixels of the maze that are both in the view and on the target. Some drivers panic or wrap
/// on pixels that are off their screen, so no others are sent.
#[derive(Clone, Copy)]
pub(super) struct Clip {
    pub across: Span,
    pub down: Span,
    /// Where the maze starts on the display.
    origin: Point,
}

impl Clip {
    pub fn new(x: &Axis, y: &Axis, target: Rectangle) -> Self {
        let (across, down) = spans_of(target);
        let origin = Point::new(x.origin(), y.origin());
        Self { across: x.showing(across), down: y.showing(down), origin }
    }

    /// The part that lies within these pixels of the maze, or `None` if it is empty.
    pub fn within(&self, across: Span, down: Span) -> Option<Self> {
        let (across, down) = (self.across.clip(across), self.down.clip(down));
        let is_shown = across.start < across.end && down.start < down.end;
        is_shown.then_some(Self { across, down, ..*self })
    }

    pub fn on_display(&self) -> Rectangle {
        rectangle(self.across.moved(self.origin.x), self.down.moved(self.origin.y))
    }

    /// Where the part is in a buffer that holds it, and that starts at this point of the display.
    pub fn offsets_from(&self, top_left: Point) -> (Span, Span) {
        let (x, y) =
            (self.origin.x.wrapping_sub(top_left.x), self.origin.y.wrapping_sub(top_left.y));
        (self.across.moved(x), self.down.moved(y))
    }

    pub fn fill<D: DrawTarget>(
        &self,
        across: Span,
        down: Span,
        color: D::Color,
        target: &mut D,
    ) -> Result<(), D::Error> {
        self.within(across, down)
            .map_or(Ok(()), |part| target.fill_solid(&part.on_display(), color))
    }
}
