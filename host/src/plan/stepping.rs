//! Running the core's generators, and recording their steps for a replay.

use mazegen::{Arcade, ArcadeGenerator, Event, GenerateError, Generator, Phase};
use mazegen::{Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
use mazegen::{MAX_SIDE, Maze, Scratch, SeedRng, Settings};

use crate::formats::config::Algorithm;
use crate::model::{Replay, Seed};

type Made = Result<Maze, GenerateError>;

pub fn carve(
    algorithm: Algorithm,
    settings: Settings<'_>,
    seed: Seed,
    replay: Option<&mut Replay>,
) -> Made {
    match algorithm {
        Algorithm::Backtracker => carve_with(Backtracker, settings, seed, replay),
        Algorithm::Prim => carve_with(Prim, settings, seed, replay),
        Algorithm::Kruskal => carve_with(
            Kruskal::new(&mut vec![0; Kruskal::buffer_len(MAX_SIDE, MAX_SIDE)]),
            settings,
            seed,
            replay,
        ),
        Algorithm::Wilson => carve_with(Wilson, settings, seed, replay),
        Algorithm::HuntAndKill => carve_with(HuntAndKill, settings, seed, replay),
    }
}

pub fn build(arcade: Arcade<'_>, seed: Seed, replay: Option<&mut Replay>) -> Made {
    let mut maze = Maze::new();
    let mut generator =
        ArcadeGenerator::new(&mut maze, arcade, SeedRng::new(seed.bits()), &mut Scratch::new())?;
    Ok(run(maze, replay, |maze| Some((generator.step(maze)?, "Building"))))
}

fn carve_with(
    algorithm: impl mazegen::Algorithm,
    settings: Settings<'_>,
    seed: Seed,
    replay: Option<&mut Replay>,
) -> Made {
    let mut maze = Maze::new();
    let mut scratch = Scratch::new();
    let mut generator =
        Generator::new(&mut maze, settings, algorithm, SeedRng::new(seed.bits()), &mut scratch)?;
    Ok(run(maze, replay, |maze| {
        let phase = if generator.phase() == Phase::Carving { "Carving" } else { "Braiding" };
        Some((generator.step(maze, &mut scratch)?, phase))
    }))
}

fn run(
    mut maze: Maze,
    replay: Option<&mut Replay>,
    mut step: impl FnMut(&mut Maze) -> Option<(Event, &'static str)>,
) -> Maze {
    let start = maze.clone();
    let changes = std::iter::from_fn(|| step(&mut maze))
        .filter(|(event, _)| !matches!(event, Event::Visited(_)));
    match replay {
        Some(replay) => *replay = Replay { start, steps: changes.collect() },
        None => changes.for_each(drop),
    }
    maze
}
