//! A maze drawn in lines, as micromouse and most other maze programs write it.
//!
//! ```text
//! +---+---+    ┌───┬───┐    a line of posts
//! | S     |    │   │   │    one or more lines of cells
//! +---+   +    │ ╷ ╵ ╷ │
//! | G     |    │ │   │ │
//! +---+---+    └─┴───┴─┘
//! ```

mod rows;
mod strokes;

use itertools::Itertools;
use mazegen::Cell;
use rows::{Columns, DrawnLine};
use strokes::Stroke;

use super::ends::Clues;
use super::{Drawn, Line, MazeFile, PATH_MARKS, grid};
use crate::io::InputError;

/// Returns `None` if no line is like the top line of a drawing. No line may be blank.
pub fn parse<'a>(lines: &[Line<'a>]) -> Option<Result<Drawn<'a>, InputError>> {
    let (top, edges) =
        lines.iter().enumerate().find_map(|(index, (_, line))| Some((index, top_line(line)?)))?;
    let all = Vec::from_iter(lines.iter().map(|&line| DrawnLine::new(line, edges.post)));
    let bottom = (top..all.len()).rfind(|&index| edges.has_post_in(&all[index])).unwrap_or(top);
    let has_cells = |line: &&DrawnLine| edges.has_cells(line);
    if let Some(line) = all[..top].last().filter(has_cells) {
        let message = "this row of cells has no line such as +---+ above it".to_owned();
        return Some(Err(InputError::on_line(line.number, message)));
    }
    if bottom == top || all.get(bottom + 1).filter(has_cells).is_some() {
        return Some(Err(InputError::new("the drawing is cut short: it has no bottom line")));
    }
    let drawing = &all[top..=bottom];
    let columns = with_pitch(edges, drawing);
    let file = match post_lines(drawing, &columns) {
        // A single cell is a frame around something else.
        Ok(post_lines) if post_lines.len() == 2 && columns.width() == 1 => return None,
        post_lines => post_lines.and_then(|post_lines| read(drawing, &columns, &post_lines)),
    };
    Some(
        file.map(|file| Drawn { file, other_text: [&lines[..top], &lines[bottom + 1..]].concat() }),
    )
}

/// Returns the first and the last column, if this could be the top line of a drawing.
fn top_line(line: &str) -> Option<Columns> {
    let post = if line.trim().starts_with('o') { 'o' } else { '+' };
    let strokes = Vec::from_iter(line.trim().chars().map(|mark| Stroke::of(mark, post)));
    let is_corner = |end: &Stroke| end.is_post || end.is_upright() && !end.mark.is_ascii();
    let belongs = |stroke: &Stroke| {
        let is_gap = stroke.mark == ' ' || PATH_MARKS.contains(stroke.mark);
        is_corner(stroke) || stroke.is_level() || is_gap || stroke.mark.is_alphanumeric()
    };
    let is_wall = |side: &[Stroke]| !side.is_empty() && side.iter().all(|it| it.is_level());
    let has_pitch = || {
        let posts = strokes.iter().positions(|stroke| stroke.mark == post);
        strokes[0].mark != post || common_step(posts) > 1
    };
    let is_top = strokes.first().is_some_and(is_corner)
        && strokes.last().is_some_and(is_corner)
        && strokes.iter().all(belongs)
        && strokes.split(is_corner).any(is_wall)
        && has_pitch();
    let first = line.chars().take_while(|mark| mark.is_whitespace()).count();
    is_top.then(|| Columns { post, first, last: first + strokes.len() - 1, pitch: 1 })
}

/// A top line of `+` or `o` has every post. In box characters, a post shows only where walls meet
/// or end, so all the lines are needed.
fn with_pitch(edges: Columns, drawing: &[DrawnLine]) -> Columns {
    let Columns { first, last, post, .. } = edges;
    let has_every_post = (first + 1..last).any(|column| drawing[0].at(column).mark == post);
    let lines = if has_every_post { &drawing[..1] } else { drawing };
    let posts = lines.iter().flat_map(DrawnLine::posts).filter(|at| (first..last).contains(at));
    Columns { pitch: common_step(posts.chain([last]).map(|column| column - first)), ..edges }
}

/// Returns the indices of the lines that lie between two rows of cells, or are the border.
fn post_lines(drawing: &[DrawnLine], columns: &Columns) -> Result<Vec<usize>, InputError> {
    let shown = (0..drawing.len()).filter(|&at| at == 0 || columns.is_post_line(&drawing[at]));
    let shown = Vec::from_iter(shown);
    let step = common_step(shown.iter().copied());
    // Box characters can draw a whole maze with no line of cells. A path that is drawn in them
    // looks the same, but it never meets the border.
    let is_compact = !drawing[0].at(columns.first).mark.is_ascii()
        && common_step(drawing.iter().positions(|line| columns.has_wall_at_border(line))) == 1;
    match shown.windows(2).find(|pair| pair[1] == pair[0] + 1) {
        Some(pair) if !is_compact => {
            let message = "expected a line of cells between two lines of posts".to_owned();
            Err(InputError::on_line(drawing[pair[1]].number, message))
        }
        None if columns.pitch == 1 => Err(InputError::new("the posts are not evenly spaced")),
        None if step == 1 => Ok(shown),
        // A line of posts that has no wall across it may look like a line of cells.
        _ => Ok((0..drawing.len()).step_by(step).collect()),
    }
}

fn read(
    drawing: &[DrawnLine],
    columns: &Columns,
    post_lines: &[usize],
) -> Result<MazeFile, InputError> {
    // Each line is read once for each cell in a row, so the limit comes first.
    let (width, height) = (columns.width(), post_lines.len() - 1);
    grid::check_size(width, height)?;
    let is_micromouse = columns.post == 'o' && width == height && [16, 32].contains(&height);
    let mut clues = Clues { is_micromouse, ..Clues::default() };
    let mut rows = Vec::new();
    for (y, pair) in post_lines.windows(2).enumerate() {
        let band = &drawing[pair[0]..=pair[1]];
        if height > 1 && !columns.has_upright_wall(band) {
            return Err(super::second_maze(band[1].number));
        }
        rows.push(columns.read_row(band, [y == 0, y + 1 == height])?);
        // An end may be marked in a gap of the top line or the bottom line.
        let marked = &band[..band.len() - usize::from(y + 1 < height)];
        let letters = marked.iter().flat_map(|line| columns.letters(line));
        clues.marks.extend(letters.map(|(letter, x)| (letter, Cell::new(x as u8, y as u8))));
    }
    MazeFile::of_walls(&rows, clues)
}

/// Returns the greatest common divisor.
fn common_step(offsets: impl Iterator<Item = usize>) -> usize {
    offsets.fold(0, |mut step, mut offset| {
        while offset > 0 {
            (step, offset) = (offset, step % offset);
        }
        step
    })
}
