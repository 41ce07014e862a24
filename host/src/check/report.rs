//! What `--check` prints for a file.

use std::path::Path;

use mazegen::Kind;
use serde_json::json;

use super::{Judgement, kind_name};
use crate::text::InputError;
use crate::words::{count, show_path};

pub struct Report<'a> {
    path: &'a Path,
    judgement: Result<Judgement, InputError>,
    expected: Option<Kind>,
}

impl<'a> Report<'a> {
    pub fn new(path: &'a Path, expected: Option<Kind>) -> Self {
        Self { path, judgement: Judgement::read(path), expected }
    }

    pub fn passes(&self) -> bool {
        let verdict = self.judgement.as_ref().ok().and_then(Judgement::verdict);
        verdict.is_some_and(|kind| self.expected.is_none_or(|expected| expected == kind))
    }

    pub fn text(&self) -> String {
        let judgement = match &self.judgement {
            Ok(judgement) => judgement,
            Err(error) => return format!("{}\n  verdict: unreadable\n", error.in_file(self.path)),
        };
        let Judgement {
            maze, footer, loops, real_dead_ends, enclosed_dead_ends, closed_cells, ..
        } = judgement;
        let mut lines = vec![
            show_path(self.path),
            format!("size: {}x{}", maze.width(), maze.height()),
            format!("loops: {loops}"),
            format!("dead ends: {real_dead_ends} real, {enclosed_dead_ends} enclosed"),
            format!("closed cells: {closed_cells}"),
            format!(
                "shortest path: {}",
                footer
                    .shortest
                    .as_ref()
                    .map_or("none".to_owned(), |path| count(path.len(), "step"))
            ),
        ];
        lines.extend(judgement.problems.iter().map(|problem| format!("problem: {problem}")));
        lines.extend(judgement.notes.iter().map(|note| format!("note: {note}")));
        lines.push(match judgement.verdict() {
            None => "verdict: invalid".to_owned(),
            kind if self.passes() => format!("verdict: {}", kind_name(kind)),
            kind => format!(
                "verdict: {}, but a {} was expected",
                kind_name(kind),
                kind_name(self.expected)
            ),
        });
        lines.join("\n  ") + "\n"
    }

    pub fn json(&self) -> String {
        let mut object = match &self.judgement {
            Err(error) => json!({ "verdict": "unreadable", "problems": [error.to_string()] }),
            Ok(judgement) => json!({
                "verdict": match judgement.verdict() {
                    Some(Kind::Perfect) => "perfect",
                    Some(_) => "pacman",
                    None => "invalid",
                },
                "problems": judgement.problems,
                "notes": judgement.notes,
                "width": judgement.maze.width(),
                "height": judgement.maze.height(),
                "loops": judgement.loops,
                "real_dead_ends": judgement.real_dead_ends,
                "enclosed_dead_ends": judgement.enclosed_dead_ends,
                "closed_cells": judgement.closed_cells,
                "shortest_path": judgement.footer.shortest.as_ref().map(Vec::len),
            }),
        };
        object["file"] = self.path.to_string_lossy().into();
        object["passed"] = self.passes().into();
        format!("{object}\n")
    }
}
