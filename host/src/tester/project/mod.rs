//! Checks what the exercise demands besides the program. Nothing is installed or downloaded.

mod texts;
mod tools;

use std::path::Path;

use super::problem::{LICENSE, Problem};
use super::{Outcome, Tester};
use crate::check::Rules;
use crate::io::Result;

const MAKEFILES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];
const README: &str = "README.md";
const BUILD_FILES: [&str; 3] = ["pyproject.toml", "setup.py", "setup.cfg"];

#[derive(Clone, Copy)]
pub enum Check {
    Files,
    Makefile,
    Readme,
    Flake8,
    Mypy,
    Package,
}

pub const CHECKS: [(&str, Check); 6] = [
    ("its files", Check::Files),
    ("the Makefile", Check::Makefile),
    ("the README", Check::Readme),
    ("flake8", Check::Flake8),
    ("mypy", Check::Mypy),
    ("the package", Check::Package),
];

impl Tester {
    pub(super) fn check_project(&self, check: Check) -> Result<Outcome> {
        let folder = &self.program.folder;
        let makefile = MAKEFILES.iter().find(|name| folder.has(name)).map(|name| folder.read(name));
        let missing = |name| Outcome::failed([Problem::MissingFile(name)]);
        let ignored = folder.read(".gitignore");
        let excluded = &texts::not_linted(makefile.as_deref().unwrap_or_default(), &ignored);
        Ok(match check {
            Check::Files => Outcome::failed(self.missing_files().map(Problem::MissingFile)),
            Check::Makefile => makefile.as_deref().map_or(missing("Makefile"), texts::makefile),
            Check::Readme if folder.has(README) => texts::readme(&folder.read(README)),
            Check::Readme => missing(README),
            Check::Flake8 => tools::flake8(self, excluded)?,
            Check::Mypy => tools::mypy(self, excluded)?,
            Check::Package => match &Vec::from_iter(folder.files().filter(is_package))[..] {
                [] => missing("mazegen-*.whl or mazegen-*.tar.gz"),
                packages => tools::package(self, packages)?,
            },
        })
    }

    fn missing_files(&self) -> impl Iterator<Item = &'static str> {
        let folder = &self.program.folder;
        let is_build_file =
            |path: &Path| BUILD_FILES.iter().any(|name| path.to_string_lossy().ends_with(name));
        let is_config = |path: &Path| {
            path.extension().is_none_or(|it| it != "py" && it != "md")
                && super::ConfigText::new(&folder.read(path)).value("WIDTH").is_some()
        };
        let has_config =
            folder.entries.contains_key(&self.config_name) || folder.files().any(is_config);
        let demands = [
            ("a default configuration", has_config),
            (".gitignore", folder.has(".gitignore")),
            ("pyproject.toml or setup.py", folder.files().any(is_build_file)),
            (LICENSE, folder.has(LICENSE) || self.options.rules == Rules::Classic),
        ];
        demands.into_iter().filter(|(_, is_met)| !is_met).map(|(name, _)| name)
    }
}

/// A build writes a package that is named `mazegen-x` as `mazegen_x`.
fn is_package(path: &&Path) -> bool {
    let name = path.to_string_lossy();
    (name.starts_with("mazegen-") || name.starts_with("mazegen_"))
        && (name.ends_with(".whl") || name.ends_with(".tar.gz"))
        && !name.contains('/')
}
