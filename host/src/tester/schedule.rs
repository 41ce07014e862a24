//! Lists the configurations to try.
//!
//! The mazes are kept near 20x15 cells, because many programs animate each step.

#[cfg(test)]
mod tests;

use mazegen::{Cell, SeedRng};

use super::ConfigText;
use super::case::{Case, Excuse, Wanted};
use super::key::Key;
use super::note::Skip;
use super::problem::SeedProblem;
use super::setup::{Ends, Setup, below, needs_forty_two};

const USUAL_SIZE: (u8, u8) = (20, 15);

/// Each size is tried once, and the kinds take turns.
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
/// A recursive search goes deeper than Python's limit of 1,000 calls at this size.
const LARGE_SIZE: (u8, u8) = (50, 50);

pub struct Schedule {
    /// The first step is the student's own configuration.
    pub steps: Vec<Step>,
    /// Every working program makes a maze of this configuration.
    pub usual: ConfigText,
    theirs: ConfigText,
}

pub struct Step {
    pub name: String,
    pub(super) task: Task,
    pub(super) groups: Vec<Group>,
}

pub enum Task {
    OwnConfig(Case),
    Run(Case),
    /// The case is the usual configuration with comments added.
    Comments(Case),
    /// The ends are chosen in the maze that the program makes of `config`.
    MoveEnds {
        setup: Setup,
        ends: Ends,
        config: ConfigText,
    },
    /// The case's file is compared with the one that the program makes of `earlier`.
    Compare {
        earlier: ConfigText,
        case: Case,
        problem: SeedProblem,
    },
    Menu {
        configs: [ConfigText; 2],
        keys: Vec<Key>,
    },
    Skip(Skip),
}

/// One bug can make a program hang in all cases of a group.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Group {
    Perfect,
    NotPerfect,
    Small,
    Bad,
}

impl Schedule {
    pub fn new(theirs: ConfigText, seed: u64, random_cases: usize, tries_menu: bool) -> Self {
        // The runner replaces this name with a free one.
        let theirs = theirs.with("OUTPUT_FILE", "maze.txt");
        let mut rng = SeedRng::new(seed);
        let usual = [true, false].map(|is_perfect| Setup::new(USUAL_SIZE, is_perfect, &mut rng));
        let mut schedule = Self { steps: Vec::new(), usual: usual[0].write_into(&theirs), theirs };
        schedule.add_own_config();
        usual.into_iter().for_each(|setup| schedule.add_usual_size(setup));
        for ((name, size), is_perfect) in SIZES.into_iter().zip([true, false].into_iter().cycle()) {
            schedule.add_plain(name, Setup::new(size, is_perfect, &mut rng));
        }
        schedule.add_special_cases(usual[0]);
        // The fixed cases come first from the generator, so that `--runs` does not change them.
        schedule.add_random(random_cases, &mut rng);
        schedule.add_bad_cases();
        if tries_menu {
            schedule.add_menu_cases();
        }
        schedule
    }

    fn add(&mut self, name: &str, setup: Setup, task: Task) {
        let (kind, group) = if setup.is_perfect {
            ("perfect", Group::Perfect)
        } else {
            ("not perfect", Group::NotPerfect)
        };
        let mut groups = vec![group];
        groups.extend((!needs_forty_two(setup.width, setup.height)).then_some(Group::Small));
        let name = format!("{name} ({}x{}, {kind})", setup.width, setup.height);
        self.steps.push(Step { name, task, groups });
    }

    fn add_plain(&mut self, name: &str, setup: Setup) {
        let is_small = !needs_forty_two(setup.width, setup.height);
        let wanted = if is_small { Wanted::MazeOrRefusal(Excuse::TooSmall) } else { Wanted::Maze };
        self.add(name, setup, Task::Run(Case::new(setup.write_into(&self.theirs), wanted)));
    }

    fn add_with_ends(&mut self, name: &str, setup: Setup, ends: Ends) {
        self.add(
            name,
            setup,
            Task::MoveEnds { setup, ends, config: setup.write_into(&self.theirs) },
        );
    }

    fn add_own_config(&mut self) {
        let is_good = self.theirs.asked().is_some_and(|asked| {
            let (width, height) = (asked.width.value, asked.height.value);
            // An end that is not on the border may lie on their "42".
            let is_on_border = |&Cell { x, y }: &Cell| {
                x < width && y < height && (x == 0 || y == 0 || x == width - 1 || y == height - 1)
            };
            let [entry, exit] =
                ["ENTRY", "EXIT"].map(|key| self.theirs.cell(key).filter(is_on_border));
            entry.is_some() && exit.is_some() && entry != exit && needs_forty_two(width, height)
        });
        let wanted = if is_good { Wanted::Maze } else { Wanted::MazeOrRefusal(Excuse::OwnConfig) };
        let task = Task::OwnConfig(Case::new(self.theirs.clone(), wanted));
        self.steps.push(Step { name: "your configuration".to_owned(), task, groups: Vec::new() });
    }

    fn add_usual_size(&mut self, setup: Setup) {
        self.add_plain("usual size", setup);
        let [top_left, top_right, bottom_left, bottom_right] = setup.corners();
        let (entry, exit) =
            if setup.is_perfect { (bottom_left, top_right) } else { (bottom_right, top_left) };
        self.add_plain("ends in other corners", Setup { entry, exit, ..setup });
        self.add_with_ends("ends inside", setup, Ends::Inside);
        self.add_with_ends("ends side by side", setup, Ends::SideBySide);
        let (seed, other) = (setup.seed, setup.seed + 1);
        self.add_seeds("the same seed again", setup, [seed, seed], SeedProblem::NotRepeated);
        self.add_seeds("another seed", setup, [seed, other], SeedProblem::NoEffect);
    }

    fn add_seeds(&mut self, name: &str, setup: Setup, seeds: [usize; 2], problem: SeedProblem) {
        let Some(seeded) = self.theirs.with_seed_key() else {
            return self.add(name, setup, Task::Skip(Skip::NoSeedKey));
        };
        let [earlier, config] = seeds.map(|seed| Setup { seed, ..setup }.write_into(&seeded));
        let is_sure = self.theirs.value("SEED").is_some() && seeds[1] != 0;
        let wanted = if is_sure { Wanted::Maze } else { Wanted::MazeOrRefusal(Excuse::Seed) };
        self.add(name, setup, Task::Compare { earlier, case: Case::new(config, wanted), problem });
    }

    fn add_special_cases(&mut self, setup: Setup) {
        let usual = self.usual.clone();
        let commented = usual.clone().with_line("# A comment").with_line("# WIDTH=17");
        self.add("comment lines", setup, Task::Comments(Case::new(commented, Wanted::Maze)));
        let lower_case = usual.clone().with_lower_case_keys();
        let case = Case::new(lower_case, Wanted::MazeOrRefusal(Excuse::LowerCase));
        self.add("keys in lower case", setup, Task::Run(case));
        self.add_seeds("the seed 0 twice", setup, [0, 0], SeedProblem::ZeroNotRepeated);
        let earlier = usual.clone().without("SEED");
        let case = Case::new(earlier.clone(), Wanted::MazeOrRefusal(Excuse::Seed));
        let compare = Task::Compare { earlier, case, problem: SeedProblem::NotRandom };
        let task =
            if self.theirs.may_have_other_seed() { Task::Skip(Skip::NoSeedKey) } else { compare };
        self.add("no seed", setup, task);
        self.add_with_ends("ENTRY on the 42", setup, Ends::EntryOnFortyTwo);
        self.add_with_ends("EXIT on the 42", setup, Ends::ExitOnFortyTwo);
        let case = Case::new(usual, Wanted::MazeOrRefusal(Excuse::MissingFolder));
        self.add("OUTPUT_FILE in a missing folder", setup, Task::Run(case));
        let large =
            Setup { seed: setup.seed, ..Setup::new(LARGE_SIZE, true, &mut SeedRng::new(0)) };
        let case = Case::new(large.write_into(&self.theirs), Wanted::MazeOrRefusal(Excuse::Large));
        self.add("large", large, Task::Run(case));
    }

    /// Every second case moves the ends of the one before it to the inside.
    fn add_random(&mut self, cases: usize, rng: &mut SeedRng) {
        for number in (1..=cases).step_by(2) {
            let size = (5 + below(rng, 21) as u8, 5 + below(rng, 16) as u8);
            let setup = Setup::new(size, below(rng, 2) == 0, rng);
            let corners = setup.corners();
            let first = below(rng, 4);
            let (entry, exit) = (corners[first], corners[(first + 1 + below(rng, 3)) % 4]);
            let setup = Setup { entry, exit, ..setup };
            self.add_plain(&format!("random {number}"), setup);
            if number < cases {
                self.add_with_ends(&format!("random {}", number + 1), setup, Ends::Inside);
            }
        }
    }

    /// Similar cases are kept apart, so that one bug does not time out in three of them in a row.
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
            ("HEIGHT is missing", good().without("HEIGHT")),
            ("ENTRY is left of the grid", good().with_cell("ENTRY", -1, 0)),
            ("ENTRY and EXIT are equal", good().with_cell("EXIT", 0, 0)),
            ("ENTRY is missing", good().without("ENTRY")),
            ("ENTRY has letters", good().with_cell("ENTRY", "a", "b")),
            ("ENTRY has one number", good().with("ENTRY", 5)),
            ("OUTPUT_FILE is missing", good().without("OUTPUT_FILE")),
            ("EXIT has three numbers", good().with_cell("EXIT", setup.exit.x, "1,1")),
            ("PERFECT is missing", good().without("PERFECT")),
            ("PERFECT is neither True nor False", good().with("PERFECT", "maybe")),
            ("the file is empty", ConfigText::new("")),
        ];
        let bad = bad.into_iter().map(|(name, config)| (name, Some(config)));
        self.steps.extend(bad.chain([("the file does not exist", None)]).map(|(name, config)| {
            let task = Task::Run(Case { config, wanted: Wanted::Refusal });
            Step { name: name.to_owned(), task, groups: vec![Group::Bad] }
        }));
    }

    fn add_menu_cases(&mut self) {
        let configs = [self.theirs.clone(), self.usual.clone()];
        let cases = [
            ("an empty line", vec![Key::Enter]),
            ("nonsense", vec![Key::Nonsense]),
            ("each digit", (0..=9).map(|digit| Key::Line(digit.to_string())).collect()),
            ("the end of input (Ctrl-D)", vec![Key::EndOfInput]),
            ("Ctrl-C", vec![Key::Interrupt]),
        ];
        self.steps.extend(cases.map(|(name, keys)| {
            let task = Task::Menu { configs: configs.clone(), keys };
            Step { name: format!("menu: {name}"), task, groups: Vec::new() }
        }));
    }
}
