//! Picking an easy, a medium or a hard maze. Seeds are a format: nothing here may change its
//! results.

use mazegen::SeedRng;
use mazegen::rand_core::Rng;

use crate::formats::config::Seed;
use crate::formats::design::Difficulty;
use crate::formats::maze_file::Solved;
use crate::io::Result;

/// How many mazes are made from one seed.
const CANDIDATES: usize = 64;

/// Ranks the candidates by their paths' steps and by their forks. Returns the seed of the one that
/// is nearest to the bottom, the middle or the top of both lists.
pub fn pick(wanted: Difficulty, seed: Seed, make: impl Fn(Seed) -> Result<Solved>) -> Result<Seed> {
    // Not `Seed::next`, with which the mazes of a batch would share their candidates.
    let mut rng = SeedRng::new(seed.bits());
    let seeds = [(); CANDIDATES].map(|()| Seed::from(rng.next_u64()));
    let measures: Vec<_> =
        seeds.iter().map(|&seed| Ok(measure(&make(seed)?))).collect::<Result<_>>()?;

    let target = match wanted {
        Difficulty::Easy => 0,
        Difficulty::Medium => CANDIDATES,
        Difficulty::Hard => 2 * CANDIDATES,
    };
    // Twice the rank, so that equal values can share the middle of their places.
    let rank = |index: usize, by: usize| -> usize {
        let own = measures[index][by];
        measures
            .iter()
            .map(|other| usize::from(other[by] < own) + usize::from(other[by] <= own))
            .sum()
    };
    let miss = |&index: &usize| -> usize {
        (0..2).map(|by| rank(index, by).abs_diff(target).pow(2)).sum()
    };
    Ok(seeds[(0..CANDIDATES).min_by_key(miss).unwrap_or_default()])
}

/// The path's steps, and its forks: the cells on it that have three or four open sides.
fn measure(Solved { maze, entry, path, .. }: &Solved) -> [usize; 2] {
    let mut cell = entry.unwrap_or_default();
    let mut forks = 0;
    for &step in path {
        forks += usize::from(maze.exits(cell).count() > 2);
        cell = cell.neighbor(step);
    }
    [path.len(), forks]
}
