//! A maze drawn in text, as micromouse and most other maze programs write it.
//!
//! ```text
//! +---+---+    a line of posts, which are `+` or `o`
//! | S     |    one or more lines of cells
//! +---+   +
//! | G     |
//! +---+---+
//! ```

use mazegen::{Cell, Direction};

use super::ends::Clues;
use super::{MazeFile, grid};
use crate::io::text::numbered_lines;
use crate::io::{InputError, quote_char};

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

/// Returns `None` if no line is like the top line of a drawing.
pub fn parse(text: &str) -> Option<Result<MazeFile, InputError>> {
    let filled: Vec<_> = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty()).collect();
    let (top, posts) =
        filled.iter().enumerate().find_map(|(index, (_, line))| Some((index, Posts::of(line)?)))?;
    Some(read(&filled, top, &posts))
}

/// `filled` has the lines that are not blank, and the drawing starts at the index `top`.
fn read(filled: &[(usize, &str)], top: usize, posts: &Posts) -> Result<MazeFile, InputError> {
    let all: Vec<_> = (filled.iter())
        .map(|&(number, line)| Line { number, marks: line.trim_end().chars().collect() })
        .collect();
    let (before, lines) = all.split_at(top);
    let post_lines: Vec<_> =
        (0..lines.len()).filter(|&index| lines[index].at(posts.first) == posts.symbol).collect();
    let after = &lines[post_lines.last().map_or(0, |last| last + 1)..];
    let has_cells =
        |line: &&Line| [0, posts.width].iter().any(|&x| line.at(posts.column(x)) == '|');
    if let Some(line) = before.last().filter(has_cells) {
        let message = "this row of cells has no line such as +---+ above it".to_owned();
        return Err(InputError::on_line(line.number, message));
    }
    if post_lines.len() < 2 || after.first().filter(has_cells).is_some() {
        return Err(InputError::new("the drawing is cut short: it has no bottom line"));
    }

    // Each line is read once for each cell in a row, so the limit comes first.
    let height = post_lines.len() - 1;
    grid::check_size(posts.width, height)?;
    let is_micromouse = posts.symbol == 'o' && posts.width == height && [16, 32].contains(&height);
    let mut clues = Clues { is_micromouse, ..Clues::default() };
    let mut rows = Vec::new();
    for (y, pair) in post_lines.windows(2).enumerate() {
        rows.push(posts.read_row(&lines[pair[0]..=pair[1]])?);
        // An end may be marked in a gap of the top line or the bottom line.
        let marked = &lines[pair[0] + usize::from(y > 0)..pair[1] + usize::from(y + 1 == height)];
        let letters = marked.iter().flat_map(|line| posts.letters(line));
        clues.marks.extend(letters.map(|(letter, x)| (letter, Cell::new(x as u8, y as u8))));
    }
    MazeFile::drawn(&rows, clues, !before.is_empty() || !after.is_empty())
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

    /// Lists each letter of a line with the x of its cell. One in the border is in the cell beside.
    fn letters(&self, line: &Line) -> impl Iterator<Item = (char, usize)> {
        let marks =
            line.marks.iter().take(self.column(self.width) + 1).skip(self.first).enumerate();
        (marks.filter(|(_, mark)| mark.is_alphabetic()))
            .map(|(offset, &letter)| (letter, (offset / self.pitch).min(self.width - 1)))
    }

    /// Returns the wall bits of the cells in `band`, which runs from one line of posts to the next.
    fn read_row(&self, band: &[Line]) -> Result<Vec<u8>, InputError> {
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
            let is_end = upright == '|'
                && [self.first, last].contains(&column)
                && !line.at(column + 1).is_alphanumeric();
            let problem = if mark == upright && !is_post_column(column) {
                format!("{} is not in line with the posts of the top line", quote_char(mark))
            } else if mark != upright
                && is_post_column(column)
                && (mark.is_alphanumeric() && !is_end || column == last && upright == self.symbol)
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
