//! What `--check` prints for a file.

use mazegen::Kind;
use serde_json::{Value, json};

use super::{Demands, Judgement, Note};
use crate::io::{Input, InputError, count, json_line};
use crate::model::{Fault, Rule, Verdict};

pub struct Report<'a> {
    input: &'a Input,
    judgement: Result<Judgement, InputError>,
    demands: &'a Demands,
}

impl<'a> Report<'a> {
    pub fn new(input: &'a Input, demands: &'a Demands) -> Self {
        Self { input, judgement: Judgement::read(input, demands), demands }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref().ok()
    }

    fn passes(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.faults.is_empty())
    }

    pub fn text(&self) -> String {
        let judgement = match &self.judgement {
            Ok(judgement) => judgement,
            Err(error) => {
                return format!("{}\n  verdict: unreadable\n", error.in_file(&self.input.name()));
            }
        };
        let Judgement {
            maze, route, loops, real_dead_ends, enclosed_dead_ends, closed_cells, ..
        } = judgement;
        let shortest =
            route.shortest.as_ref().map_or("none".to_owned(), |path| count(path.len(), "step"));
        let mut lines = vec![
            self.input.name(),
            format!("size: {}x{}", maze.width(), maze.height()),
            format!("loops: {loops}"),
            format!("dead ends: {real_dead_ends} real, {enclosed_dead_ends} enclosed"),
            format!("closed cells: {closed_cells}"),
            format!("shortest path: {shortest}"),
        ];
        lines.extend(judgement.mistake.iter().map(|mistake| format!("cause: {mistake}")));
        lines.extend(judgement.faults.iter().map(|fault| format!("problem: {}", fault.problem())));
        let notes = judgement.notes.iter().filter(|note| !matches!(note, Note::Mistake(_)));
        lines.extend(notes.map(|note| format!("note: {note}")));
        let verdict = judgement.verdict;
        let configured = self.demands.config.as_ref().map(|config| config.kind);
        lines.push(match self.demands.kind.or(configured).map(Verdict::from) {
            _ if verdict == Verdict::Invalid => "verdict: invalid".to_owned(),
            _ if self.passes()
                && verdict == Verdict::Imperfect
                && self.demands.kind == Some(Kind::PacMan) =>
            {
                format!("verdict: {verdict}, and a Pac-Man board as expected")
            }
            _ if self.passes() => format!("verdict: {verdict}"),
            Some(expected) if expected != verdict && judgement.faults.iter().any(is_about_kind) => {
                format!("verdict: {verdict}, but a {expected} was expected")
            }
            _ => format!("verdict: {verdict}, but not as asked"),
        });
        lines.join("\n  ") + "\n"
    }

    pub fn json(&self) -> String {
        let mut object = match &self.judgement {
            Err(error) => {
                json!({ "verdict": "unreadable", "problems": [error.to_string()], "faults": [] })
            }
            Ok(judgement) => {
                json!({
                    "verdict": judgement.verdict.word(),
                    "problems": judgement.faults.iter().map(Fault::problem).collect::<Value>(),
                    "faults": judgement.faults.iter().map(fault_as_json).collect::<Value>(),
                    "notes": Vec::from_iter(judgement.notes.iter().map(ToString::to_string)),
                    "width": judgement.maze.width(),
                    "height": judgement.maze.height(),
                    "loops": judgement.loops,
                    "real_dead_ends": judgement.real_dead_ends,
                    "enclosed_dead_ends": judgement.enclosed_dead_ends,
                    "closed_cells": judgement.closed_cells,
                    "shortest_path": judgement.route.shortest.as_ref().map(Vec::len),
                })
            }
        };
        object["file"] = self.input.path().to_string_lossy().into();
        object["passed"] = self.passes().into();
        json_line(&object)
    }
}

/// Whether a valid maze with this fault is of another kind than was asked for.
fn is_about_kind(fault: &Fault) -> bool {
    fault.rule() == Rule::Loop || fault.rule().is_only_for_boards()
}

fn fault_as_json(fault: &Fault) -> Value {
    let walls = fault
        .places
        .iter()
        .filter_map(|place| Some(json!([place.cell.x, place.cell.y, place.side?.to_string()])));
    json!({
        "rule": fault.rule(),
        "message": fault.kind.to_string(),
        "cells": fault.cells().iter().map(|cell| json!([cell.x, cell.y])).collect::<Value>(),
        "walls": walls.collect::<Value>(),
    })
}
