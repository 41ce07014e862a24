//! One frame of the full-screen view.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::View;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout as Split};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::footer;
use super::state::State;
use crate::glyphs::{Glyph, Layout};
use crate::palette::{Ink, Palette};
use crate::session::Session;

const MAX_SCALE: u32 = 3;

pub fn draw(frame: &mut Frame<'_>, session: &Session, state: &mut State) {
    let window = frame.area();
    let positions = Ink::style().size_of(&session.solved.maze);
    // The maze keeps the rows that it needs, up to two thirds of a small window.
    let needed =
        if session.palette.has_color { positions.height.div_ceil(2) } else { positions.height };
    let kept = (needed as usize).min(2 * usize::from(window.height) / 3);
    let footer = |state: &State| {
        footer::lines(session, state, window.width.into(), usize::from(window.height) - kept)
    };
    let split = [Constraint::Fill(1), Constraint::Length(footer(state).len() as u16)];
    let [above, below] = Split::vertical(split).areas(window);

    let room = Size::new(above.width.into(), above.height.into());
    let layout = choose_layout(session.palette, positions, room, MAX_SCALE);
    let capacity = layout.capacity(room);
    let mut view =
        View::new(&session.solved.maze, Ink::style(), Rectangle::new(Point::zero(), capacity));
    view.scroll_by(state.scroll);
    if let Some(cell) = state.player() {
        view.follow(cell);
    }
    (state.scroll, state.shows_all) = (view.scroll(), view.shows_all());

    let rows = session.palette.render(&state.scene(session), &view, capacity, layout);
    frame.render_widget(
        Text::from_iter(rows.into_iter().map(|row| Line::from_iter(row.into_iter().map(to_span)))),
        above,
    );
    // Made again, because what the arrows do depends on whether the maze fitted.
    frame.render_widget(Text::from(footer(state)), below);
}

/// The largest layout in which the maze fits, or else the smallest.
pub fn choose_layout(palette: Palette, positions: Size, room: Size, max_scale: u32) -> Layout {
    if !palette.has_color {
        return Layout::symbols_within(positions, room.width);
    }
    (1..=max_scale)
        .rev()
        .map(Layout::HalfBlocks)
        .find(|layout| layout.fits(positions, room))
        .unwrap_or(Layout::HalfBlocks(1))
}

pub fn to_span(glyph: Glyph) -> Span<'static> {
    let (fg, bg) = (glyph.foreground.map(Color::Indexed), glyph.background.map(Color::Indexed));
    Span::styled(glyph.symbol.to_string(), Style { fg, bg, ..Style::new() })
}
