//! What the user asks of a file, beyond being valid.

use clap::ValueEnum;
use mazegen::{Analysis, Kind, Pattern};

use super::Judgement;
use crate::formats::config::{Config, EndChoice, PatternChoice};
use crate::formats::maze_file::{Form, MazeFile};
use crate::io::quote;
use crate::model::{Fault, Rule};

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
    pub config: Option<Config>,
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

    /// Under the classic rules, `PERFECT=False` does not ask for a board.
    pub(super) fn wants_board(&self, rules: Rules) -> bool {
        self.kind == Some(Kind::PacMan)
            || rules == Rules::Pacman && self.is_configured_as(Kind::PacMan)
    }

    /// Not in a shape, where the cells outside it are closed too.
    pub(super) fn expects_forty_two(&self) -> bool {
        self.config.as_ref().is_none_or(|config| {
            config.pattern == PatternChoice::FortyTwo && config.shape.is_none()
        })
    }

    fn is_configured_as(&self, kind: Kind) -> bool {
        self.config.as_ref().is_some_and(|config| config.kind == kind)
    }

    /// What `--strict` and `--against` find.
    pub(super) fn faults(
        &self,
        judgement: &Judgement,
        file: &MazeFile,
        rules: Rules,
    ) -> Vec<Fault> {
        let mut faults = Vec::new();
        if self.is_strict {
            faults.extend(file.leniencies.iter().map(|&text| Fault::new(Rule::Format, text, [])));
            if file.form == Form::Hex && self.expects_forty_two() {
                faults.extend(pattern_fault(judgement));
            }
        }
        if let Some(config) = &self.config {
            faults.extend(differences(config, judgement, file.form));
            let found = match (judgement.loops > 0, config.kind == Kind::Perfect) {
                (true, true) => Some(("this maze has loops", "True")),
                (false, false) if rules == Rules::Pacman => {
                    Some(("this maze has no loop", "False"))
                }
                _ => None,
            };
            faults.extend(found.map(|(found, given)| differs(found, "PERFECT", given)));
        }
        faults
    }
}

fn pattern_fault(Judgement { maze, closed_cells: closed, .. }: &Judgement) -> Option<Fault> {
    let cells = maze.cells().count();
    let is_wrong = *closed == 0 || 2 * closed >= cells;
    (is_wrong && Pattern::FORTY_TWO.fits(maze.width(), maze.height())).then(|| {
        let message = format!(
            "{closed} of {cells} cells are closed; a \"42\" needs at least one, and under half"
        );
        Fault::new(Rule::Pattern, message, [])
    })
}

/// Where the size and the ends are not the configuration's.
fn differences(
    config: &Config,
    Judgement { maze, route, .. }: &Judgement,
    form: Form,
) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (name, side, given) in
        [("width", maze.width(), &config.width), ("height", maze.height(), &config.height)]
    {
        if side != given.value {
            let found = format!("the {name} is {side}");
            faults.push(differs(&found, given.source.key, &given.source.text));
        }
    }
    for (name, end, given) in
        [("entry", route.entry, &config.entry), ("exit", route.exit, &config.exit)]
    {
        // A packed level stores no ends.
        if form != Form::Packed && matches!(given.value, EndChoice::At(cell) if end != Some(cell)) {
            let place = end.map_or("not in the grid".to_owned(), |cell| cell.to_string());
            let found = format!("the {name} is {place}");
            faults.push(differs(&found, given.source.key, &given.source.text));
        }
    }
    faults
}

fn differs(found: &str, key: &str, given: &str) -> Fault {
    let message = format!("{found}, but the configuration has {key} {}", quote(given));
    Fault::new(Rule::Config, message, [])
}
