//! Judging the entry, the exit and the path that a file gives.

use mazegen::{Cell, Direction, Maze, Scratch};

use crate::formats::maze_file::{End, Footer};
use crate::io::{count, quote};
use crate::model::{Fault, Place, Rule};

#[derive(Default)]
pub struct JudgedPath {
    /// Each end, if it is in the grid.
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    /// The file's path, up to a step that fails.
    pub walked: Vec<Direction>,
    /// Whether that is all of it, and ends at the exit.
    pub arrives: bool,
    pub shortest: Option<Vec<Direction>>,
    pub faults: Vec<Fault>,
}

impl JudgedPath {
    pub fn judge(maze: &Maze, footer: &Footer) -> Self {
        let mut route = Self::judge_as(maze, footer, |cell| cell);
        if !route.arrives && Self::judge_as(maze, footer, |cell| Cell::new(cell.y, cell.x)).arrives
        {
            route.add(
                Rule::Path,
                "the path only works with x and y swapped; a cell is column,row",
                None,
            );
        }
        route
    }

    /// Whether the file's path leads to the exit, and no path is shorter.
    pub fn is_right(&self) -> bool {
        self.arrives && self.shortest.as_ref().is_some_and(|path| path.len() == self.walked.len())
    }

    fn judge_as(maze: &Maze, footer: &Footer, read: fn(Cell) -> Cell) -> Self {
        let mut route = Self::default();
        route.entry = route.judge_end(maze, Rule::Entry, &footer.entry, read);
        route.exit = route.judge_end(maze, Rule::Exit, &footer.exit, read);
        if let Err(problem) = &footer.path {
            route.add(Rule::Path, problem, None);
        }
        match route.entry.zip(route.exit) {
            Some((entry, exit)) if entry == exit => {
                let problem = format!("the entry and the exit are both {entry}");
                route.add(Rule::Exit, problem, Some(Place::cell(exit)));
            }
            Some((entry, exit)) => {
                route.shortest =
                    maze.solve(entry, exit, &mut Scratch::new()).ok().map(Iterator::collect);
                if let Ok(steps) = &footer.path {
                    route.judge_path(maze, entry, exit, steps);
                }
            }
            None => {}
        }
        if let Some(text) = &footer.after_path {
            route.add(Rule::Path, format!("there is text after the path: {}", quote(text)), None);
        }
        route
    }

    fn judge_end(
        &mut self,
        maze: &Maze,
        rule: Rule,
        end: &Result<End, String>,
        read: fn(Cell) -> Cell,
    ) -> Option<Cell> {
        let (cell, problem) = match end.as_ref().map(|end| (read(end.cell), &end.text)) {
            Ok((cell, _)) if maze.is_corridor(cell) => return Some(cell),
            Ok((cell, _)) if maze.contains(cell) => (Some(cell), format!("{cell} has four walls")),
            Ok((_, text)) => (
                None,
                format!("{} is outside the {}x{} grid", quote(text), maze.width(), maze.height()),
            ),
            Err(problem) => (None, problem.clone()),
        };
        self.add(rule, format!("the {rule} {problem}"), cell.map(Place::cell));
        cell
    }

    fn judge_path(&mut self, maze: &Maze, entry: Cell, exit: Cell, steps: &[Direction]) {
        let mut cell = entry;
        for (number, &step) in (1..).zip(steps) {
            let Some(next) = maze.step(cell, step) else {
                let problem = format!("step {number} of the path hits the {step} wall of {cell}");
                return self.add(Rule::Path, problem, Some(Place::side(cell, step)));
            };
            self.walked.push(step);
            cell = next;
        }
        self.arrives = cell == exit;
        let shortest = self.shortest.as_ref().map_or(steps.len(), Vec::len);
        if !self.arrives {
            self.add(
                Rule::Path,
                format!("the path ends at {cell}, not at the exit {exit}"),
                Some(Place::cell(cell)),
            );
        } else if shortest < steps.len() {
            self.add(
                Rule::Path,
                format!(
                    "the path takes {}, but the shortest takes {shortest}",
                    count(steps.len(), "step")
                ),
                None,
            );
        }
    }

    fn add(&mut self, rule: Rule, message: impl Into<String>, place: Option<Place>) {
        self.faults.push(Fault::new(rule, message, place));
    }
}
