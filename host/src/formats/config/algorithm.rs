//! Choosing one of the core's algorithms by name.

use mazegen::{Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
use mazegen::{Event, GenerateError, Generator, MAX_SIDE, Maze, Scratch, SeedRng, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Algorithm {
    #[default]
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    HuntAndKill,
}

impl Algorithm {
    pub const ALL: [Self; 5] =
        [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson, Self::HuntAndKill];

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::HuntAndKill => "hunt-and-kill",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.to_lowercase().replace([' ', '-', '_', '\'', '’', '&'], "").as_str() {
            "backtracker"
            | "backtracking"
            | "backtrack"
            | "recursivebacktracker"
            | "recursivebacktracking" => Self::Backtracker,
            "dfs" | "depthfirst" | "depthfirstsearch" => Self::Backtracker,
            "prim" | "prims" => Self::Prim,
            "kruskal" | "kruskals" => Self::Kruskal,
            "wilson" | "wilsons" => Self::Wilson,
            "huntandkill" | "huntkill" => Self::HuntAndKill,
            _ => return None,
        })
    }

    /// Generates a maze, and tells `watch` of each step.
    pub fn generate(
        self,
        settings: Settings<'_>,
        seed: u64,
        watch: impl FnMut(Event),
    ) -> Result<Maze, GenerateError> {
        match self {
            Self::Backtracker => run(Backtracker, settings, seed, watch),
            Self::Prim => run(Prim, settings, seed, watch),
            Self::Kruskal => {
                let mut buffer = vec![0; Kruskal::buffer_len(MAX_SIDE, MAX_SIDE)];
                run(Kruskal::new(&mut buffer), settings, seed, watch)
            }
            Self::Wilson => run(Wilson, settings, seed, watch),
            Self::HuntAndKill => run(HuntAndKill, settings, seed, watch),
        }
    }
}

fn run(
    algorithm: impl mazegen::Algorithm,
    settings: Settings<'_>,
    seed: u64,
    mut watch: impl FnMut(Event),
) -> Result<Maze, GenerateError> {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut generator =
        Generator::new(&mut maze, settings, algorithm, SeedRng::new(seed), &mut scratch)?;
    while let Some(event) = generator.step(&mut maze, &mut scratch) {
        watch(event);
    }
    Ok(maze)
}
