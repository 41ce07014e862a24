//! Replays. They work on copies, so the session's maze and its file stay as they are.

use std::time::{Duration, Instant};

use mazegen::{Cell, Direction, Event, Maze, Scratch, Search};

use crate::scene::Scene;

const STEP: Duration = Duration::from_millis(15);
/// A large maze takes several steps a frame rather than longer than this.
const LONGEST: Duration = Duration::from_secs(8);

pub struct Animation {
    started: Instant,
    steps_done: usize,
    film: Film,
}

enum Film {
    Carving {
        events: Vec<Event>,
        maze: Box<Maze>,
        tree_len: usize,
    },
    /// Each cell as the search reaches it, and the way back.
    Searching(Vec<(Cell, Direction)>),
}

impl Animation {
    pub fn carving(finished: &Maze, events: Vec<Event>) -> Self {
        let mut maze = Box::new(Maze::new());
        _ = maze.reset(finished.width(), finished.height());
        let tree_len = finished.cells().filter(|&cell| finished.is_corridor(cell)).count() - 1;
        Self::new(Film::Carving { events, maze, tree_len })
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
        Some(Self::new(Film::Searching(trail)))
    }

    fn new(film: Film) -> Self {
        Self { started: Instant::now(), steps_done: 0, film }
    }

    /// Catches up with the clock. Returns `false` once it has all been shown.
    pub fn advance(&mut self) -> bool {
        let steps = match &self.film {
            Film::Carving { events, .. } => events.len(),
            Film::Searching(trail) => trail.len(),
        };
        if self.steps_done == steps {
            return false;
        }
        let progress = self.started.elapsed().div_duration_f64((STEP * steps as u32).min(LONGEST));
        let due = steps.min((progress * steps as f64) as usize);
        if let Film::Carving { events, maze, .. } = &mut self.film {
            for event in &events[self.steps_done..due] {
                _ = match *event {
                    Event::Opened(cell, side) => maze.open_wall(cell, side),
                    Event::Closed(cell, side) => maze.close_wall(cell, side),
                    _ => Ok(()),
                };
            }
        }
        self.steps_done = due;
        true
    }

    pub fn is_search(&self) -> bool {
        matches!(self.film, Film::Searching(_))
    }

    pub fn name(&self) -> &'static str {
        match self.film {
            Film::Carving { tree_len, .. } if self.steps_done <= tree_len => "Carving",
            Film::Carving { .. } => "Braiding",
            Film::Searching(_) => "Searching",
        }
    }

    pub fn over<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        match &self.film {
            Film::Carving { maze, .. } => Scene { maze, path: &[], ..scene },
            Film::Searching(trail) => {
                Scene { trail: &trail[..self.steps_done], path: &[], ..scene }
            }
        }
    }
}
