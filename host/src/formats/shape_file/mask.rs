//! A set of a picture's pixels, and filling the outlines in it.

use std::collections::VecDeque;
use std::ops::Range;

/// A gap in an outline is closed if it is at most this share of the drawing's longer side.
const GAP_PERCENT: usize = 2;

#[derive(Clone)]
pub struct Mask {
    width: usize,
    pixels: Vec<bool>,
}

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

    /// Returns 0 for a pixel inside.
    pub fn distance_to(&self, (x, y): (usize, usize)) -> usize {
        let along =
            |range: &Range<usize>, at: usize| at.abs_diff(at.clamp(range.start, range.end - 1));
        along(&self.x, x).max(along(&self.y, y))
    }
}

impl Mask {
    /// The pixels lie row by row.
    pub fn new(width: usize, pixels: Vec<bool>) -> Self {
        Self { width, pixels }
    }

    pub fn has(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x]
    }

    pub fn points(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.pixels.chunks(self.width).enumerate();
        rows.flat_map(|(y, row)| (0..row.len()).filter(|&x| row[x]).map(move |x| (x, y)))
    }

    pub fn area(&self) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel).count()
    }

    /// Returns `None` if the mask is empty.
    pub fn bounds(&self) -> Option<Bounds> {
        let (x, y) = self.points().next()?;
        Some(self.points().fold(Bounds { x: x..x, y: y..y }, |so_far, (x, y)| Bounds {
            x: so_far.x.start.min(x)..so_far.x.end.max(x + 1),
            y: so_far.y.start..y + 1,
        }))
    }

    /// Adds all that the pixels enclose. They are grown first, to close the small gaps of a
    /// drawing with these bounds, and the result is shrunk by as much.
    pub fn filled(&self, bounds: &Bounds) -> Self {
        let reach = bounds.x.len().max(bounds.y.len()) * GAP_PERCENT / 200;
        let blank = self.clone().grown(reach).inverted();
        let mut holes = blank.clone();
        let (width, length) = (self.width, self.pixels.len());
        let sides = (0..length).step_by(width).flat_map(|start| [start, start + width - 1]);
        for index in (0..width).chain(length - width..length).chain(sides) {
            holes.erase_piece(index);
        }
        blank.without(&holes).grown(reach).inverted()
    }

    /// Of equally large pieces, this keeps the last.
    pub fn largest_piece(&self) -> Self {
        let mut rest = self.clone();
        let start = (0..self.pixels.len()).max_by_key(|&index| rest.erase_piece(index));
        let mut others = self.clone();
        others.erase_piece(start.unwrap_or(0));
        self.clone().without(&others)
    }

    /// Erases the pixels that are joined side by side to one, and counts them.
    fn erase_piece(&mut self, start: usize) -> usize {
        if !std::mem::take(&mut self.pixels[start]) {
            return 0;
        }
        let (mut pending, mut count) = (VecDeque::from([start]), 0);
        while let Some(index) = pending.pop_front() {
            count += 1;
            let left = (index % self.width > 0).then(|| index - 1);
            let right = Some(index + 1).filter(|next| next % self.width > 0);
            let neighbors = [left, right, index.checked_sub(self.width), Some(index + self.width)];
            for next in neighbors.into_iter().flatten() {
                if self.pixels.get_mut(next).is_some_and(std::mem::take) {
                    pending.push_back(next);
                }
            }
        }
        count
    }

    /// Adds the pixels that are at most `reach` columns and `reach` rows away from one.
    fn grown(mut self, reach: usize) -> Self {
        // The first round grows to the right and down. The second works on the reversed pixels.
        for _ in 0..2 {
            let mut left_in_columns = vec![0; self.width];
            for row in self.pixels.chunks_mut(self.width) {
                let mut left_in_row = 0_usize;
                for (pixel, left_in_column) in row.iter_mut().zip(&mut left_in_columns) {
                    for left in [&mut left_in_row, left_in_column] {
                        *left = if *pixel { reach + 1 } else { left.saturating_sub(1) };
                        *pixel = *left > 0;
                    }
                }
            }
            self.pixels.reverse();
        }
        self
    }

    fn inverted(mut self) -> Self {
        self.pixels.iter_mut().for_each(|pixel| *pixel ^= true);
        self
    }

    fn without(mut self, other: &Self) -> Self {
        self.pixels.iter_mut().zip(&other.pixels).for_each(|(pixel, other)| *pixel &= !other);
        self
    }
}
