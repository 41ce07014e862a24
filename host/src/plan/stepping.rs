//! Running the core's generators, and recording their steps for a replay.

use mazegen::{ArcadeGenerator, Event, GenerateError, Generator, Phase};
use mazegen::{Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
use mazegen::{MAX_SIDE, Maze, Scratch, SeedRng};

use super::Layout;
use crate::formats::config::{Algorithm, Method};
use crate::model::{Replay, Seed};

pub fn generate(
    method: Method,
    layout: &Layout,
    seed: Seed,
    replay: Option<&mut Replay>,
) -> Result<Maze, GenerateError> {
    let rng = SeedRng::new(seed.bits());
    match method {
        Method::Carved(Algorithm::Backtracker) => carve(Backtracker, layout, rng, replay),
        Method::Carved(Algorithm::Prim) => carve(Prim, layout, rng, replay),
        Method::Carved(Algorithm::Kruskal) => {
            let mut buffer = vec![0; Kruskal::buffer_len(MAX_SIDE, MAX_SIDE)];
            carve(Kruskal::new(&mut buffer), layout, rng, replay)
        }
        Method::Carved(Algorithm::Wilson) => carve(Wilson, layout, rng, replay),
        Method::Carved(Algorithm::HuntAndKill) => carve(HuntAndKill, layout, rng, replay),
        Method::Arcade => {
            let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
            let mut generator =
                ArcadeGenerator::new(&mut maze, layout.arcade(), rng, &mut scratch)?;
            Ok(finish(maze, replay, |maze| Some((generator.step(maze)?, "Building"))))
        }
    }
}

fn carve(
    algorithm: impl mazegen::Algorithm,
    layout: &Layout,
    rng: SeedRng,
    replay: Option<&mut Replay>,
) -> Result<Maze, GenerateError> {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut generator = Generator::new(&mut maze, layout.settings(), algorithm, rng, &mut scratch)?;
    Ok(finish(maze, replay, |maze| {
        let phase = if generator.phase() == Phase::Carving { "Carving" } else { "Braiding" };
        Some((generator.step(maze, &mut scratch)?, phase))
    }))
}

fn finish(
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
