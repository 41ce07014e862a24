//! `--keep` saves the files that show a cause of failure.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::check::Rules;
use crate::formats::config::{Config, Overrides};
use crate::io::{Failure, Output, Result, escape, write_all};
use crate::model::Rule;
use crate::tester::{Cause, ConfigText, RuleName};

pub struct Keeper {
    folder: PathBuf,
    command: Vec<String>,
    rules: Rules,
}

impl Keeper {
    /// Makes the folder now, so that a bad name is refused before the test and not after it.
    pub fn new(folder: &Path, command: &[OsString], rules: Rules) -> Result<Self> {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::in_file(folder, format!("cannot be made: {error}")))?;
        let command = command.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        Ok(Self { folder: folder.to_owned(), command, rules })
    }

    /// Returns the lines for the report, with the commands that repeat the failure and show its maze.
    pub fn save(&self, Cause { example, problem, .. }: &Cause<'_>) -> Result<Vec<String>> {
        let Some(config) = example.config.as_ref().map(ConfigText::text) else {
            return Ok(Vec::new());
        };
        let [config_path, maze_path] = self.free_paths(problem.rule());
        let [config_output, maze_output] =
            [&config_path, &maze_path].map(|path| Output::file(path));
        let maze = example.file.clone().map(|bytes| (&maze_output, bytes));
        write_all(&Vec::from_iter([(&config_output, config.into())].into_iter().chain(maze)))?;

        let [config_path, maze_path] =
            [config_path, maze_path].map(|path| path.display().to_string());
        let words = self.command.iter().chain([&config_path]).map(String::as_str);
        let mut lines = vec![format!("repeat: {}", shell_line(words))];
        if example.file.is_some() {
            let mut show = vec!["a_maze_ing", "--show"];
            show.extend(
                matches!(problem.rule(), RuleName::File(Rule::Format | Rule::Pattern))
                    .then_some("--strict"),
            );
            if self.rules == Rules::Classic {
                show.extend(["--rules", "classic"]);
            }
            if Config::parse(Some(config), Overrides::default()).is_ok() {
                show.extend(["--against", &config_path]);
            } else if problem.rule() == RuleName::File(Rule::Loop) {
                show.extend(["--expect", "perfect"]);
            }
            show.push(&maze_path);
            lines.push(format!("show: {}", shell_line(show)));
        }
        Ok(lines)
    }

    /// What an earlier test kept is not overwritten.
    fn free_paths(&self, rule: RuleName) -> [PathBuf; 2] {
        let paths = |number: u32| {
            ["config", "maze"].map(|part| self.folder.join(format!("{rule}-{number}-{part}.txt")))
        };
        let is_taken = |number| paths(number).iter().any(|path| fs::symlink_metadata(path).is_ok());
        paths((1..).take_while(|&number| is_taken(number)).count() as u32 + 1)
    }
}

pub(super) fn shell_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    // Only a NUL cannot be quoted, and no argument holds one.
    escape(&shlex::try_join(words).unwrap_or_default(), usize::MAX)
}
