//! Picking an easy, a medium or a hard maze. Users store seeds, so the results must never
//! change.

use mazegen::rand_core::Rng;
use mazegen::{Cell, SeedRng};

use crate::io::Result;
use crate::model::{Difficulty, Seed, Solved};

#[derive(Clone, Copy)]
pub struct Grading {
    /// This many mazes are made from one seed.
    pub candidates: usize,
    /// This counts the steps of a maze's path, and the places at which one can go wrong.
    pub measure: fn(&Solved) -> (usize, usize),
}

pub const GRADING: Grading = Grading { candidates: 64, measure: steps_and_forks };

/// These lists have an entry for each maze that is made from one seed.
pub struct Candidates {
    seeds: Vec<Seed>,
    steps: Vec<usize>,
    forks: Vec<usize>,
}

impl Candidates {
    pub fn new(
        seed: Seed,
        Grading { candidates, measure }: Grading,
        make: impl Fn(Seed) -> Result<Solved>,
    ) -> Result<Self> {
        // With `Seed::next`, the mazes of a batch would share their candidates.
        let mut rng = SeedRng::new(seed.bits());
        let seeds: Vec<_> = (0..candidates).map(|_| Seed::from(rng.next_u64())).collect();
        let (steps, forks) =
            seeds.iter().map(|&seed| Ok(measure(&make(seed)?))).collect::<Result<_>>()?;
        Ok(Self { seeds, steps, forks })
    }

    pub fn pick(&self, wanted: Difficulty) -> Seed {
        self.seeds[self.best(wanted)]
    }

    /// Returns the steps of the easy and of the hard maze, if the hard one is under a quarter longer.
    pub fn steps_if_alike(&self) -> Option<[usize; 2]> {
        let [easy, hard] =
            [Difficulty::Easy, Difficulty::Hard].map(|grade| self.steps[self.best(grade)]);
        (4 * hard < 5 * easy).then_some([easy, hard])
    }

    /// Ranks the candidates by both measures. Returns the index of the one that is nearest to the
    /// bottom, the middle or the top of both lists.
    fn best(&self, wanted: Difficulty) -> usize {
        let Self { seeds, steps, forks } = self;
        let target = match wanted {
            Difficulty::Easy => 0,
            Difficulty::Medium => seeds.len(),
            Difficulty::Hard => 2 * seeds.len(),
        };
        let miss = |values: &[usize], index| double_rank(values, index).abs_diff(target).pow(2);
        let best = (0..seeds.len()).min_by_key(|&index| miss(steps, index) + miss(forks, index));
        best.unwrap_or_default()
    }
}

/// Equal values share the average of their ranks. Doubling keeps that average a whole number.
fn double_rank(values: &[usize], index: usize) -> usize {
    let own = values[index];
    values.iter().map(|&other| usize::from(other < own) + usize::from(other <= own)).sum()
}

/// A fork is a cell on the path, other than the exit, that has three or four open sides.
fn steps_and_forks(solved: &Solved) -> (usize, usize) {
    let steps = solved.path.len();
    let is_fork = |&cell: &Cell| solved.maze.exits(cell).count() > 2;
    (steps, solved.path_cells().take(steps).filter(is_fork).count())
}
