//! Prepares a test, and makes its first run. That run, the baseline, is the same whichever cases
//! are chosen. It shows which keys lead to a maze, and what the program prints without an error.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use itertools::Itertools;

use super::case::{Argument, Case, Wanted};
use super::config_text::is_seed;
use super::judge::is_sound;
use super::menu::Findings;
use super::running::{Ending, Folder, Inputs, Key, Program, Run};
use super::setup::Setup;
use super::{ConfigText, Outcome};
use crate::check::Rules;
use crate::io::Result;

/// A program that reads this many empty lines and still writes no maze wants something else.
const MOST_ENTERS: usize = 5;
/// A program that writes its first file in this time gets many random cases.
const QUICK: Duration = Duration::from_millis(1500);
const WINDOW_MODULES: [&str; 11] = [
    "mlx",
    "pygame",
    "tkinter",
    "turtle",
    "pyglet",
    "arcade",
    "pyray",
    "pyqt",
    "pyside",
    "kivy",
    "matplotlib",
];
pub const BASELINE_NAME: &str = "a first maze";
/// A program that writes this file has read the wrong configuration.
pub const DECOY_OUTPUT: &str = "unwanted.txt";

pub struct Options {
    pub command: Vec<OsString>,
    pub answers: Vec<String>,
    pub rules: Rules,
    pub timeout: Duration,
    pub seed: u64,
}

pub struct Tester {
    pub(super) program: Program,
    pub(super) options: Options,
    /// This is the student's whole file, with an `OUTPUT_FILE` that is inside the project.
    pub(super) own_config: ConfigText,
    pub(super) config_name: PathBuf,
    pub(super) output: PathBuf,
    /// The program's source imports a library for windows.
    pub(super) may_open_window: bool,
    /// The cases set the seed under this key.
    pub(super) seed_key: Option<String>,
    /// The configuration names that key and no rival, so a seed that does not work is a fault.
    pub(super) is_seed_key_sure: bool,
    /// This is the first run that gave a maze, with its configuration.
    pub(super) baseline: Option<(ConfigText, Run)>,
    pub(super) has_timed_out: AtomicBool,
    /// The menu is explored once, by the first case that needs it.
    pub(super) menu: (Mutex<()>, OnceLock<Findings>),
}

impl Tester {
    pub fn new(config: ConfigText, config_path: &Path, options: Options) -> Result<Self> {
        let folder = Folder::of(&options.command, config_path)?;
        let config_name = folder.name_of(config_path).unwrap_or("config.txt".into());
        let output = output_inside(&folder, config.value("OUTPUT_FILE").unwrap_or_default());
        let output = output.filter(|name| *name != config_name).unwrap_or("maze.txt".into());
        let seed_keys = config.own_keys().filter(|key| is_seed(key));
        let seed_keys = Vec::from_iter(seed_keys.unique_by(|key| key.to_ascii_uppercase()));
        let may_open_window = folder.has_python_line(|line| {
            let is_import = line.starts_with("import ") || line.starts_with("from ");
            is_import && WINDOW_MODULES.iter().any(|name| line.to_lowercase().contains(name))
        });
        let answers = options.answers.iter().cloned().map(Key::Text).collect();
        Ok(Self {
            program: Program { folder, command: options.command.clone(), answers },
            options,
            seed_key: Some(seed_keys.iter().exactly_one().unwrap_or(&"SEED").to_string()),
            is_seed_key_sure: seed_keys.len() == 1,
            own_config: config.with("OUTPUT_FILE", output.display()),
            config_name,
            output,
            may_open_window,
            baseline: None,
            has_timed_out: AtomicBool::new(false),
            menu: Default::default(),
        })
    }

    /// Looks for a configuration that gives a maze. If none does, there is nothing more to learn
    /// from the program, and the outcome of a plain one is returned.
    pub fn find_baseline(&mut self) -> Result<Option<Outcome>> {
        let setup = Setup::of_baseline(self.options.seed);
        let theirs = self.own_config.settings();
        let seeded = setup.write_into(&theirs, self.seed_key.as_deref());
        let mut reported = None;
        for (index, config) in [seeded, setup.write_into(&theirs, None), theirs].iter().enumerate()
        {
            let case = Case::new(config.clone(), Wanted::Maze);
            let run = self.run(&case)?;
            let has_exited = matches!(run.ending, Ending::Exited(_));
            if run.file.is_some() && (has_exited || !run.is_unfinished) {
                let has_key = self.seed_key.as_ref().is_some_and(|it| config.value(it).is_some());
                self.seed_key.take_if(|_| !has_key);
                self.baseline = Some((case.config, run));
                return Ok(None);
            }
            if index < 2 {
                reported = Some(self.outcome(&case, &run));
            }
            // Another configuration would only repeat a long wait.
            if matches!(run.ending, Ending::TimedOut | Ending::Stopped) {
                break;
            }
        }
        Ok(reported.map(|outcome| Outcome { name: BASELINE_NAME.to_owned(), ..outcome }))
    }

    pub fn is_quick(&self) -> bool {
        self.first_run().is_some_and(|run| run.time_to_file <= QUICK)
    }

    /// The exercise's other demands apply only to a folder with its main file.
    pub fn is_project(&self) -> bool {
        self.program.folder.has("a_maze_ing.py")
    }

    pub(super) fn lacks_screen(&self) -> bool {
        let has_display = std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
        self.may_open_window && cfg!(target_os = "linux") && !has_display
    }

    pub(super) fn first_run(&self) -> Option<&Run> {
        self.baseline.as_ref().map(|(_, run)| run)
    }

    pub(super) fn run(&self, case: &Case) -> Result<Run> {
        let is_sound = |bytes: &[u8]| case.is_bad() || is_sound(case, bytes, self.options.rules);
        self.program.run(&self.inputs(case), is_sound)
    }

    pub(super) fn inputs(&self, case: &Case) -> Inputs {
        let own_name = self.config_name.clone();
        let other_name = |stem: &str| {
            own_name.with_file_name(stem).with_extension(own_name.extension().unwrap_or_default())
        };
        let argument = match case.argument {
            Argument::OwnName => own_name.clone(),
            Argument::OtherName => other_name("otherconfig"),
            Argument::MissingFile => other_name("nosuchfile"),
        };
        let mut configs = Vec::new();
        if case.argument != Argument::OwnName {
            let decoy = case.config.clone().with("OUTPUT_FILE", DECOY_OUTPUT);
            configs.push((own_name, decoy.text().to_owned()));
        }
        if case.argument != Argument::MissingFile {
            configs.push((argument.clone(), case.config.text().to_owned()));
        }
        let output = case.config.value("OUTPUT_FILE").map_or(self.output.clone(), PathBuf::from);
        let enters = |run: &Run| run.keys.len().saturating_sub(self.options.answers.len());
        let likely_enters = self.first_run().map_or(MOST_ENTERS, enters);
        Inputs {
            configs,
            argument,
            output,
            timeout: self.options.timeout_of(case),
            likely_enters,
            // An error may be followed by a menu, which must get no more keys than a good run needs.
            most_enters: if case.expects_error() { likely_enters } else { MOST_ENTERS },
            is_thorough: self.baseline.is_none() || case.config == self.own_config,
        }
    }
}

impl Options {
    pub(super) fn timeout_of(&self, case: &Case) -> Duration {
        self.timeout.saturating_mul(if case.is_large() { 3 } else { 1 })
    }
}

/// Keeps the student's `OUTPUT_FILE` if its folder is in the copy, and otherwise its last part.
fn output_inside(folder: &Folder, output: &str) -> Option<PathBuf> {
    let name =
        PathBuf::from_iter(Path::new(output).components().filter(|it| *it != Component::CurDir));
    let parent = name.parent()?;
    let is_inside = parent.as_os_str().is_empty() || folder.entries.contains_key(parent);
    name.file_name().map(|last| if is_inside { name.clone() } else { last.into() })
}
