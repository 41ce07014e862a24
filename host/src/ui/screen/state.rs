//! Keys change the state of the full-screen view.

use crossterm::event::KeyCode;
use embedded_graphics::prelude::{Point, Size};
use mazegen::{Cell, Direction};

use super::animation::Animation;
use super::fault_tour::FaultTour;
use super::game::Game;
use super::keys::{self, Action, Mode};
use crate::io::Result;
use crate::model::{Place, Solved};
use crate::render::Scene;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

/// An arrow key scrolls by an even number of positions, so that half blocks keep their pairs.
const SCROLL_STEP: i32 = 8;

/// Only the event loop can carry out these actions.
pub enum Request {
    Regenerate,
    Quit,
}

#[derive(Default)]
pub struct State {
    pub scroll: Point,
    /// The last frame had room for this many positions.
    pub page: Size,
    /// These are the first and the last cell of the last frame, unless it showed the whole maze.
    pub visible: Option<(Cell, Cell)>,
    pub activity: Activity,
    fault_tour: FaultTour,
}

#[derive(Default)]
pub enum Activity {
    #[default]
    Viewing,
    /// The message, and the selected place of a fault, are shown until the next key.
    Explaining(String, Option<Place>),
    /// The page starts at line `first` of the list, and the following page at line `next`.
    ListingKeys {
        first: usize,
        next: Option<usize>,
    },
    Animating(Animation),
    Playing(Game),
}

impl State {
    pub fn is_animating(&self) -> bool {
        matches!(&self.activity, Activity::Animating(animation) if !animation.is_paused)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing(_))
    }

    pub fn cell_to_follow(&self) -> Option<Cell> {
        match &self.activity {
            Activity::Playing(game) => Some(game.player.cell()),
            Activity::Animating(animation) => animation.cell_to_follow,
            Activity::Explaining(_, place) => place.map(|place| place.cell),
            Activity::Viewing | Activity::ListingKeys { .. } => None,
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
        let mode = match self.activity {
            Activity::Animating(_) => Mode::Animating,
            Activity::Playing(_) => Mode::Playing,
            _ => Mode::Viewing,
        };
        let action = keys::action_of(key, mode, viewer);
        match (&mut self.activity, action) {
            (Activity::Animating(animation), Some(Action::Pause)) => animation.toggle_pause(),
            (Activity::Animating(animation), Some(Action::MultiplySpeed(factor))) => {
                animation.multiply_speed(factor)
            }
            (Activity::Animating(_), _) => self.end_animation(viewer),
            (Activity::ListingKeys { .. }, _) if key == KeyCode::Esc => {
                self.activity = Activity::Viewing
            }
            (&mut Activity::ListingKeys { next, .. }, Some(Action::ListKeys)) => {
                self.activity = next.map_or(Activity::Viewing, list_keys_from)
            }
            (activity, _) => {
                if mode == Mode::Viewing {
                    *activity = Activity::Viewing;
                }
                return action.map_or(Ok(None), |action| self.act(action, viewer));
            }
        }
        Ok(None)
    }

    fn act(&mut self, action: Action, viewer: &mut Viewer) -> Result<Option<Request>> {
        let solved = &viewer.shown.solved;
        match action {
            Action::Choose(choice) => return Ok(self.choose(choice, viewer)),
            Action::WalkOrScroll(direction) => self.walk_or_scroll(direction, solved),
            Action::Play => self.start_game(solved),
            Action::StopPlaying => self.activity = Activity::Viewing,
            Action::ReplayCarving => {
                if let (Some(source), Some(seed)) = (&viewer.source, viewer.shown.seed()) {
                    self.activity = Activity::Animating(Animation::carving(source.replay(seed)?));
                }
            }
            Action::WatchSearch => {
                let search = solved
                    .entry
                    .and_then(|entry| Animation::searching(&solved.maze, entry, solved.exit));
                self.activity = search
                    .map_or(explain("There is no entry to search from."), Activity::Animating);
            }
            Action::TourFaults(step) => {
                let (message, place) = self.fault_tour.go(step, &viewer.shown.faults);
                self.activity = Activity::Explaining(message, place);
            }
            Action::ListKeys => self.activity = list_keys_from(0),
            Action::Page(direction) => {
                let page = Point::zero() + self.page / 4 * 4;
                self.scroll += offset_of(direction).component_mul(page);
            }
            Action::Pause | Action::MultiplySpeed(_) => {}
        }
        Ok(None)
    }

    fn choose(&mut self, choice: Choice, viewer: &mut Viewer) -> Option<Request> {
        match choice {
            Choice::Quit => return Some(Request::Quit),
            Choice::Regenerate => {
                self.activity = Activity::Viewing;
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

    /// After a search, the path that it found stays shown.
    fn end_animation(&mut self, viewer: &mut Viewer) {
        viewer.shows_path |=
            matches!(&self.activity, Activity::Animating(animation) if animation.is_search());
        self.activity = Activity::Viewing;
    }

    fn start_game(&mut self, solved: &Solved) {
        self.activity = Game::new(solved)
            .map_or(explain("There is no way from an entry to an exit."), Activity::Playing);
    }

    /// If the whole maze is visible, an arrow key starts the game.
    fn walk_or_scroll(&mut self, direction: Direction, solved: &Solved) {
        if self.visible.is_none() && !self.is_playing() {
            self.start_game(solved);
        }
        match &mut self.activity {
            Activity::Playing(game) => game.walk(&solved.maze, direction),
            _ => self.scroll += offset_of(direction) * SCROLL_STEP,
        }
    }

    pub fn scene<'a>(&'a self, viewer: &'a Viewer) -> Scene<'a> {
        match &self.activity {
            Activity::Animating(animation) => animation.apply_to(viewer.scene()),
            Activity::Playing(game) => {
                Scene { trail: &game.trail, player: Some(game.player.cell()), ..viewer.scene() }
            }
            Activity::Explaining(_, place) => Scene { selected_fault: *place, ..viewer.scene() },
            Activity::Viewing | Activity::ListingKeys { .. } => viewer.scene(),
        }
    }
}

fn explain(message: &str) -> Activity {
    Activity::Explaining(message.to_owned(), None)
}

fn list_keys_from(first: usize) -> Activity {
    Activity::ListingKeys { first, next: None }
}

fn offset_of(direction: Direction) -> Point {
    let (dx, dy) = direction.offset();
    Point::new(dx.into(), dy.into())
}
