//! Judging the entry, the exit and the path that a file gives.

use mazegen::{Cell, Direction, Maze, Scratch};

use crate::formats::maze_file::{End, Footer};
use crate::model::{Fault, FaultKind, Place, Rule};

#[derive(Default)]
pub struct JudgedPath {
    /// An end is `None` unless it is in the grid.
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    /// This is the file's path, up to a step that fails.
    pub walked: Vec<Direction>,
    /// Whether no step fails, and the path ends at the exit.
    pub arrives: bool,
    pub shortest: Option<Vec<Direction>>,
    pub faults: Vec<Fault>,
}

impl JudgedPath {
    /// Whether the file's path leads to the exit, and no path is shorter.
    pub fn is_right(&self) -> bool {
        self.arrives && self.shortest.as_ref().is_some_and(|path| path.len() == self.walked.len())
    }

    pub fn judge(maze: &Maze, footer: &Footer) -> Self {
        let mut route = Self::default();
        route.entry = route.judge_end(maze, Rule::Entry, &footer.entry);
        route.exit = route.judge_end(maze, Rule::Exit, &footer.exit);
        route.faults.extend(footer.path.as_ref().err().cloned().map(Fault::from));
        match route.entry.zip(route.exit) {
            Some((entry, exit)) if entry == exit => {
                route.faults.push(Fault::at(FaultKind::SameEnds(exit), [Place::cell(exit)]));
            }
            Some((entry, exit)) => {
                route.shortest =
                    maze.solve(entry, exit, &mut Scratch::new()).ok().map(Iterator::collect);
                let steps = footer.path.as_ref().ok();
                let fault = steps.and_then(|steps| route.walk(maze, entry, exit, steps));
                route.faults.extend(fault);
            }
            None => {}
        }
        route
            .faults
            .extend(footer.after_path.clone().map(FaultKind::TextAfterPath).map(Fault::from));
        route
    }

    fn judge_end(
        &mut self,
        maze: &Maze,
        end: Rule,
        given: &Result<End, FaultKind>,
    ) -> Option<Cell> {
        let (width, height) = (maze.width(), maze.height());
        let (cell, kind) = match given.as_ref().map(|end| (end.cell, end.text.clone())) {
            Ok((cell, _)) if maze.is_corridor(cell) => return Some(cell),
            Ok((cell, _)) if maze.contains(cell) => (Some(cell), FaultKind::EndClosed(end, cell)),
            Ok((_, text)) => (None, FaultKind::EndOutside { end, text, width, height }),
            Err(kind) => (None, kind.clone()),
        };
        self.faults.push(Fault::at(kind, cell.map(Place::cell)));
        cell
    }

    fn walk(&mut self, maze: &Maze, entry: Cell, exit: Cell, path: &[Direction]) -> Option<Fault> {
        let mut cell = entry;
        for (number, &side) in (1..).zip(path) {
            let Some(next) = maze.step(cell, side) else {
                let kind = FaultKind::HitsWall { number, cell, side };
                return Some(Fault::at(kind, [Place::side(cell, side)]));
            };
            self.walked.push(side);
            cell = next;
        }
        self.arrives = cell == exit;
        if !self.arrives {
            return Some(Fault::at(FaultKind::MissesExit { end: cell, exit }, [Place::cell(cell)]));
        }
        let (steps, shortest) = (path.len(), self.shortest.as_ref()?.len());
        (shortest < steps).then(|| FaultKind::NotShortest { steps, shortest }.into())
    }
}
