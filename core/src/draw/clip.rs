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
