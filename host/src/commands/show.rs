//! `--show`: looking at anyone's maze file.

use std::path::Path;

use super::destinations::Destinations;
use super::{Criteria, Extras, Presentation};
use crate::check::{Fault, Judgement};
use crate::formats::maze_file::Solved;
use crate::io::{Input, Result};
use crate::render::FaultMarks;
use crate::ui::Shown;

pub struct Show {
    pub file: Input,
    pub criteria: Criteria,
    pub extras: Extras,
    pub presentation: Presentation,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        let file_name = self.file.name();
        let judgement = Judgement::read(&self.file, &self.criteria.demands()?)
            .map_err(|error| error.failure(&file_name))?;
        let marks = FaultMarks::of(&judgement);
        let Judgement { maze, route, verdict, faults, .. } = judgement;
        let mut problems: Vec<_> = faults.iter().map(Fault::problem).collect();
        if !route.arrives && route.shortest.is_some() {
            problems
                .push("the path that can be shown is a shortest one, not the file's".to_owned());
        }
        let notices =
            problems.iter().map(|problem| format!("Warning: {file_name}: {problem}")).collect();
        let path = if route.arrives { route.walked } else { route.shortest.unwrap_or_default() };
        let solved = Solved { maze, entry: route.entry, exit: route.exit, path };
        let shown = Shown {
            solved,
            file_name,
            is_on_stdout: false,
            kind: verdict,
            origin: None,
            faults,
            marks,
        };

        let inputs: Vec<_> = [self.file].into_iter().chain(self.criteria.config).collect();
        Destinations::new(None, &self.extras, &|path: &Path| Ok(path.to_owned()), &inputs)?
            .write(&shown)?;
        self.presentation.present(shown, None, notices, inputs.contains(&Input::Stdin))
    }
}
