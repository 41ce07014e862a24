//! Warnings about a configuration or a maze that can still be used.

use mazegen::{Cell, Pattern};

use super::Generation;
use crate::formats::config::{EndChoice, Given, PatternChoice};
use crate::io::{InputError, show_path};
use crate::model::{Seed, Solved};

/// A shape may lose this many cells as scraps without a warning.
const FEW_SCRAPS: usize = 4;

impl Generation {
    /// Whole lines for stderr.
    pub fn notices(&self) -> Vec<String> {
        let warning = |warning: &InputError| format!("Warning: {}", warning.in_file(&self.name()));
        let mut notices: Vec<_> = self.config.warnings.iter().map(warning).collect();
        let (width, height) = self.size();
        if self.config.pattern == PatternChoice::FortyTwo && !Pattern::FORTY_TWO.fits(width, height)
        {
            let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
            notices.push(format!(
                "Error: the maze is too small for the \"42\", which needs {width}x{height}; \
                 it is left out"
            ));
        }
        if let (Some(shape), Some(given)) = (&self.shape, &self.config.shape) {
            let name = show_path(&given.value);
            if shape.may_be_inverted {
                notices.push(format!(
                    "Warning: {name}: the drawing covers all four corners, so the maze fills its \
                     blank part; to fill the drawing, add a margin (in text, a line of dots above \
                     and below)"
                ));
            }
            if shape.scraps > FEW_SCRAPS {
                notices.push(format!(
                    "Warning: {name}: at {width}x{height}, {} cells are not joined to the rest of \
                     the shape, and are left out; enlarge the maze, or join the parts",
                    shape.scraps
                ));
            }
        }
        notices
    }

    /// Whole lines for stderr, about one maze.
    pub fn warnings(&self, solved: &Solved, seed: Seed) -> Vec<String> {
        let house = self.plan().ok().and_then(|plan| plan.design.house);
        let in_house = |(end, cell): (&Given<EndChoice>, Option<Cell>)| {
            let cell = cell.filter(|_| end.value.fixed_cell().is_none())?;
            house?.contains(cell).then(|| {
                let rest = format!("is {cell} with seed {seed}, inside the ghost house; choose a cell, or another seed");
                format!("Warning: {}", end.source.error(&rest).in_file(&self.name()))
            })
        };
        [(&self.config.entry, solved.entry), (&self.config.exit, solved.exit)]
            .into_iter()
            .filter_map(in_house)
            .collect()
    }
}
