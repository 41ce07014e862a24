//! Bringing the display up to date with the game, a strip at a time.
//!
//! Each rectangle that changed is sent in its final colours. Nothing is wiped first, so nothing
//! flickers.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use heapless::Deque;
use mazegen::draw::Page;

use super::game::Game;
use super::layout::Layout;
use super::scene::Scene;
use super::stamp::Color;
use crate::pages::for_each_page;

/// Enough for every sprite to jump at once. With more changes, the whole screen is drawn.
const MAX_CHANGES: usize = 16;

/// What the display shows, and what it has yet to be sent.
pub struct Screen {
    pub layout: Layout,
    /// What the display shows once `unsent` is empty. `None` while its content is unknown.
    scene: Option<Scene>,
    unsent: Deque<Rectangle, MAX_CHANGES>,
    /// How far the first of `unsent` has been sent: its next pixel, from its top left.
    cursor: Size,
}

impl Screen {
    pub const fn new(layout: Layout) -> Self {
        Self { layout, scene: None, unsent: Deque::new(), cursor: Size::zero() }
    }

    pub fn is_unknown(&self) -> bool {
        self.scene.is_none()
    }

    pub fn forget(&mut self) {
        self.scene = None;
        self.unsent.clear();
        self.cursor = Size::zero();
    }

    /// Paints the next strip that differs from the game, within the `visible` part of the screen.
    pub fn next_strip<'a, P: Color, T: Copy>(
        &mut self,
        game: &Game,
        visible: Rectangle,
        buffer: &'a mut [T],
        encode: fn(P) -> T,
    ) -> Option<(Rectangle, &'a [T])> {
        if self.unsent.is_empty() {
            self.start_frame(game, visible);
        }
        let area = self.take(buffer.len())?;
        let scene = self.scene.as_ref()?;
        let mut strip = scene.view(&self.layout).strip(&scene.maze, area, buffer, encode)?;
        scene.paint(&self.layout, &mut strip);
        let length = strip.pixels().len();
        Some((area, &buffer[..length]))
    }

    /// Sends all that differs from the game.
    pub fn send_pages<E>(
        &mut self,
        game: &Game,
        mut send: impl FnMut(&Page) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.unsent.is_empty() {
            self.start_frame(game, self.layout.screen);
        }
        while let (Some(area), Some(scene)) = (self.take(usize::MAX), &self.scene) {
            let view = scene.view(&self.layout);
            for_each_page(area, |top_left, bytes| {
                let mut page = view.page(&scene.maze, top_left, bytes);
                scene.paint(&self.layout, &mut page);
                send(&page)
            })?;
        }
        Ok(())
    }

    // The new scene must not stay on the stack while strips are painted.
    #[inline(never)]
    fn start_frame(&mut self, game: &Game, visible: Rectangle) {
        let new = Scene::of(game, &self.layout);
        let note = |unsent: &mut Deque<_, MAX_CHANGES>, area: Rectangle| {
            let area = area.intersection(&visible);
            if area.is_zero_sized() { Some(()) } else { unsent.push_back(area).ok() }
        };
        let noted = self.scene.as_ref().and_then(|old| {
            for_each_change(old, &new, &self.layout, &mut |area| note(&mut self.unsent, area))
        });
        if noted.is_none() {
            self.unsent.clear();
            note(&mut self.unsent, self.layout.screen);
        }
        self.scene = Some(new);
    }

    /// Takes at most so many pixels off `unsent`: whole rows if one fits, or else a part of a row.
    fn take(&mut self, pixels: usize) -> Option<Rectangle> {
        let area = *self.unsent.front().filter(|_| pixels > 0)?;
        let pixels = u32::try_from(pixels).unwrap_or(u32::MAX);
        let rest = area.size - self.cursor;
        let rows = if self.cursor.width == 0 { (pixels / rest.width).max(1) } else { 1 };
        let size = Size::new(pixels, rows).component_min(rest);
        let taken = Rectangle::new(area.top_left + self.cursor, size);
        if size == rest {
            self.unsent.pop_front();
            self.cursor = Size::zero();
        } else if size.width == rest.width {
            self.cursor = Size::new(0, self.cursor.height + size.height);
        } else {
            self.cursor.width += size.width;
        }
        Some(taken)
    }
}

/// Calls `note` with rectangles that cover every difference, until it returns `None`.
fn for_each_change(
    old: &Scene,
    new: &Scene,
    layout: &Layout,
    note: &mut dyn FnMut(Rectangle) -> Option<()>,
) -> Option<()> {
    if let Some(area) = layout.status.change(&old.status, &new.status) {
        note(area)?;
    }
    if old.maze != new.maze {
        return note(layout.board);
    }
    if old.pellets != new.pellets {
        let has_changed = |&cell: &_| old.pellets.contains(cell) != new.pellets.contains(cell);
        new.maze.cells().filter(has_changed).try_for_each(|cell| note(layout.cell(cell)))?;
    }
    for (old, new) in old.sprites.iter().zip(&new.sprites).filter(|(old, new)| old != new) {
        for (old, new) in old.places(layout).into_iter().zip(new.places(layout)) {
            let Point { x, y } = (old.top_left - new.top_left).abs();
            if x + y < layout.art.side.into() {
                let top_left = old.top_left.component_min(new.top_left);
                let both = Rectangle::new(top_left, old.size + Size::new(x as u32, y as u32));
                note(both.intersection(&layout.board))?;
            } else {
                note(old.intersection(&layout.board))?;
                note(new.intersection(&layout.board))?;
            }
        }
    }
    Some(())
}
