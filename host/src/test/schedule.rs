//! Which configurations are tried.
//!
//! The mazes are kept near 20x15 cells, because many programs animate each step.

use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Maze, SeedRng};

use super::case::{Case, Wanted};
use super::{ConfigText, Outcome};
use crate::formats::maze_file::MazeFile;

const USUAL_SIZE: (u8, u8) = (20, 15);

/// Each is tried once, the kinds in turn.
const SIZES: [(&str, (u8, u8)); 11] = [
    ("odd sides", (17, 15)),
    ("odd sides", (19, 13)),
    ("even sides", (18, 14)),
    ("even sides", (16, 16)),
    ("wide", (25, 13)),
    ("tall", (15, 22)),
    ("small", (11, 9)),
    ("too small for the 42", (6, 6)),
    ("too small for the 42", (5, 4)),
    ("too low for the 42", (30, 4)),
    ("too narrow for the 42", (4, 20)),
];

pub struct Schedule {
    theirs: ConfigText,
    steps: Vec<Step>,
}

enum Step {
    Theirs,
    Good(String, Setup, Link),
    Bad(&'static str, Option<ConfigText>),
}

#[derive(Clone, Copy)]
struct Setup {
    width: u8,
    height: u8,
    entry: Cell,
    exit: Cell,
    is_perfect: bool,
    seed: usize,
}

/// What a case takes from the maze of an earlier step, which the number names.
#[derive(Clone, Copy)]
enum Link {
    None,
    SameSeed(usize),
    OtherSeed(usize),
    EndsInside(usize),
    EndsSideBySide(usize),
}

impl Schedule {
    pub fn new(theirs: ConfigText, seed: u64, random_cases: usize) -> Self {
        let mut rng = SeedRng::new(seed);
        let mut schedule = Self { theirs, steps: vec![Step::Theirs] };
        for is_perfect in [true, false] {
            schedule.add_usual_size(Setup::new(USUAL_SIZE, is_perfect, &mut rng));
        }
        for ((name, size), is_perfect) in SIZES.into_iter().zip([true, false].into_iter().cycle()) {
            schedule.add(name, Setup::new(size, is_perfect, &mut rng), Link::None);
        }
        // The fixed cases come first from the generator, so that `--runs` does not change them.
        for number in 1..=random_cases {
            schedule.add_random(number, &mut rng);
        }
        schedule.add_bad_cases();
        schedule
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The case of a step. `earlier` has an item for each step before it. `None` if it needs the
    /// maze of a step that gave none.
    pub fn case(&self, earlier: &[Option<Outcome>]) -> Option<Case> {
        let (name, setup, link) = match &self.steps[earlier.len()] {
            Step::Theirs => return Some(self.their_case()),
            Step::Bad(name, config) => {
                let name = (*name).to_owned();
                let config = config.clone();
                return Some(Case { name, config, wanted: Wanted::Refusal });
            }
            Step::Good(name, setup, link) => (name, *setup, *link),
        };
        let file_of = |step: usize| earlier[step].as_ref().and_then(|outcome| outcome.file.clone());
        let with_ends = |step, are_adjacent| {
            let maze = MazeFile::parse(&file_of(step)?).ok()?.maze;
            setup.with_inner_ends(&maze, are_adjacent)
        };
        let (setup, wanted) = match link {
            Link::None => (setup, Wanted::Maze),
            Link::SameSeed(step) => (setup, Wanted::SameFile(file_of(step)?)),
            Link::OtherSeed(step) => (setup, Wanted::OtherFile(file_of(step)?)),
            Link::EndsInside(step) => (with_ends(step, false)?, Wanted::Maze),
            Link::EndsSideBySide(step) => (with_ends(step, true)?, Wanted::Maze),
        };
        let kind = if setup.is_perfect { "perfect" } else { "not perfect" };
        Some(Case {
            name: format!("{name} ({}x{}, {kind})", setup.width, setup.height),
            config: Some(setup.write_into(&self.theirs)),
            wanted,
        })
    }

    fn their_case(&self) -> Case {
        let is_good = self.theirs.asked().is_some_and(|asked| {
            let (width, height) = (asked.width.value, asked.height.value);
            // An end that is not on the border may lie on their "42".
            let is_on_border = |&Cell { x, y }: &Cell| {
                x < width && y < height && (x == 0 || y == 0 || x == width - 1 || y == height - 1)
            };
            let [entry, exit] =
                ["ENTRY", "EXIT"].map(|key| self.theirs.cell(key).filter(is_on_border));
            entry.is_some() && exit.is_some() && entry != exit
        });
        Case {
            name: "your configuration".to_owned(),
            config: Some(self.theirs.clone()),
            wanted: if is_good { Wanted::Maze } else { Wanted::MazeOrMessage },
        }
    }

    /// Returns the step's number.
    fn add(&mut self, name: &str, setup: Setup, link: Link) -> usize {
        self.steps.push(Step::Good(name.to_owned(), setup, link));
        self.steps.len() - 1
    }

    fn add_usual_size(&mut self, setup: Setup) {
        let first = self.add("usual size", setup, Link::None);
        let [top_left, top_right, bottom_left, bottom_right] = setup.corners();
        let (entry, exit) =
            if setup.is_perfect { (bottom_left, top_right) } else { (bottom_right, top_left) };
        self.add("ends in other corners", Setup { entry, exit, ..setup }, Link::None);
        self.add("ends inside", setup, Link::EndsInside(first));
        self.add("ends side by side", setup, Link::EndsSideBySide(first));
        if self.theirs.value("SEED").is_some() {
            self.add("the same seed again", setup, Link::SameSeed(first));
            self.add(
                "another seed",
                Setup { seed: setup.seed + 1, ..setup },
                Link::OtherSeed(first),
            );
        }
    }

    /// Every other one moves the ends of the one before to the inside.
    fn add_random(&mut self, number: usize, rng: &mut SeedRng) {
        let name = format!("random {number}");
        if let Some(&Step::Good(_, setup, _)) =
            self.steps.last().filter(|_| number.is_multiple_of(2))
        {
            self.add(&name, setup, Link::EndsInside(self.steps.len() - 1));
            return;
        }
        let size = (5 + below(rng, 21) as u8, 5 + below(rng, 16) as u8);
        let setup = Setup::new(size, below(rng, 2) == 0, rng);
        let corners = setup.corners();
        let first = below(rng, 4);
        let (entry, exit) = (corners[first], corners[(first + 1 + below(rng, 3)) % 4]);
        self.add(&name, Setup { entry, exit, ..setup }, Link::None);
    }

    /// `OUTPUT_FILE` is never the missing key: a program might then write the student's own file.
    fn add_bad_cases(&mut self) {
        let setup = Setup::new(USUAL_SIZE, true, &mut SeedRng::new(0));
        let good = || setup.write_into(&self.theirs);
        let bad = [
            ("WIDTH is missing", good().without("WIDTH")),
            ("EXIT is missing", good().without("EXIT")),
            ("a line has no =", good().with_line("HELLO")),
            ("WIDTH is 0", good().with("WIDTH", 0)),
            ("HEIGHT is negative", good().with("HEIGHT", -5)),
            ("WIDTH is not a number", good().with("WIDTH", "abc")),
            ("EXIT is right of the grid", good().with_cell("EXIT", setup.width, 0)),
            ("ENTRY is below the grid", good().with_cell("ENTRY", 0, setup.height)),
            ("ENTRY is left of the grid", good().with_cell("ENTRY", -1, 0)),
            ("ENTRY and EXIT are equal", good().with_cell("EXIT", 0, 0)),
            ("PERFECT is neither True nor False", good().with("PERFECT", "maybe")),
            ("the file is empty", ConfigText::new("")),
        ];
        self.steps.extend(bad.map(|(name, config)| Step::Bad(name, Some(config))));
        self.steps.push(Step::Bad("the file does not exist", None));
    }
}

impl Setup {
    /// The seed is small and positive, since some programs take no other.
    fn new((width, height): (u8, u8), is_perfect: bool, rng: &mut SeedRng) -> Self {
        let (entry, exit) = (Cell::new(0, 0), Cell::new(width - 1, height - 1));
        Self { width, height, entry, exit, is_perfect, seed: 1 + below(rng, 9000) }
    }

    fn corners(self) -> [Cell; 4] {
        let (right, bottom) = (self.width - 1, self.height - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Cell::new(x, y))
    }

    fn write_into(self, theirs: &ConfigText) -> ConfigText {
        let config = (theirs.clone().with("WIDTH", self.width).with("HEIGHT", self.height))
            .with_cell("ENTRY", self.entry.x, self.entry.y)
            .with_cell("EXIT", self.exit.x, self.exit.y)
            .with_perfect(self.is_perfect);
        if theirs.value("SEED").is_some() { config.with("SEED", self.seed) } else { config }
    }

    /// `maze` is what the program made of this setup, so it shows where their "42" is.
    fn with_inner_ends(self, maze: &Maze, are_adjacent: bool) -> Option<Self> {
        if (maze.width(), maze.height()) != (self.width, self.height) {
            return None;
        }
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

fn below(rng: &mut SeedRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}
