//! Replays. They work on copies, so the viewer's maze and its file stay as they are.

use std::time::{Duration, Instant};

use mazegen::{Cell, Direction, Event, Maze, Scratch, Search};

use crate::model::Replay;
use crate::render::Scene;

const STEP: Duration = Duration::from_millis(15);
/// A large maze takes several steps a frame rather than longer than this.
const LONGEST: Duration = Duration::from_secs(8);
/// Some algorithms work everywhere at once. The view follows them no faster than this.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(300);

pub struct Animation {
    subject: Subject,
    /// In steps, with the part of a step that is due.
    progress: f64,
    /// A power of two.
    speed: f64,
    pub is_paused: bool,
    last_frame: Instant,
    last_followed: Instant,
    /// Where the work is, for the view to follow.
    pub focus: Option<Cell>,
}

enum Subject {
    /// Its maze changes as the steps are shown.
    Making(Box<Replay>),
    /// Each cell as the search reaches it, and the way back.
    Search(Vec<(Cell, Direction)>),
}

impl Animation {
    pub fn making(replay: Replay) -> Self {
        Self::new(Subject::Making(Box::new(replay)))
    }

    /// `None` if the entry is no corridor.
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
        Some(Self::new(Subject::Search(trail)))
    }

    fn new(subject: Subject) -> Self {
        let now = Instant::now();
        Self {
            subject,
            progress: 0.0,
            speed: 1.0,
            is_paused: false,
            last_frame: now,
            last_followed: now,
            focus: None,
        }
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
        self.last_frame = Instant::now();
    }

    pub fn multiply_speed(&mut self, factor: f64) {
        self.speed = (self.speed * factor).clamp(1.0 / 256.0, 16.0);
    }

    /// Catches up with the clock. Returns `false` once it has all been shown.
    pub fn advance(&mut self) -> bool {
        let (done, steps) = match &self.subject {
            Subject::Making(replay) => (self.progress as usize, replay.steps.len()),
            Subject::Search(trail) => (self.progress as usize, trail.len()),
        };
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        if done == steps {
            return false;
        }
        let share = elapsed.div_duration_f64((STEP * steps as u32).min(LONGEST));
        self.progress = (self.progress + share * self.speed * steps as f64).min(steps as f64);

        let mut latest = None;
        match &mut self.subject {
            Subject::Making(replay) => {
                for &(event, _) in &replay.steps[done..self.progress as usize] {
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
            Subject::Search(trail) => {
                latest = trail[..self.progress as usize].last().map(|&(cell, _)| cell)
            }
        }
        if latest.is_some()
            && (self.focus.is_none() || self.last_followed.elapsed() >= FOLLOW_INTERVAL)
        {
            self.focus = latest;
            self.last_followed = Instant::now();
        }
        true
    }

    pub fn is_search(&self) -> bool {
        matches!(self.subject, Subject::Search(_))
    }

    pub fn message(&self) -> String {
        let name = match &self.subject {
            Subject::Making(replay) => replay
                .steps
                .get((self.progress as usize).saturating_sub(1))
                .map_or("", |&(_, phase)| phase),
            Subject::Search(_) => "Searching",
        };
        match self.speed {
            _ if self.is_paused => format!("{name}, paused."),
            1.0 => format!("{name}..."),
            ..1.0 => format!("{name} at 1/{} speed...", 1.0 / self.speed),
            speed => format!("{name} at {speed}x speed..."),
        }
    }

    pub fn over<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        match &self.subject {
            Subject::Making(replay) => Scene { maze: &replay.start, path: &[], ..scene },
            Subject::Search(trail) => {
                Scene { trail: &trail[..self.progress as usize], path: &[], ..scene }
            }
        }
    }
}
