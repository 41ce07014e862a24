//! What the user asks of a file, beyond being valid.

use mazegen::{Analysis, Kind, Pattern};

use super::{Fault, Judgement, Rule, kind_name};
use crate::formats::config::{Config, EndChoice};
use crate::io::quote;

pub struct Demands {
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
            kind: None,
            is_strict: false,
            config: None,
            min_loops: Analysis::MIN_LOOPS,
            max_dead_ends: Analysis::TOLERATED_DEAD_ENDS,
        }
    }
}

impl Demands {
    pub(super) fn wants(&self, kind: Kind) -> bool {
        self.kind == Some(kind) || self.config.as_ref().is_some_and(|config| config.kind == kind)
    }

    /// What `--strict` and `--against` find.
    pub(super) fn faults(&self, judgement: &Judgement, leniencies: &[&str]) -> Vec<Fault> {
        let mut faults = Vec::new();
        let (width, height) = (judgement.maze.width(), judgement.maze.height());
        if self.is_strict {
            faults
                .extend(leniencies.iter().map(|&leniency| Fault::new(Rule::Format, leniency, [])));
            let (closed, cells) = (judgement.closed_cells, judgement.maze.cells().count());
            if Pattern::FORTY_TWO.fits(width, height) && (closed == 0 || 2 * closed >= cells) {
                let message = format!(
                    "{closed} of {cells} cells are closed; a pattern closes some, but under half"
                );
                faults.push(Fault::new(Rule::Pattern, message, []));
            }
        }
        let Some(config) = &self.config else { return faults };
        let mut differs = |found: String, key: &str, given: &str| {
            faults.push(Fault::new(
                Rule::Config,
                format!("{found}, but the configuration has {key} {}", quote(given)),
                [],
            ));
        };
        for (name, side, given) in
            [("width", width, &config.width), ("height", height, &config.height)]
        {
            if side != given.value {
                differs(format!("the {name} is {side}"), given.source.key, &given.source.text);
            }
        }
        for (name, end, given) in [
            ("entry", judgement.route.entry, &config.entry),
            ("exit", judgement.route.exit, &config.exit),
        ] {
            if matches!(given.value, EndChoice::At(cell) if end != Some(cell)) {
                differs(
                    format!(
                        "the {name} is {}",
                        end.map_or("not in the grid".to_owned(), |cell| cell.to_string())
                    ),
                    given.source.key,
                    &given.source.text,
                );
            }
        }
        if judgement.kind != config.kind {
            let given = if config.kind == Kind::Perfect { "True" } else { "False" };
            differs(
                format!("by its loops this is a {}", kind_name(Some(judgement.kind))),
                "PERFECT",
                given,
            );
        }
        faults
    }
}
