//! What the full-screen view is doing, and what the keys do to it.

use crossterm::event::KeyCode;
use embedded_graphics::prelude::{Point, Size};
use mazegen::{Cell, Direction};

use super::animation::Animation;
use super::game::Game;
use crate::check::Place;
use crate::formats::maze_file::Solved;
use crate::io::Result;
use crate::render::Scene;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

/// Positions that an arrow key scrolls by. Even, so that half blocks keep their pairs.
const SCROLL_STEP: i32 = 8;

/// What a key asks of the event loop.
pub enum Request {
    Regenerate,
    Quit,
}

#[derive(Default)]
pub struct State {
    pub scroll: Point,
    /// The positions that the last frame had room for.
    pub page: Size,
    /// The first and the last cell in the last frame, unless it showed the whole maze.
    pub visible: Option<(Cell, Cell)>,
    pub activity: Activity,
    /// How many faults have been gone through.
    faults_seen: usize,
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Looking,
    /// Looking, with something to say until the next key, and perhaps a place to point at.
    Explaining(String, Option<Place>),
    ListingKeys,
    Animating(Animation),
    Playing(Game),
}

impl State {
    pub fn is_moving(&self) -> bool {
        matches!(&self.activity, Activity::Animating(animation) if !animation.is_paused)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing(_))
    }

    /// The cell to keep in sight.
    pub fn focus(&self) -> Option<Cell> {
        match &self.activity {
            Activity::Playing(game) => Some(game.player.cell()),
            Activity::Animating(animation) => animation.focus,
            Activity::Explaining(_, place) => place.map(|place| place.cell),
            Activity::Looking | Activity::ListingKeys => None,
        }
    }

    pub fn advance(&mut self, viewer: &mut Viewer) {
        if let Activity::Animating(animation) = &mut self.activity
            && !animation.advance()
        {
            self.end_animation(viewer);
        }
    }

    pub fn press(&mut self, key: KeyCode, viewer: &mut Viewer) -> Result<Option<Request>> {
        let key = key.as_char().map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
        match (&mut self.activity, key) {
            (Activity::Animating(animation), KeyCode::Char(' ')) => animation.toggle_pause(),
            (Activity::Animating(animation), KeyCode::Char('+' | '=')) => {
                animation.multiply_speed(2.0)
            }
            (Activity::Animating(animation), KeyCode::Char('-' | '_')) => {
                animation.multiply_speed(0.5)
            }
            (Activity::Animating(_), _) => self.end_animation(viewer),
            (Activity::ListingKeys, KeyCode::Char('?') | KeyCode::Esc) => {
                self.activity = Activity::Looking
            }
            (Activity::Explaining(..) | Activity::ListingKeys, _) => {
                self.activity = Activity::Looking;
                return self.act(key, viewer);
            }
            (Activity::Looking | Activity::Playing(_), _) => return self.act(key, viewer),
        }
        Ok(None)
    }

    fn act(&mut self, key: KeyCode, viewer: &mut Viewer) -> Result<Option<Request>> {
        let choice = key
            .as_char()
            .and_then(|key| viewer.choice_for(key))
            .or((key == KeyCode::Esc).then_some(Choice::Quit));
        if let Some(choice) = choice {
            return Ok(self.choose(choice, viewer));
        }
        let (solved, page) = (&viewer.shown.solved, Point::zero() + self.page / 4 * 4);
        if let Some(direction) = direction_of(key, self.is_playing()) {
            self.go(direction, solved);
            return Ok(None);
        }
        match key {
            KeyCode::Char('p') if self.is_playing() => self.activity = Activity::Looking,
            // No slip of a finger ends a game.
            _ if self.is_playing() => {}
            KeyCode::Char('p') => self.start_game(solved),
            KeyCode::Char('c') => {
                if let (Some(source), Some(seed)) = (&viewer.source, viewer.shown.seed()) {
                    self.activity = Activity::Animating(Animation::making(source.replay(seed)?));
                }
            }
            KeyCode::Char('s') => {
                let search = solved
                    .entry
                    .and_then(|entry| Animation::searching(&solved.maze, entry, solved.exit));
                self.activity = search
                    .map_or(explain("There is no entry to search from."), Activity::Animating);
            }
            KeyCode::Char('f') => self.go_to_next_fault(viewer),
            KeyCode::Char('?') => self.activity = Activity::ListingKeys,
            KeyCode::PageUp => self.scroll.y -= page.y,
            KeyCode::PageDown => self.scroll.y += page.y,
            KeyCode::Home => self.scroll.x -= page.x,
            KeyCode::End => self.scroll.x += page.x,
            _ => {}
        }
        Ok(None)
    }

    fn choose(&mut self, choice: Choice, viewer: &mut Viewer) -> Option<Request> {
        match choice {
            Choice::Quit => return Some(Request::Quit),
            Choice::Regenerate => {
                self.activity = Activity::Looking;
                return Some(Request::Regenerate);
            }
            Choice::TogglePath => viewer.shows_path = !viewer.shows_path,
            Choice::NextColor => {
                viewer.palette.next_wall_color();
                if !self.is_playing() {
                    self.activity = explain(&viewer.palette.describe_walls());
                }
            }
        }
        None
    }

    /// A search ends on the path that it was looking for.
    fn end_animation(&mut self, viewer: &mut Viewer) {
        viewer.shows_path |=
            matches!(&self.activity, Activity::Animating(animation) if animation.is_search());
        self.activity = Activity::Looking;
    }

    fn start_game(&mut self, solved: &Solved) {
        self.activity = Game::new(solved)
            .map_or(explain("There is no way from an entry to an exit."), Activity::Playing);
    }

    /// With nothing to scroll, it starts the game.
    fn go(&mut self, direction: Direction, solved: &Solved) {
        if self.visible.is_none() && !self.is_playing() {
            self.start_game(solved);
        }
        let (dx, dy) = direction.offset();
        match &mut self.activity {
            Activity::Playing(game) => game.walk(&solved.maze, direction),
            _ => self.scroll += Point::new(dx.into(), dy.into()) * SCROLL_STEP,
        }
    }

    fn go_to_next_fault(&mut self, viewer: &Viewer) {
        let mut stops = Vec::new();
        for fault in &viewer.shown.faults {
            stops.extend(fault.places.iter().map(|&place| (fault, Some(place))));
            stops.extend(fault.places.is_empty().then_some((fault, None)));
        }
        let Some(index) = self.faults_seen.checked_rem(stops.len()) else {
            return self.activity = explain("This maze has no fault.");
        };
        let (fault, place) = stops[index];
        self.faults_seen += 1;
        self.activity = Activity::Explaining(
            format!(
                "Fault {} of {}: {}",
                index + 1,
                stops.len(),
                fault.problem_at(place.as_slice())
            ),
            place,
        );
    }

    pub fn scene<'a>(&'a self, viewer: &'a Viewer) -> Scene<'a> {
        match &self.activity {
            Activity::Animating(animation) => animation.over(viewer.scene()),
            Activity::Playing(game) => {
                Scene { trail: &game.trail, player: Some(game.player.cell()), ..viewer.scene() }
            }
            Activity::Explaining(_, focus) => Scene { focus: *focus, ..viewer.scene() },
            Activity::Looking | Activity::ListingKeys => viewer.scene(),
        }
    }
}

fn explain(message: &str) -> Activity {
    Activity::Explaining(message.to_owned(), None)
}

/// Outside a game, `s` searches, so WASD count only in one.
fn direction_of(key: KeyCode, is_playing: bool) -> Option<Direction> {
    let index = match key {
        KeyCode::Char(letter) => "kljh".find(letter).or("wdsa".find(letter).filter(|_| is_playing)),
        _ => [KeyCode::Up, KeyCode::Right, KeyCode::Down, KeyCode::Left]
            .iter()
            .position(|&arrow| arrow == key),
    };
    Some(Direction::ALL[index?])
}
