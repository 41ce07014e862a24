//! An animation works on a copy, so the viewer's maze and its file stay as they are.

use std::time::{Duration, Instant};

use mazegen::{Cell, Direction, Event, Maze, Scratch, Search};

use crate::model::Replay;
use crate::render::Scene;

const STEP_TIME: Duration = Duration::from_millis(15);
/// A large maze shows several steps in each frame, so that it ends within this time.
const MAX_DURATION: Duration = Duration::from_secs(8);
/// Some algorithms jump around the maze, so the view follows them at most this often.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(300);

pub struct Animation {
    recording: Recording,
    steps_shown: f64,
    speed: f64,
    pub is_paused: bool,
    last_frame: Instant,
    last_followed: Instant,
    pub cell_to_follow: Option<Cell>,
}

enum Recording {
    /// The replay's maze changes as the steps are shown.
    Carving(Box<Replay>),
    /// The cells are in the order of the search, each with the step back towards the entry.
    Search(Vec<(Cell, Direction)>),
}

impl Animation {
    pub fn carving(replay: Replay) -> Self {
        Self::new(Recording::Carving(Box::new(replay)))
    }

    /// Returns `None` if the entry is not a corridor.
    pub fn searching(maze: &Maze, entry: Cell, exit: Option<Cell>) -> Option<Self> {
        let mut scratch = Scratch::new();
        let mut search = Search::new(maze, entry, &mut scratch).ok()?;
        let mut trail = Vec::new();
        while let Some(cell) = search.step(maze, &mut scratch) {
            trail.push((cell, search.distances(maze, &scratch).next_step(cell)?));
            if Some(cell) == exit {
                break;
            }
        }
        Some(Self::new(Recording::Search(trail)))
    }

    fn new(recording: Recording) -> Self {
        let now = Instant::now();
        Self {
            recording,
            steps_shown: 0.0,
            speed: 1.0,
            is_paused: false,
            last_frame: now,
            last_followed: now,
            cell_to_follow: None,
        }
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.last_frame = Instant::now();
    }

    pub fn multiply_speed(&mut self, factor: f64) {
        self.speed = (self.speed * factor).clamp(1.0 / 256.0, 16.0);
    }

    /// Applies the steps that are due. Returns `false` once the last step has had a frame.
    pub fn advance(&mut self) -> bool {
        let done = self.steps_shown as usize;
        let steps = match &self.recording {
            Recording::Carving(replay) => replay.steps.len(),
            Recording::Search(trail) => trail.len(),
        };
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        if done == steps {
            return false;
        }
        let share = elapsed.div_duration_f64((STEP_TIME * steps as u32).min(MAX_DURATION));
        self.steps_shown = (self.steps_shown + share * self.speed * steps as f64).min(steps as f64);

        let mut latest = None;
        match &mut self.recording {
            Recording::Carving(replay) => {
                for &(event, _) in &replay.steps[done..self.steps_shown as usize] {
                    latest = match event {
                        Event::Opened(cell, side) => {
                            replay.start.open_wall(cell, side).ok().map(|()| cell)
                        }
                        Event::Closed(cell, side) => {
                            replay.start.close_wall(cell, side).ok().map(|()| cell)
                        }
                        _ => latest,
                    };
                }
            }
            Recording::Search(trail) => {
                latest = trail[..self.steps_shown as usize].last().map(|&(cell, _)| cell)
            }
        }
        if latest.is_some()
            && (self.cell_to_follow.is_none() || self.last_followed.elapsed() >= FOLLOW_INTERVAL)
        {
            self.cell_to_follow = latest;
            self.last_followed = Instant::now();
        }
        true
    }

    pub fn is_search(&self) -> bool {
        matches!(self.recording, Recording::Search(_))
    }

    pub fn message(&self) -> String {
        let name = match &self.recording {
            Recording::Carving(replay) => replay
                .steps
                .get((self.steps_shown as usize).saturating_sub(1))
                .map_or("", |&(_, phase)| phase),
            Recording::Search(_) => "Searching",
        };
        match self.speed {
            _ if self.is_paused => format!("{name}, paused."),
            1.0 => format!("{name}..."),
            ..1.0 => format!("{name} at 1/{} speed...", 1.0 / self.speed),
            speed => format!("{name} at {speed}x speed..."),
        }
    }

    pub fn apply_to<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        match &self.recording {
            Recording::Carving(replay) => Scene { maze: &replay.start, path: &[], ..scene },
            Recording::Search(trail) => {
                Scene { trail: &trail[..self.steps_shown as usize], path: &[], ..scene }
            }
        }
    }
}
