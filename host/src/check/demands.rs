//! What the user asks of a file, beyond being valid.

use clap::ValueEnum;
use mazegen::{Analysis, Kind, Pattern};

use super::JudgedPath;
use crate::formats::config::{EndChoice, ExpectedMaze};
use crate::formats::maze_file::{Form, MazeFile, Reason};
use crate::model::{Fault, FaultKind, Found, Rule};

/// What is asked of a maze that need not be perfect. `--help` shows the variants' comments.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Rules {
    /// A Pac-Man board, as in version 2.2 of the exercise
    Pacman,
    /// Any valid maze, as in versions 2.0 and 2.1
    Classic,
}

pub struct Demands {
    pub rules: Rules,
    pub kind: Option<Kind>,
    pub is_strict: bool,
    pub config: Option<ExpectedMaze>,
    /// These two replace the rules' own limits, so the verdict follows them.
    pub min_loops: u16,
    pub max_dead_ends: usize,
}

impl Default for Demands {
    fn default() -> Self {
        Self {
            rules: Rules::Pacman,
            kind: None,
            is_strict: false,
            config: None,
            min_loops: Analysis::MIN_LOOPS,
            max_dead_ends: Analysis::TOLERATED_DEAD_ENDS,
        }
    }
}

impl Demands {
    pub(super) fn wants_perfect(&self) -> bool {
        self.kind == Some(Kind::Perfect) || self.is_configured_as(Kind::Perfect)
    }

    /// A drawing comes from another kind of program, so it need not be a board.
    pub(super) fn rules_for(&self, file: &MazeFile) -> Rules {
        if file.form == Form::Drawing { Rules::Classic } else { self.rules }
    }

    /// Under the classic rules, `PERFECT=False` does not ask for a board.
    pub(super) fn wants_board(&self, file: &MazeFile) -> bool {
        self.kind == Some(Kind::PacMan)
            || self.rules_for(file) == Rules::Pacman && self.is_configured_as(Kind::PacMan)
    }

    pub(super) fn expects_forty_two(&self) -> bool {
        self.config.as_ref().is_none_or(|config| config.has_forty_two)
    }

    fn is_configured_as(&self, kind: Kind) -> bool {
        self.config.as_ref().is_some_and(|config| config.kind == kind)
    }

    /// Lists what `--strict` and `--against` find. A maze of the wrong kind has a fault of its walls.
    pub(super) fn faults(
        &self,
        file: &MazeFile,
        analysis: &Analysis,
        route: &JudgedPath,
    ) -> Vec<Fault> {
        let (width, height) = (file.maze.width(), file.maze.height());
        let mut faults = Vec::new();
        if self.is_strict {
            faults.extend(file.leniencies.iter().cloned().map(FaultKind::Leniency));
            let (closed, cells) = (analysis.closed_cells().count(), file.maze.cells().count());
            let needs_forty_two = file.form == Form::Hex
                && self.expects_forty_two()
                && Pattern::FORTY_TWO.fits(width, height);
            if needs_forty_two && (closed == 0 || 2 * closed >= cells) {
                faults.push(FaultKind::ClosedCells { closed, cells });
            }
        }
        let mut differs = |found, key, given: &str| {
            faults.push(FaultKind::NotAsConfigured { found, key, given: given.to_owned() });
        };
        if let Some(config) = &self.config {
            for (found, side, given) in [
                (Found::Width(width), width, &config.width),
                (Found::Height(height), height, &config.height),
            ] {
                if side != given.value {
                    differs(found, given.source.key, &given.source.text);
                }
            }
            // A corner that we chose says nothing about the program that wrote the file.
            let is_ours = |cell| {
                file.ends
                    .iter()
                    .flatten()
                    .any(|&(end, reason)| Some(end) == cell && reason == Reason::Corner)
            };
            for (end, cell, given) in
                [(Rule::Entry, route.entry, &config.entry), (Rule::Exit, route.exit, &config.exit)]
            {
                let is_elsewhere = matches!(given.value, EndChoice::At(at) if cell != Some(at));
                if is_elsewhere && !is_ours(cell) {
                    let found = cell.map_or(Found::EndOutside(end), |cell| Found::End(end, cell));
                    differs(found, given.source.key, &given.source.text);
                }
            }
        }
        faults.into_iter().map(Fault::from).collect()
    }
}
