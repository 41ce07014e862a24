//! A maze drawn in text, as micromouse and most other maze programs write it.
//!
//! ```text
//! +---+---+    a line of posts, which are `+` or `o`
//! | S     |    one or more lines of cells
//! +---+   +
//! | G     |
//! +---+---+
//! ```

use mazegen::{Cell, Direction, MAX_SIDE, WallFault};

use super::{Footer, Form, Ignored, MazeFile, grid};
use crate::io::text::numbered_lines;
use crate::io::{InputError, quote_char};
use crate::model::Leniency;

/// Where the top line has its posts.
struct Posts {
    symbol: char,
    first: usize,
    /// A post is this many columns from the next.
    pitch: usize,
    /// A row has this many cells.
    width: usize,
}

struct Line {
    number: usize,
    marks: Vec<char>,
}

pub fn is_in(text: &str) -> bool {
    text.lines().any(|line| Posts::of(line).is_some())
}

pub fn parse(text: &str) -> Result<MazeFile, InputError> {
    let filled: Vec<_> = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty()).collect();
    let top =
        filled.iter().enumerate().find_map(|(index, (_, line))| Some((index, Posts::of(line)?)));
    let (top, posts) = top.ok_or(InputError::new("has no line such as +---+"))?;
    let lines: Vec<_> = (filled[top..].iter())
        .map(|&(number, line)| Line { number, marks: line.trim_end().chars().collect() })
        .collect();
    let post_lines: Vec<_> =
        (0..lines.len()).filter(|&index| lines[index].at(posts.first) == posts.symbol).collect();
    let after = &lines[post_lines.last().map_or(0, |last| last + 1)..];
    if post_lines.len() < 2 || after.first().is_some_and(|line| line.at(posts.first) == '|') {
        return Err(InputError::new("the drawing is cut short: it has no bottom line"));
    }

    // Each line is read once for each cell in a row, so the limit comes first.
    if posts.width > MAX_SIDE.into() {
        return Err(grid::too_large(posts.width, post_lines.len() - 1));
    }

    let mut rows = Vec::new();
    let mut letters = Vec::new();
    for pair in post_lines.windows(2) {
        let band = &lines[pair[0]..=pair[1]];
        rows.push(posts.read_row(band, |letter, x| letters.push((letter, x, rows.len())))?);
    }
    let (maze, faults) = grid::load(&rows)?;
    let cells_with = |wanted: char| -> Vec<Cell> {
        let found = letters.iter().filter(|&&(letter, ..)| letter == wanted);
        found.map(|&(_, x, y)| Cell::new(x as u8, y as u8)).collect()
    };
    let (starts, goals) = (cells_with('S'), cells_with('G'));
    if let [first, second, ..] = starts[..] {
        return Err(InputError::new(format!("there is an S at {first} and another at {second}")));
    }

    // Many programs open the border beside the ends.
    let (gaps, faults): (Vec<_>, Vec<_>) =
        faults.into_iter().partition(|fault| matches!(fault, WallFault::OpenBorder(..)));
    let ignored = [
        (!gaps.is_empty()).then_some(Ignored::BorderGaps),
        (top > 0 || !after.is_empty()).then_some(Ignored::OtherText),
    ];
    Ok(MazeFile {
        form: Form::Drawing,
        footer: Footer::choose(&maze, starts.first().copied(), &goals),
        maze,
        digits: Vec::new(),
        faults,
        leniencies: vec![Leniency::Drawing],
        ignored: ignored.into_iter().flatten().collect(),
    })
}

impl Posts {
    /// Returns `None` unless this could be the top line of a drawing.
    fn of(line: &str) -> Option<Self> {
        let drawn = line.trim();
        let symbol = drawn.chars().next().filter(|symbol| "+o".contains(*symbol))?;
        let pitch = 1 + drawn.chars().skip(1).position(|mark| mark == symbol)?;
        (pitch > 1 && drawn.contains('-') && drawn.ends_with(symbol)).then(|| Self {
            symbol,
            first: line.chars().take_while(|mark| mark.is_whitespace()).count(),
            pitch,
            width: (drawn.chars().count() - 1) / pitch,
        })
    }

    /// The column of the post at the left of a cell.
    fn column(&self, x: usize) -> usize {
        self.first + x * self.pitch
    }

    /// Returns the wall bits of the cells in `band`, which runs from one line of posts to the next.
    /// `found` gets each `S` and `G`, and its cell's x.
    fn read_row(
        &self,
        band: &[Line],
        mut found: impl FnMut(char, usize),
    ) -> Result<Vec<u8>, InputError> {
        let (above, below) = (&band[0], &band[band.len() - 1]);
        let inside = &band[1..band.len() - 1];
        if inside.is_empty() {
            let message = "expected a line of cells between two lines of posts".to_owned();
            return Err(InputError::on_line(below.number, message));
        }
        [above, below].into_iter().try_for_each(|line| self.check_columns(line, self.symbol))?;
        inside.iter().try_for_each(|line| self.check_columns(line, '|'))?;

        // A wall that is only partly drawn is given to one of its two cells, so that they disagree.
        let cell = |x: usize| {
            let (left, right) = (self.column(x), self.column(x + 1));
            let within = || left + 1..right;
            for line in inside {
                let marks = line.marks.iter().take(right).skip(left + 1).copied();
                marks.filter(|mark| "SG".contains(*mark)).for_each(|letter| found(letter, x));
            }
            let walls = [
                (Direction::North, within().all(|column| above.at(column) == '-')),
                (Direction::East, inside.iter().any(|line| line.at(right) == '|')),
                (Direction::South, within().any(|column| below.at(column) == '-')),
                (Direction::West, inside.iter().all(|line| line.at(left) == '|')),
            ];
            walls.into_iter().filter(|&(_, stands)| stands).map(|(side, _)| side.bit()).sum()
        };
        Ok((0..self.width).map(cell).collect())
    }

    /// Checks that a line's `|` or posts stand in the columns of the top line's posts.
    fn check_columns(&self, line: &Line, upright: char) -> Result<(), InputError> {
        let last = self.column(self.width);
        let is_post_column = |column: usize| {
            (self.first..=last).contains(&column)
                && (column - self.first).is_multiple_of(self.pitch)
        };
        for column in (0..line.marks.len()).chain([last]) {
            let mark = line.at(column);
            let problem = if mark == upright && !is_post_column(column) {
                format!("{} is not in line with the posts of the top line", quote_char(mark))
            } else if mark != upright
                && is_post_column(column)
                && (mark.is_alphanumeric() || column == last && upright == self.symbol)
            {
                format!("expected {}, got {}", quote_char(upright), quote_char(mark))
            } else {
                continue;
            };
            return Err(InputError::at(line.number, column + 1, problem));
        }
        Ok(())
    }
}

impl Line {
    /// Past the end there are spaces, which editors strip.
    fn at(&self, column: usize) -> char {
        self.marks.get(column).copied().unwrap_or(' ')
    }
}
