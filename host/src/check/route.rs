//! Judging the entry, the exit and the path that a file gives.

use mazegen::{Cell, Direction, Maze, Scratch};

use crate::text;
use crate::words::{count, quote, quote_char};

pub struct Footer {
    /// Each end, if it is in the grid.
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    /// The file's path, if it leads from the entry to the exit.
    pub path: Option<Vec<Direction>>,
    pub shortest: Option<Vec<Direction>>,
    pub problems: Vec<String>,
}

impl Footer {
    pub fn judge(maze: &Maze, lines: &[String]) -> Self {
        let mut footer = Self::judge_as(maze, lines, |cell| cell);
        let swapped = || Self::judge_as(maze, lines, |cell| Cell::new(cell.y, cell.x));
        if footer.path.is_none() && swapped().path.is_some() {
            footer
                .problems
                .push("the path only works with x and y swapped; a cell is column,row".to_owned());
        }
        footer
    }

    fn judge_as(maze: &Maze, lines: &[String], read: impl Fn(Cell) -> Cell) -> Self {
        let mut problems = Vec::new();
        let [entry, exit] = [(0, "entry"), (1, "exit")].map(|(index, name)| {
            let end = parse_end(maze, lines.get(index), &read);
            match &end {
                Ok(cell) if !maze.is_corridor(*cell) => {
                    problems.push(format!("the {name} {cell} has four walls"))
                }
                Ok(_) => {}
                Err(problem) => problems.push(format!("the {name} {problem}")),
            }
            end.ok()
        });
        let steps = parse_path(&lines.get(2..).unwrap_or_default().concat());
        let mut footer = Self { entry, exit, path: None, shortest: None, problems };
        footer.problems.extend(steps.as_ref().err().cloned());

        if let (Some(entry), Some(exit)) = (entry, exit) {
            if entry == exit {
                footer.problems.push(format!("the entry and the exit are both {entry}"));
            } else {
                footer.shortest =
                    maze.solve(entry, exit, &mut Scratch::new()).ok().map(Iterator::collect);
                if let Ok(steps) = steps {
                    footer.judge_path(maze, entry, exit, steps);
                }
            }
        }
        footer
    }

    fn judge_path(&mut self, maze: &Maze, entry: Cell, exit: Cell, steps: Vec<Direction>) {
        let end = (1..).zip(&steps).try_fold(entry, |cell, (number, &step)| {
            maze.step(cell, step)
                .ok_or_else(|| format!("step {number} of the path hits the {step} wall of {cell}"))
        });
        match end {
            Err(problem) => self.problems.push(problem),
            Ok(end) if end != exit => {
                self.problems.push(format!("the path ends at {end}, not at the exit {exit}"))
            }
            Ok(_) => {
                if let Some(shortest) =
                    self.shortest.as_ref().filter(|shortest| shortest.len() < steps.len())
                {
                    let taken = count(steps.len(), "step");
                    self.problems.push(format!(
                        "the path takes {taken}, but the shortest takes {}",
                        shortest.len()
                    ));
                }
                self.path = Some(steps);
            }
        }
    }
}

fn parse_end(
    maze: &Maze,
    line: Option<&String>,
    read: impl Fn(Cell) -> Cell,
) -> Result<Cell, String> {
    let line = line.ok_or("is missing")?;
    let cell = text::cell(line, &[',', ' ', '\t'])
        .ok_or_else(|| format!("must be x,y, got {}", quote(line)))?;
    let outside =
        || format!("{} is outside the {}x{} grid", quote(line), maze.width(), maze.height());
    Some(read(cell)).filter(|&cell| maze.contains(cell)).ok_or_else(outside)
}

fn parse_path(letters: &str) -> Result<Vec<Direction>, String> {
    if letters.is_empty() {
        return Err("the path is missing".to_owned());
    }
    let step = |(number, letter): (usize, char)| {
        let step =
            Direction::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_uppercase());
        step.ok_or_else(|| {
            format!("step {number} of the path must be N, E, S or W, got {}", quote_char(letter))
        })
    };
    (1..).zip(letters.chars()).map(step).collect()
}
