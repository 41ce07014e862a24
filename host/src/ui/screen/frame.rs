//! A frame of the full-screen view has the maze above the status lines.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::View;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Text};

use super::spans::to_span;
use super::state::{Activity, State};
use super::status_lines;
use crate::render::Ink;
use crate::render::glyphs::{GlyphMode, rulers};
use crate::ui::Viewer;

const MAX_SCALE: u32 = 3;
/// A large faulty maze leaves one row for each of the four blocks of status lines, and one more.
const MIN_STATUS_ROWS: usize = 5;

pub fn draw(frame: &mut Frame<'_>, viewer: &Viewer, state: &mut State) {
    let window = frame.area();
    let maze = &viewer.shown.solved.maze;
    // The maze keeps the rows that it needs, up to two thirds of a small window.
    let positions = Ink::style().size_of(maze);
    let needed = if viewer.needs_symbols() {
        positions.height + rulers::SIZE.height
    } else {
        positions.height.div_ceil(2)
    };
    let rows = usize::from(window.height);
    let most = if viewer.shown.marks.is_faulty { rows.saturating_sub(MIN_STATUS_ROWS) } else { 0 };
    let kept = (needed as usize).min(most.max(2 * rows / 3));
    let status =
        |state: &State| status_lines::lines(viewer, state, window.width.into(), rows - kept);

    // The status lines name the visible cells, and also take rows from them, so this runs twice.
    let mut place_maze = || {
        let split = [Constraint::Fill(1), Constraint::Length(status(state).len() as u16)];
        let [above, below] = Layout::vertical(split).areas(window);
        let room = viewer.room_for_maze(above.width, above.height);
        let mode = choose_mode(viewer, room, MAX_SCALE);
        (above, below, mode, scroll(viewer, state, mode.capacity(room)))
    };
    place_maze();
    let (above, below, mode, view) = place_maze();

    let lines = if let Activity::ListingKeys { first, next } = &mut state.activity {
        let mut keys = status_lines::all_keys(viewer);
        *next = Some(*first + usize::from(above.height.max(1))).filter(|&line| line < keys.len());
        keys.split_off(*first)
    } else {
        let rows = viewer.palette.render(&state.scene(viewer), &view, state.page, mode);
        rows.into_iter().map(|row| Line::from_iter(row.into_iter().map(to_span))).collect()
    };
    frame.render_widget(Text::from(lines), above);
    frame.render_widget(Text::from(status(state)), below);
}

fn scroll(viewer: &Viewer, state: &mut State, page: Size) -> View<Ink> {
    let maze = &viewer.shown.solved.maze;
    let mut view = View::new(maze, Ink::style(), Rectangle::new(Point::zero(), page));
    view.scroll_by(state.scroll);
    if let Some(cell) = state.cell_to_follow() {
        view.follow(cell);
    }
    let nearest = |position: Point| {
        mazegen::Cell::new(
            (position.x / 2).min(i32::from(maze.width()) - 1) as u8,
            (position.y / 2).min(i32::from(maze.height()) - 1) as u8,
        )
    };
    let last = view.scroll() + page.saturating_sub(Size::new_equal(2));
    state.scroll = view.scroll();
    state.page = page;
    state.visible = (!view.shows_all()).then(|| (nearest(view.scroll()), nearest(last)));
    view
}

/// Returns the largest mode in which the maze fits, or else the smallest.
pub fn choose_mode(viewer: &Viewer, room: Size, max_scale: u32) -> GlyphMode {
    let positions = Ink::style().size_of(&viewer.shown.solved.maze);
    if viewer.needs_symbols() {
        return GlyphMode::symbols_within(positions, room.width);
    }
    (1..=max_scale)
        .rev()
        .map(GlyphMode::HalfBlocks)
        .find(|mode| mode.fits(positions, room))
        .unwrap_or(GlyphMode::HalfBlocks(1))
}
