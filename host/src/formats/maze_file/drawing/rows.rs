//! Reads the walls of one row of cells from the lines of a drawing.

use itertools::Itertools;
use mazegen::Direction::{East, North, South, West};

use super::strokes::Stroke;
use crate::formats::maze_file::{Line, PATH_MARKS, ends};
use crate::io::{InputError, quote_char};

pub struct DrawnLine {
    pub number: usize,
    strokes: Vec<Stroke>,
}

/// Where a drawing has its posts.
pub struct Columns {
    pub post: char,
    pub first: usize,
    pub last: usize,
    /// A post is this many columns from the next.
    pub pitch: usize,
}

impl DrawnLine {
    pub fn new((number, text): Line, post: char) -> Self {
        Self { number, strokes: text.trim_end().chars().map(|it| Stroke::of(it, post)).collect() }
    }

    /// Past the end there are spaces, which editors strip.
    pub fn at(&self, column: usize) -> Stroke {
        self.strokes.get(column).copied().unwrap_or(Stroke::BLANK)
    }

    pub fn posts(&self) -> impl Iterator<Item = usize> {
        self.strokes.iter().positions(|stroke| stroke.is_post)
    }
}

impl Columns {
    pub fn width(&self) -> usize {
        (self.last - self.first) / self.pitch
    }

    /// Whether a line beside the drawing has a row of cells, perhaps joined to a line of posts.
    pub fn has_cells(&self, line: &DrawnLine) -> bool {
        let starts_with_wall = line.at(self.first).is_post && line.at(self.first + 1).is_level();
        [self.first, self.last].iter().any(|&column| line.at(column).is_upright())
            || starts_with_wall && line.strokes.iter().any(|stroke| stroke.is_upright())
    }

    /// Whether a line has a post in the left or the right border. A letter of a word is no post.
    pub fn has_post_in(&self, line: &DrawnLine) -> bool {
        let [left, right] = [line.at(self.first), line.at(self.last)];
        left.is_post && (left.mark != 'o' || !line.at(self.first + 1).mark.is_lowercase())
            || right.is_post && !right.mark.is_ascii()
    }

    /// Whether a wall of this line meets the left or the right border.
    pub fn has_wall_at_border(&self, line: &DrawnLine) -> bool {
        let joins = |left| line.at(left).reaches(East) && line.at(left + 1).reaches(West);
        joins(self.first) || joins(self.last - 1)
    }

    /// Whether a line has a post, or a whole wall across a cell.
    pub fn is_post_line(&self, line: &DrawnLine) -> bool {
        let is_across =
            |left: usize| (left + 1..left + self.pitch).all(|at| line.at(at).is_level());
        let mut columns = (self.first..line.strokes.len().min(self.last + 1)).step_by(self.pitch);
        columns.any(|at| line.at(at).is_post || at < self.last && self.pitch > 1 && is_across(at))
            || line.strokes.iter().take(self.last).any(|it| it.is_post && !it.mark.is_ascii())
    }

    /// Lists each letter of a line with the x of its cell. One in the border is in the cell beside.
    pub fn letters(&self, line: &DrawnLine) -> impl Iterator<Item = (char, usize)> {
        let strokes = line.strokes.iter().take(self.last + 1).skip(self.first).enumerate();
        (strokes.filter(|(_, stroke)| stroke.mark.is_alphabetic()))
            .map(|(offset, stroke)| (stroke.mark, (offset / self.pitch).min(self.width() - 1)))
    }

    pub fn has_upright_wall(&self, band: &[DrawnLine]) -> bool {
        let mut columns = (self.first..=self.last).step_by(self.pitch);
        columns.any(|column| upright_wall(band, column).contains(&true))
    }

    /// Returns the wall bits of the cells in `band`, which runs from one line of posts to the next.
    /// `is_border` tells whether each of those two is the drawing's border.
    pub fn read_row(
        &self,
        band: &[DrawnLine],
        is_border: [bool; 2],
    ) -> Result<Vec<u8>, InputError> {
        let (above, below) = (&band[0], &band[band.len() - 1]);
        self.check_post_line(above, is_border[0])?;
        band[1..band.len() - 1].iter().try_for_each(|line| self.check_cell_line(line))?;
        self.check_post_line(below, is_border[1])?;

        // A wall that is only partly drawn is given to one of its two cells, so that they disagree.
        let cell = |left: usize| {
            let right = left + self.pitch;
            let walls = [
                (North, !level_wall(above, left, right).contains(&false)),
                (East, upright_wall(band, right).contains(&true)),
                (South, level_wall(below, left, right).contains(&true)),
                (West, !upright_wall(band, left).contains(&false)),
            ];
            walls.into_iter().filter(|&(_, stands)| stands).map(|(side, _)| side.bit()).sum()
        };
        Ok((self.first..self.last).step_by(self.pitch).map(cell).collect())
    }

    /// A gap in the border is read as a wall, so it may hold any mark.
    fn check_post_line(&self, line: &DrawnLine, is_border: bool) -> Result<(), InputError> {
        self.check(line, |column, stroke| {
            if self.is_post_column(column) {
                let is_left_out = stroke.mark == ' ' && column < self.last;
                let fits =
                    stroke.is_level() || stroke.is_post || stroke.is_upright() || is_left_out;
                (!fits).then_some("is no post, but stands in the place of one")
            } else if stroke.is_upright() || stroke.mark == '+' && self.post == '+' {
                Some(OUT_OF_LINE)
            } else {
                let is_inside = !is_border && (self.first..self.last).contains(&column);
                (is_inside && !stroke.is_level() && !is_passage(stroke)).then_some(IN_DOUBT)
            }
        })
    }

    fn check_cell_line(&self, line: &DrawnLine) -> Result<(), InputError> {
        self.check(line, |column, stroke| {
            if !self.is_post_column(column) {
                // Words may stand beside a drawing, but no part of it may.
                let is_in_word = line.at(column + 1).mark.is_alphabetic();
                let is_stray_post = stroke.is_post && column > self.last && !is_in_word;
                return (stroke.is_upright() || is_stray_post).then_some(OUT_OF_LINE);
            }
            let is_border = [self.first, self.last].contains(&column);
            let fits = stroke.is_upright() || is_border || is_passage(stroke);
            (!fits).then_some(IN_DOUBT)
        })
    }

    fn check(
        &self,
        line: &DrawnLine,
        problem: impl Fn(usize, Stroke) -> Option<&'static str>,
    ) -> Result<(), InputError> {
        (0..line.strokes.len()).chain([self.last]).try_for_each(|column| {
            let stroke = line.at(column);
            let Some(problem) = problem(column, stroke) else { return Ok(()) };
            let message = format!("{} {problem}", quote_char(stroke.mark));
            Err(InputError::at(line.number, column + 1, message))
        })
    }

    fn is_post_column(&self, column: usize) -> bool {
        (self.first..=self.last).contains(&column)
            && (column - self.first).is_multiple_of(self.pitch)
    }
}

const OUT_OF_LINE: &str = "is not in line with the posts";
const IN_DOUBT: &str = "lies between two cells, and could be a wall or a passage";

fn is_passage(Stroke { mark, .. }: Stroke) -> bool {
    mark.is_whitespace() || PATH_MARKS.contains(mark) || ends::is_certain_mark(mark)
}

/// Tells for each character between two posts whether it draws a wall. If there is none, the two
/// posts tell.
fn level_wall(line: &DrawnLine, left: usize, right: usize) -> Vec<bool> {
    if right == left + 1 {
        return vec![line.at(left).reaches(East), line.at(right).reaches(West)];
    }
    (left + 1..right).map(|at| line.at(at).is_level()).collect()
}

fn upright_wall(band: &[DrawnLine], column: usize) -> Vec<bool> {
    if let [above, below] = band {
        return vec![above.at(column).reaches(South), below.at(column).reaches(North)];
    }
    let inside = band[1..band.len() - 1].iter().map(|line| line.at(column));
    inside.map(Stroke::is_upright).collect()
}
