//! Generating: carve a perfect maze and then, for a Pac-Man board, *braid* it: open its dead ends.

use core::fmt;

use rand_core::Rng;

use super::braid::Braider;
use super::carve::{Carver, Checked};
use crate::analysis::Kind;
use crate::generate::{Algorithm, Backtracker, Event, GenerateError, Phase, SeedRng, Settings};
use crate::grid::{Capacity, Full};
use crate::storage::{Border, Maze, Scratch};

/// Generates a maze a step at a time, with the same result as [`Maze::generate_with`].
///
/// It borrows neither the maze nor the scratch, so a game can keep all three from frame to frame,
/// and draw the maze between steps. Pass the same two to every call, and change no wall yourself.
///
/// If another job, such as a search, uses the scratch while the generator needs it, the generator
/// [gives up](Self::has_given_up) and empties the maze, so that the next search fails. To make the
/// next level during a game, give the generator a scratch of its own.
///
/// ```
/// use mazegen::{Event, Generator, Maze, Prim, Scratch, SeedRng, Settings};
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// let settings = Settings::new(8, 8);
/// let mut generator = Generator::new(&mut maze, settings, Prim, SeedRng::new(1), &mut scratch)?;
/// while let Some(event) = generator.step(&mut maze, &mut scratch) {
///     if let Event::Opened(cell, side) = event {
///         assert!(maze.is_open(cell, side)); // Redraw this wall.
///     }
/// }
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
pub struct Generator<'p, A: Algorithm = Backtracker, R = SeedRng, C: Capacity = Full> {
    settings: Settings<'p>,
    rng: R,
    carver: A::Carver<C>,
    /// Passages that the spanning tree still lacks.
    uncarved: usize,
    braider: Option<Braider<C>>,
    job: u32,
    has_given_up: bool,
}

impl<'p, A: Algorithm, R: Rng, C: Capacity> Generator<'p, A, R, C> {
    /// Checks the settings, and resets the maze to their size with every wall standing.
    ///
    /// # Errors
    /// If the settings are impossible. The maze is then unchanged.
    #[inline(always)]
    pub fn new(
        maze: &mut Maze<C, impl Border>,
        settings: Settings<'p>,
        algorithm: A,
        mut rng: R,
        scratch: &mut Scratch<C>,
    ) -> Result<Self, GenerateError> {
        let uncarved = usize::from(settings.survey(scratch)?.corridors) - 1;
        let carver = algorithm.start(Checked, &settings, &mut rng, scratch)?;
        scratch.start_job();
        maze.reset(settings.width, settings.height)?;
        let braider = (settings.kind == Kind::PacMan).then(|| Braider::new(settings.width));
        Ok(Self {
            settings,
            rng,
            carver,
            uncarved,
            braider,
            job: scratch.job(),
            has_given_up: false,
        })
    }

    /// Looks at one row of cells at most, and changes one wall at most.
    /// `None` when the maze is finished, or has been emptied.
    pub fn step(
        &mut self,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        if self.uncarved > 0 {
            let event = if self.is_disturbed(scratch) {
                None
            } else {
                self.carver.step(&self.settings, &mut self.rng, maze, scratch)
            };
            match event {
                Some(Event::Opened(..)) => self.uncarved -= 1,
                Some(_) => {}
                None => {
                    self.uncarved = 0;
                    self.braider = None;
                    self.has_given_up = true;
                    maze.clear();
                }
            }
            return event;
        }
        let event = self.braider.as_mut()?.step(&mut self.rng, maze);
        if event.is_none() {
            self.braider = None;
        }
        event
    }

    /// Runs all the remaining steps.
    #[inline(always)]
    pub fn finish(self, maze: &mut Maze<C, impl Border>, scratch: &mut Scratch<C>) {
        if self.is_disturbed(scratch) || self.run(maze, scratch).is_none() {
            maze.clear();
        }
    }

    fn is_disturbed(&self, scratch: &Scratch<C>) -> bool {
        A::Carver::<C>::USES_SCRATCH && self.uncarved > 0 && self.job != scratch.job()
    }

    /// `None` if the carver gave up.
    #[inline(always)]
    pub(super) fn run(
        self,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<()> {
        // As separate locals, the parts can live in registers.
        let Self { settings, mut rng, mut carver, uncarved, braider, .. } = self;
        drain(uncarved, || carver.step(&settings, &mut rng, maze, scratch))?;
        if let Some(braider) = braider {
            braider.finish(rng, maze);
        }
        Some(())
    }
}

/// Steps until this many walls have been opened. With the step inlined, the compiler leaves out the
/// work of building each event.
#[inline(always)]
fn drain(mut walls: usize, mut step: impl FnMut() -> Option<Event>) -> Option<()> {
    while walls > 0 {
        while !matches!(step()?, Event::Opened(..)) {}
        walls -= 1;
    }
    Some(())
}

impl<A: Algorithm, R, C: Capacity> Generator<'_, A, R, C> {
    /// The phase that the next step is part of.
    pub fn phase(&self) -> Phase {
        match (self.uncarved, &self.braider) {
            (1.., _) => Phase::Carving,
            (0, Some(_)) => Phase::Braiding,
            (0, None) => Phase::Done,
        }
    }

    /// Whether it stopped early and emptied the maze, because it was disturbed between steps. The
    /// phase is then [`Phase::Done`], and you must start again.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }
}

impl<A: Algorithm, R, C: Capacity> fmt::Debug for Generator<'_, A, R, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("settings", &self.settings)
            .field("phase", &self.phase())
            .finish_non_exhaustive()
    }
}
