//! A setup holds the values that a case puts into the student's configuration.

use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Maze, SeedRng};

use super::ConfigText;

#[derive(Clone, Copy)]
pub struct Setup {
    pub width: u8,
    pub height: u8,
    pub entry: Cell,
    pub exit: Cell,
    pub is_perfect: bool,
    pub seed: usize,
}

/// These places for the ends depend on where the program puts its "42".
#[derive(Clone, Copy)]
pub enum Ends {
    Inside,
    SideBySide,
    EntryOnFortyTwo,
    ExitOnFortyTwo,
}

/// This is the size of the exercise's example.
pub const USUAL_SIZE: (u8, u8) = (20, 15);

/// A student's "42" may be larger than ours, so it is demanded only from the usual size up.
pub fn needs_forty_two(width: u8, height: u8) -> bool {
    width >= USUAL_SIZE.0 && height >= USUAL_SIZE.1
}

impl Setup {
    /// The seed is small and positive, since some programs take no other.
    pub fn new((width, height): (u8, u8), is_perfect: bool, rng: &mut SeedRng) -> Self {
        let (entry, exit) = (Cell::new(0, 0), Cell::new(width - 1, height - 1));
        Self { width, height, entry, exit, is_perfect, seed: 1 + below(rng, 9000) }
    }

    /// Its exit is also inside the grid for a program that swaps x and y.
    pub fn of_baseline(seed: u64) -> Self {
        let usual = Self::new(USUAL_SIZE, true, &mut SeedRng::new(seed));
        Self { exit: Cell::new(usual.exit.y, usual.exit.y), ..usual }
    }

    pub fn corners(self) -> [Cell; 4] {
        let (right, bottom) = (self.width - 1, self.height - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Cell::new(x, y))
    }

    pub fn write_into(self, theirs: &ConfigText, seed_key: Option<&str>) -> ConfigText {
        let config = (theirs.clone().with("WIDTH", self.width).with("HEIGHT", self.height))
            .with_cell("ENTRY", self.entry.x, self.entry.y)
            .with_cell("EXIT", self.exit.x, self.exit.y)
            .with_perfect(self.is_perfect);
        seed_key.into_iter().fold(config, |config, key| config.with(key, self.seed))
    }

    /// `maze` is what the program made of this setup, so it shows where its "42" is.
    pub fn with_ends(self, ends: Ends, maze: &Maze) -> Option<Self> {
        let is_free_to_take = |cell: &Cell| ![self.entry, self.exit].contains(cell);
        let mut closed =
            maze.cells().filter(|&cell| !maze.is_corridor(cell)).filter(is_free_to_take);
        match ends {
            Ends::Inside => self.with_inner_ends(maze, false),
            Ends::SideBySide => self.with_inner_ends(maze, true),
            Ends::EntryOnFortyTwo => Some(Self { entry: closed.next()?, ..self }),
            Ends::ExitOnFortyTwo => Some(Self { exit: closed.last()?, ..self }),
        }
    }

    fn with_inner_ends(self, maze: &Maze, are_adjacent: bool) -> Option<Self> {
        let (corridors, closed): (Vec<_>, Vec<_>) =
            maze.cells().partition(|&cell| maze.is_corridor(cell));
        // Some programs refuse an end anywhere in the rectangle around their "42".
        let is_among_closed = |cell: &Cell| {
            let spans = |along: fn(&Cell) -> u8| {
                closed.iter().any(|other| along(other) <= along(cell))
                    && closed.iter().any(|other| along(other) >= along(cell))
            };
            spans(|cell| cell.x) && spans(|cell| cell.y)
        };
        let is_inner =
            |cell: &Cell| Direction::ALL.iter().all(|&side| maze.contains(cell.neighbor(side)));
        let mut free: Vec<_> =
            corridors.into_iter().filter(|cell| !is_among_closed(cell)).collect();
        if free.iter().filter(|cell| is_inner(cell)).count() > 3 {
            free.retain(is_inner);
        }
        let suits = |(entry, exit): &(Cell, Cell)| {
            let distance = entry.x.abs_diff(exit.x) + entry.y.abs_diff(exit.y);
            if are_adjacent { distance == 1 } else { distance > 1 }
        };
        let pairs = free.iter().flat_map(|&entry| free.iter().map(move |&exit| (entry, exit)));
        let pairs: Vec<_> = pairs.filter(suits).collect();
        let mut rng = SeedRng::new(self.seed as u64);
        let &(entry, exit) = pairs.get(below(&mut rng, pairs.len().max(1)))?;
        Some(Self { entry, exit, ..self })
    }
}

pub fn below(rng: &mut SeedRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::maze_file::MazeFile;

    /// Only the closed cells matter. They are 2,1 and 3,2.
    fn setups(ends: Ends) -> impl Iterator<Item = Setup> {
        let maze = MazeFile::parse(b"000000\n00f000\n000f00\n000000\n000000\n").unwrap().maze;
        let setup = Setup::new((6, 5), true, &mut SeedRng::new(0));
        (0..50).map(move |seed| Setup { seed, ..setup }.with_ends(ends, &maze).unwrap())
    }

    #[test]
    fn inner_ends_avoid_the_border_and_the_rectangle_around_the_42() {
        for (ends, are_adjacent) in [(Ends::Inside, false), (Ends::SideBySide, true)] {
            for Setup { entry, exit, .. } in setups(ends) {
                let distance = entry.x.abs_diff(exit.x) + entry.y.abs_diff(exit.y);
                assert!(distance > 0 && (distance == 1) == are_adjacent);
                for Cell { x, y } in [entry, exit] {
                    assert!((1..=4).contains(&x) && (1..=3).contains(&y));
                    assert!(x == 1 || x == 4 || y == 3);
                }
            }
        }
    }

    #[test]
    fn an_end_on_the_42_is_on_a_closed_cell() {
        assert!(setups(Ends::EntryOnFortyTwo).all(|setup| setup.entry == Cell::new(2, 1)));
        assert!(setups(Ends::ExitOnFortyTwo).all(|setup| setup.exit == Cell::new(3, 2)));
    }
}
