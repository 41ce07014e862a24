//! A set of a picture's pixels, and filling the outlines in it.

use std::ops::Range;

/// A gap in an outline is closed if it is at most this share of the drawing's longer side.
const GAP_PERCENT: usize = 2;

/// The columns of pixels that lie side by side in one row.
type Run = Range<usize>;

/// A drawing has far fewer runs than pixels, so a large picture takes little work.
#[derive(Clone)]
pub struct Mask {
    width: usize,
    /// A row's runs are in order, and no two of them touch.
    rows: Vec<Vec<Run>>,
}

/// Runs that are joined, each with its row.
type Piece = Vec<(usize, Run)>;

/// A rectangle of pixels.
#[derive(Clone)]
pub struct Bounds {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Bounds {
    pub fn area(&self) -> usize {
        self.x.len() * self.y.len()
    }

    pub fn shorter_side(&self) -> usize {
        self.x.len().min(self.y.len())
    }

    pub fn longer_side(&self) -> usize {
        self.x.len().max(self.y.len())
    }
}

impl Mask {
    pub fn new(width: usize, height: usize, has: impl Fn(usize, usize) -> bool) -> Self {
        let row = |y| merged((0..width).filter(|&x| has(x, y)).map(|x| x..x + 1));
        Self { width, rows: (0..height).map(row).collect() }
    }

    /// Returns the runs of a row that have a pixel in these columns.
    pub fn runs_at(&self, columns: &Run, y: usize) -> &[Run] {
        &self.rows[y][overlapping(&self.rows[y], columns)]
    }

    pub fn area(&self) -> usize {
        self.rows.iter().flatten().map(Run::len).sum()
    }

    /// Returns `None` if the mask is empty.
    pub fn bounds(&self) -> Option<Bounds> {
        let left = self.rows.iter().filter_map(|row| row.first()).map(|run| run.start).min()?;
        let right = self.rows.iter().filter_map(|row| row.last()).map(|run| run.end).max()?;
        let top = self.rows.iter().position(|row| !row.is_empty())?;
        let bottom = self.rows.iter().rposition(|row| !row.is_empty())?;
        Some(Bounds { x: left..right, y: top..bottom + 1 })
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().cloned().flatten().map(move |x| (x, y)))
    }

    pub fn with(&self, other: &Self) -> Self {
        let rows = self.rows.iter().zip(&other.rows).map(|(a, b)| union([&a[..], b].concat()));
        Self { width: self.width, rows: rows.collect() }
    }

    pub fn without(&self, other: &Self) -> Self {
        self.inverted().with(other).inverted()
    }

    pub fn within(&self, other: &Self) -> Self {
        self.without(&other.inverted())
    }

    /// Returns the outermost pixels.
    pub fn rim(&self) -> Self {
        self.without(&self.shrunk(1))
    }

    /// Adds all that the pixels enclose. They are grown first, to close the small gaps of a
    /// drawing with these bounds, and the result is shrunk by as much.
    pub fn filled(&self, bounds: &Bounds) -> Self {
        let reach = bounds.longer_side() * GAP_PERCENT / 200;
        self.grown(reach).surroundings().grown(reach).inverted()
    }

    /// Adds the areas whose only ways out are gaps of at most this width.
    pub fn with_bays(&self, gap: usize) -> Self {
        let grown = self.grown(gap / 2);
        self.with(&grown.with(&grown.surroundings()).inverted().grown(gap / 2))
    }

    /// Of equally large pieces, this keeps the last.
    pub fn largest_piece(&self) -> Self {
        self.with_only(self.pieces().max_by_key(area_of))
    }

    pub fn pieces_over(&self, area: usize) -> impl Iterator<Item = Self> {
        self.pieces()
            .filter(move |piece| area_of(piece) > area)
            .map(|piece| self.with_only([piece]))
    }

    pub fn pieces_at_edge(&self) -> Self {
        let is_at_edge = |(y, run): &(usize, Run)| {
            *y == 0 || y + 1 == self.rows.len() || run.start == 0 || run.end == self.width
        };
        self.with_only(self.pieces().filter(|piece| piece.iter().any(is_at_edge)))
    }

    /// Returns the other pixels that can be reached from the picture's edge.
    fn surroundings(&self) -> Self {
        self.inverted().pieces_at_edge()
    }

    /// Pixels that touch only at a corner are not joined. A dithered picture has millions of
    /// pieces, so they are found one at a time.
    fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        let (mut rows, mut top) = (self.rows.clone(), 0);
        std::iter::from_fn(move || {
            top += rows[top..].iter().position(|row| !row.is_empty())?;
            let mut piece = vec![(top, rows[top].remove(0))];
            let mut visited = 0;
            while let Some((y, run)) = piece.get(visited).cloned() {
                for y in [y.wrapping_sub(1), y + 1] {
                    if let Some(row) = rows.get_mut(y) {
                        piece.extend(row.drain(overlapping(row, &run)).map(|run| (y, run)));
                    }
                }
                visited += 1;
            }
            Some(piece)
        })
    }

    fn with_only(&self, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut rows = vec![Vec::new(); self.rows.len()];
        pieces.into_iter().flatten().for_each(|(y, run)| rows[y].push(run));
        Self { width: self.width, rows: rows.into_iter().map(union).collect() }
    }

    /// Adds the pixels that are at most `reach` columns and `reach` rows away from one.
    pub fn grown(&self, reach: usize) -> Self {
        let widen = |run: &Run| run.start.saturating_sub(reach)..self.width.min(run.end + reach);
        let wide: Vec<_> = self.rows.iter().map(|row| merged(row.iter().map(widen))).collect();
        let row =
            |y: usize| union(wide[y.saturating_sub(reach)..wide.len().min(y + reach + 1)].concat());
        Self { width: self.width, rows: (0..wide.len()).map(row).collect() }
    }

    /// Takes away the pixels that are at most `reach` from the outside, or from beyond the picture.
    pub fn shrunk(&self, reach: usize) -> Self {
        let mut outside = self.inverted().grown(reach);
        for (y, row) in outside.rows.iter_mut().enumerate() {
            let is_near_edge = y < reach || y + reach >= self.rows.len();
            let margin = if is_near_edge { self.width } else { reach.min(self.width) };
            *row = union([&[0..margin, self.width - margin..self.width], &row[..]].concat());
        }
        outside.inverted()
    }

    fn inverted(&self) -> Self {
        let gaps = |row: &Vec<Run>| {
            let starts = [0].into_iter().chain(row.iter().map(|run| run.end));
            let ends = row.iter().map(|run| run.start).chain([self.width]);
            starts.zip(ends).map(|(start, end)| start..end).filter(|gap| !gap.is_empty()).collect()
        };
        Self { width: self.width, rows: self.rows.iter().map(gaps).collect() }
    }
}

fn area_of(piece: &Piece) -> usize {
    piece.iter().map(|(_, run)| run.len()).sum()
}

/// Returns the indices of the runs that have a pixel in these columns.
fn overlapping(row: &[Run], columns: &Run) -> Range<usize> {
    row.partition_point(|run| run.end <= columns.start)
        ..row.partition_point(|run| run.start < columns.end)
}

fn union(mut runs: Vec<Run>) -> Vec<Run> {
    runs.sort_unstable_by_key(|run| run.start);
    merged(runs)
}

/// Takes runs in the order of their starts, and joins those that touch or overlap.
fn merged(runs: impl IntoIterator<Item = Run>) -> Vec<Run> {
    let mut row: Vec<Run> = Vec::new();
    for run in runs {
        match row.last_mut() {
            Some(last) if run.start <= last.end => last.end = last.end.max(run.end),
            _ => row.push(run),
        }
    }
    row
}
