//! `--show` shows a maze file from any program.

use super::destinations::Destinations;
use super::{Presentation, WantedFiles, names};
use crate::check::{Demands, Judgement};
use crate::io::{Input, Result};
use crate::model::{Design, Shown, Solved};

pub struct Show {
    pub file: Input,
    pub demands: Demands,
    /// The demands were read from this configuration, so no output may overwrite it.
    pub against: Option<Input>,
    pub files: WantedFiles,
    pub presentation: Presentation,
}

impl Show {
    pub(super) fn run(self) -> Result<()> {
        names::check(&self.files, true, false)?;
        let file_name = self.file.name();
        let judgement = Judgement::read(&self.file, &self.demands)
            .map_err(|error| error.failure(&file_name))?;
        let marks = judgement.marks();
        let Judgement { maze, route, verdict, faults, notes, .. } = judgement;
        let advice = notes.iter().filter(|note| note.is_advice());
        let notices: Vec<_> = advice.map(|note| format!("Warning: {file_name}: {note}")).collect();
        let design = if marks.is_faulty { Design::default() } else { Design::guess(&maze) };
        let warning = |problem: &str| format!("Warning: {file_name}: {problem}");
        let mut warnings: Vec<_> = faults.iter().map(|fault| warning(&fault.problem())).collect();
        if !route.arrives && route.shortest.is_some() {
            warnings.push(warning("the path that can be shown is a shortest one, not the file's"));
        }
        let path = if route.arrives { route.walked } else { route.shortest.unwrap_or_default() };
        let solved = Solved { maze, entry: route.entry, exit: route.exit, path };
        let mut shown = Shown {
            solved,
            file_name,
            is_on_stdout: false,
            verdict,
            origin: None,
            warnings,
            faults,
            marks,
        };

        let inputs: Vec<_> = [self.file].into_iter().chain(self.against).collect();
        Destinations::new(&self.files, &inputs)?.write(&mut shown, &design)?;
        let notices = [notices, self.files.flag_warnings].concat();
        self.presentation.present(shown, None, notices, inputs.contains(&Input::Stdin))
    }
}
