//! Lists the cases to try.
//!
//! The mazes are kept near 20x15 cells, because many programs animate each step.

use mazegen::{Cell, SeedRng};

use super::case::{Argument, Case, Excuse, Wanted};
use super::problem::SeedProblem;
use super::setup::{Ends, Setup, USUAL_SIZE, below, needs_forty_two};
use super::{ConfigText, Tester, menu, project};

pub const RANDOM_CASES: usize = 100;
pub const RANDOM_CASES_IF_SLOW: usize = 10;

/// Each size is tried once, and the kinds take turns.
const SIZES: [(&str, (u8, u8)); 11] = [
    ("odd sides", (21, 15)),
    ("odd sides", (21, 17)),
    ("even sides", (22, 16)),
    ("even sides", (20, 16)),
    ("wide", (26, 15)),
    ("tall", (20, 23)),
    ("small", (11, 9)),
    ("too small for the 42", (6, 6)),
    ("too small for the 42", (5, 4)),
    ("too low for the 42", (30, 4)),
    ("too narrow for the 42", (4, 20)),
];
/// A recursive search goes deeper than Python's limit of 1,000 calls at this size.
const LARGE_SIZE: (u8, u8) = (50, 50);

pub struct Step {
    pub name: String,
    pub is_random: bool,
    pub(super) action: Action,
}

pub enum Action {
    Run(Case),
    /// The ends are chosen in the maze that the program makes of this case, which has this setup.
    MoveEnds(Case, Setup, Ends),
    /// The files of the two configurations are compared, and can show this problem.
    CompareSeeds([ConfigText; 2], SeedProblem),
    /// The exit of `bad` is that of `good`, with x and y swapped.
    SwappedExit {
        bad: Case,
        good: Case,
    },
    Menu(menu::Check),
    Project(project::Check),
}

impl Step {
    pub fn is_of_menu(&self) -> bool {
        matches!(self.action, Action::Menu(_))
    }

    pub fn needs_program(&self) -> bool {
        !matches!(self.action, Action::Project(_))
    }
}

impl Tester {
    pub fn schedule(&self, random_cases: usize) -> Vec<Step> {
        let mut rng = SeedRng::new(self.options.seed);
        let usual = [true, false].map(|is_perfect| Setup::new(USUAL_SIZE, is_perfect, &mut rng));
        let mut schedule = Schedule {
            steps: Vec::new(),
            theirs: self.own_config.settings(),
            seed_key: self.seed_key.as_deref(),
        };
        schedule.add_own_config(&self.own_config);
        usual.into_iter().for_each(|setup| schedule.add_usual_size(setup));
        for ((name, size), is_perfect) in SIZES.into_iter().zip([true, false].into_iter().cycle()) {
            schedule.add_plain(name, Setup::new(size, is_perfect, &mut rng));
        }
        // These differ from the baseline in one thing each, so a refusal must be about that thing.
        schedule.add_special_cases(Setup::of_baseline(self.options.seed));
        schedule.add_bad_cases(Setup::of_baseline(self.options.seed));
        for (name, check) in menu::CHECKS {
            schedule.add_named(format!("menu: {name}"), Action::Menu(check));
        }
        for (name, check) in project::CHECKS.into_iter().filter(|_| self.is_project()) {
            schedule.add_named(format!("project: {name}"), Action::Project(check));
        }
        // The random cases draw their numbers last, so that `--runs` changes no other case.
        let fixed = schedule.steps.len();
        (1..=random_cases).for_each(|number| schedule.add_random(number, &mut rng));
        schedule.steps[fixed..].iter_mut().for_each(|step| step.is_random = true);
        schedule.steps
    }
}

struct Schedule<'a> {
    steps: Vec<Step>,
    theirs: ConfigText,
    seed_key: Option<&'a str>,
}

impl Schedule<'_> {
    fn config(&self, setup: Setup) -> ConfigText {
        setup.write_into(&self.theirs, self.seed_key)
    }

    fn case(&self, setup: Setup) -> Case {
        match needs_forty_two(setup.width, setup.height) {
            true => Case::new(self.config(setup), Wanted::Maze),
            false => Case::excused(self.config(setup), Excuse::TooSmall),
        }
    }

    fn add_named(&mut self, name: String, action: Action) {
        self.steps.push(Step { name, is_random: false, action });
    }

    fn add(&mut self, name: &str, setup: Setup, action: Action) {
        let kind = if setup.is_perfect { "perfect" } else { "not perfect" };
        self.add_named(format!("{name} ({}x{}, {kind})", setup.width, setup.height), action);
    }

    fn add_plain(&mut self, name: &str, setup: Setup) {
        self.add(name, setup, Action::Run(self.case(setup)));
    }

    fn add_with_ends(&mut self, name: &str, setup: Setup, ends: Ends) {
        self.add(name, setup, Action::MoveEnds(self.case(setup), setup, ends));
    }

    fn add_seeds(&mut self, name: &str, setup: Setup, seeds: [usize; 2], problem: SeedProblem) {
        let configs = seeds.map(|seed| self.config(Setup { seed, ..setup }));
        self.add(name, setup, Action::CompareSeeds(configs, problem));
    }

    fn add_own_config(&mut self, whole: &ConfigText) {
        let is_good = whole.asked().is_some_and(|asked| {
            let (width, height) = (asked.width.value, asked.height.value);
            // An end that is not on the border may lie on their "42".
            let is_on_border = |&Cell { x, y }: &Cell| {
                x < width && y < height && (x == 0 || y == 0 || x == width - 1 || y == height - 1)
            };
            let [entry, exit] = ["ENTRY", "EXIT"].map(|key| whole.cell(key).filter(is_on_border));
            entry.is_some() && exit.is_some() && entry != exit && needs_forty_two(width, height)
        });
        let wanted = if is_good { Wanted::Maze } else { Wanted::MazeOrRefusal(Excuse::OwnConfig) };
        self.add_named("your configuration".into(), Action::Run(Case::new(whole.clone(), wanted)));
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

    fn add_special_cases(&mut self, setup: Setup) {
        self.add_seeds("the seed 0 twice", setup, [0, 0], SeedProblem::ZeroNotRepeated);
        let usual = self.config(setup);
        let unseeded = usual.clone().without_seed(self.seed_key, &self.theirs);
        let compare = Action::CompareSeeds([unseeded.clone(), unseeded], SeedProblem::NotRandom);
        self.add("no seed", setup, compare);
        self.add_with_ends("ENTRY on the 42", setup, Ends::EntryOnFortyTwo);
        self.add_with_ends("EXIT on the 42", setup, Ends::ExitOnFortyTwo);

        let good = || usual.clone();
        let commented = good().with_line("# A comment").with_line("# WIDTH=17");
        let renamed = Case::excused(good(), Excuse::OtherName);
        let output = std::path::Path::new(usual.value("OUTPUT_FILE").unwrap_or_default());
        let other_output = output.with_file_name("othermaze.txt");
        let in_missing_folder = good().with("OUTPUT_FILE", "nosuchfolder/maze.txt");
        for (name, case) in [
            ("comment lines", Case::new(commented, Wanted::Maze)),
            ("keys in lower case", Case::excused(good().with_lower_case_keys(), Excuse::LowerCase)),
            ("another file name", Case { argument: Argument::OtherName, ..renamed }),
            (
                "another OUTPUT_FILE",
                Case::new(good().with("OUTPUT_FILE", other_output.display()), Wanted::Maze),
            ),
            (
                "OUTPUT_FILE in a missing folder",
                Case::excused(in_missing_folder, Excuse::MissingFolder),
            ),
        ] {
            self.add(name, setup, Action::Run(case));
        }
        let large = Setup::new(LARGE_SIZE, true, &mut SeedRng::new(setup.seed as u64));
        self.add("large", large, Action::Run(Case::excused(self.config(large), Excuse::Large)));
    }

    /// Every fourth case has its ends inside.
    fn add_random(&mut self, number: usize, rng: &mut SeedRng) {
        let size = (10 + below(rng, 17) as u8, 8 + below(rng, 13) as u8);
        let setup = Setup::new(size, below(rng, 2) == 0, rng);
        let (corners, first) = (setup.corners(), below(rng, 4));
        let (entry, exit) = (corners[first], corners[(first + 1 + below(rng, 3)) % 4]);
        let (name, setup) = (format!("random {number}"), Setup { entry, exit, ..setup });
        match number % 4 {
            0 => self.add_with_ends(&name, setup, Ends::Inside),
            _ => self.add_plain(&name, setup),
        }
    }

    fn add_bad_cases(&mut self, setup: Setup) {
        let usual = self.config(setup);
        let (good, bad) = (|| usual.clone(), |config| Case::new(config, Wanted::Refusal));
        for key in ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"] {
            self.add_named(format!("{key} is missing"), Action::Run(bad(good().without(key))));
        }
        for (name, config) in [
            ("a line has no =", good().with_line("HELLO")),
            ("WIDTH is 0", good().with("WIDTH", 0)),
            ("HEIGHT is negative", good().with("HEIGHT", -5)),
            ("WIDTH is not a number", good().with("WIDTH", "abc")),
            ("EXIT is right of the grid", good().with_cell("EXIT", setup.width, 0)),
            ("ENTRY is below the grid", good().with_cell("ENTRY", 0, setup.height)),
            ("ENTRY is left of the grid", good().with_cell("ENTRY", -1, 0)),
            ("ENTRY and EXIT are equal", good().with_cell("EXIT", 0, 0)),
            ("ENTRY has letters", good().with_cell("ENTRY", "a", "b")),
            ("ENTRY has one number", good().with("ENTRY", 5)),
            ("EXIT has three numbers", good().with_cell("EXIT", setup.exit.x, "1,1")),
            ("PERFECT is neither True nor False", good().with("PERFECT", "maybe")),
            ("the file is empty", ConfigText::new("")),
        ] {
            self.add_named(name.to_owned(), Action::Run(bad(config)));
        }
        let [.., corner] = setup.corners();
        let swapped = Action::SwappedExit {
            bad: bad(good().with_cell("EXIT", corner.y, corner.x)),
            good: self.case(Setup { exit: corner, ..setup }),
        };
        self.add_named("EXIT is given as row,column".to_owned(), swapped);
        let missing = Case { argument: Argument::MissingFile, ..bad(good()) };
        self.add_named("the file does not exist".to_owned(), Action::Run(missing));
    }
}
