//! What the full-screen view is doing, and what the keys do to it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use embedded_graphics::prelude::Point;
use mazegen::{Cell, Direction, Player, Scratch};

use super::animation::Animation;
use crate::failure::Result;
use crate::scene::{Scene, Solved};
use crate::session::{Command, Session};
use crate::words::count;

/// Positions that an arrow key scrolls by. Even, so that half blocks keep their pairs.
const SCROLL_STEP: i32 = 8;

#[derive(Default)]
pub struct State {
    pub has_quit: bool,
    pub scroll: Point,
    /// Whether the last frame showed the whole maze.
    pub shows_all: bool,
    activity: Activity,
}

#[derive(Default)]
enum Activity {
    #[default]
    Looking,
    /// Looking, with something to say until the next key.
    Remarking(String),
    Animating(Animation),
    Playing(Game),
}

struct Game {
    player: Player,
    shortest: usize,
    trail: Vec<(Cell, Direction)>,
}

impl State {
    pub fn is_animating(&self) -> bool {
        matches!(self.activity, Activity::Animating(_))
    }

    pub fn player(&self) -> Option<Cell> {
        match &self.activity {
            Activity::Playing(game) => Some(game.player.cell()),
            _ => None,
        }
    }

    pub fn advance(&mut self, session: &mut Session) {
        if let Activity::Animating(animation) = &mut self.activity
            && !animation.advance()
        {
            self.end_animation(session);
        }
    }

    pub fn press(&mut self, key: KeyEvent, session: &mut Session) -> Result<()> {
        let has_skipped = self.end_animation(session);
        if matches!(self.activity, Activity::Remarking(_)) {
            self.activity = Activity::Looking;
        }
        let command = match key.code {
            KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.has_quit = letter == 'c';
                return Ok(());
            }
            KeyCode::Char(key) => session.command_for(key),
            KeyCode::Esc => Some(Command::Quit),
            _ => None,
        };
        match (command, key.code) {
            (Some(command), _) => self.obey(command, session)?,
            _ if has_skipped => {}
            (_, KeyCode::Char('c' | 'C')) if session.can_generate() => {
                self.activity = Activity::Animating(Animation::carving(
                    &session.solved.maze,
                    session.history()?,
                ));
            }
            (_, KeyCode::Char('s' | 'S')) => self.start_search(&session.solved),
            (_, KeyCode::Char('p' | 'P')) if self.player().is_some() => {
                self.activity = Activity::Looking
            }
            (_, KeyCode::Char('p' | 'P')) => self.start_game(&session.solved),
            (_, KeyCode::Up) => self.arrow(Direction::North, Point::new(0, -1), &session.solved),
            (_, KeyCode::Right) => self.arrow(Direction::East, Point::new(1, 0), &session.solved),
            (_, KeyCode::Down) => self.arrow(Direction::South, Point::new(0, 1), &session.solved),
            (_, KeyCode::Left) => self.arrow(Direction::West, Point::new(-1, 0), &session.solved),
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, session: &mut Session) -> Result<()> {
        session.obey(command)?;
        match command {
            Command::Quit => self.has_quit = true,
            Command::Regenerate => self.activity = Activity::Looking,
            Command::NextColor if self.player().is_none() => {
                self.activity = Activity::Remarking(session.palette.describe_walls())
            }
            Command::NextColor | Command::TogglePath => {}
        }
        Ok(())
    }

    /// Returns whether there was one. A search ends on the path that it was looking for.
    fn end_animation(&mut self, session: &mut Session) -> bool {
        let Activity::Animating(animation) = &self.activity else { return false };
        session.shows_path |= animation.is_search();
        self.activity = Activity::Looking;
        true
    }

    fn start_search(&mut self, solved: &Solved) {
        self.activity = match solved
            .entry
            .and_then(|entry| Animation::searching(&solved.maze, entry, solved.exit))
        {
            Some(animation) => Activity::Animating(animation),
            None => Activity::Remarking("There is no entry to search from.".to_owned()),
        };
    }

    fn start_game(&mut self, solved: &Solved) {
        let game = solved.entry.zip(solved.exit).filter(|(entry, exit)| entry != exit).and_then(
            |(entry, exit)| {
                let shortest = solved.maze.solve(entry, exit, &mut Scratch::new()).ok()?.len();
                Some(Game { player: Player::new(entry, exit), shortest, trail: Vec::new() })
            },
        );
        self.activity = game.map_or(
            Activity::Remarking("There is no way from an entry to an exit.".to_owned()),
            Activity::Playing,
        );
    }

    /// With nothing to scroll, an arrow starts the game.
    fn arrow(&mut self, direction: Direction, unit: Point, solved: &Solved) {
        if self.shows_all && self.player().is_none() {
            self.start_game(solved);
        }
        if let Activity::Playing(game) = &mut self.activity {
            let from = game.player.cell();
            if game.player.walk(&solved.maze, direction) {
                game.trail.push((from, direction));
            }
        } else {
            self.scroll += unit * SCROLL_STEP;
        }
    }

    pub fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        match &self.activity {
            Activity::Animating(animation) => animation.over(session.scene()),
            Activity::Playing(game) => {
                Scene { trail: &game.trail, player: self.player(), ..session.scene() }
            }
            Activity::Looking | Activity::Remarking(_) => session.scene(),
        }
    }

    pub fn message(&self) -> Option<String> {
        Some(match &self.activity {
            Activity::Looking => return None,
            Activity::Remarking(remark) => remark.clone(),
            Activity::Animating(animation) => format!("{}... Any key skips.", animation.name()),
            Activity::Playing(Game { player, shortest, .. }) => {
                let steps = count(player.steps() as usize, "step");
                match (player.has_arrived(), player.steps() as usize == *shortest) {
                    (false, _) => {
                        format!("Playing: {steps} so far; the shortest path takes {shortest}.")
                    }
                    (true, true) => format!("You reached the exit in {steps}: a shortest path!"),
                    (true, false) => format!(
                        "You reached the exit in {steps}; the shortest path takes {shortest}."
                    ),
                }
            }
        })
    }

    /// Every key that does something now, with its label.
    pub fn keys(&self, session: &Session) -> Vec<(String, &'static str)> {
        let name = |key, command| {
            if command == Command::Quit { format!("{key}/q") } else { format!("{key}") }
        };
        let mut keys: Vec<_> = session
            .menu()
            .into_iter()
            .map(|(key, label, command)| (name(key, command), label))
            .collect();
        let is_playing = self.player().is_some();
        let more = [
            ("c", "replay carving"),
            ("s", "search"),
            ("p", if is_playing { "stop" } else { "play" }),
            ("arrows", if is_playing || self.shows_all { "walk" } else { "scroll" }),
        ];
        keys.extend(
            more.into_iter()
                .filter(|&(key, _)| key != "c" || session.can_generate())
                .map(|(key, label)| (key.to_owned(), label)),
        );
        keys
    }
}
