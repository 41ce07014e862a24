//! A page is drawn in points, from its top left.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::font;

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn between((x, y): Point, (other_x, other_y): Point) -> Self {
        Self {
            left: x.min(other_x),
            top: y.min(other_y),
            right: x.max(other_x),
            bottom: y.max(other_y),
        }
    }

    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::between(center, center).grown(width / 2.0, height / 2.0)
    }

    pub fn grown(self, x: f32, y: f32) -> Self {
        Self {
            left: self.left - x,
            top: self.top - y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn center(self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn turned(self) -> Self {
        Self { left: self.top, top: self.left, right: self.bottom, bottom: self.right }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

pub struct Page {
    paper: Area,
    content: Content,
    letters: BTreeSet<char>,
}

/// A set can have thousands of pages, so each is compressed as soon as it is drawn.
pub struct FinishedPage {
    pub paper: Area,
    pub content: Vec<u8>,
}

impl Page {
    pub fn new(paper: Area) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, paper.height()]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { paper, content, letters: BTreeSet::new() }
    }

    /// The point is the left end of the baseline.
    pub fn text(&mut self, text: &str, size: f32, (x, y): Point) {
        self.letters.extend(text.chars());
        self.content.begin_text().set_font(font::NAME, size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.content.show(Str(&font::encode(text))).end_text();
    }

    /// A grey of 0 is black, and one of 1 is white. A line between equal points is a round dot.
    pub fn stroke<L: IntoIterator<Item = Point>>(
        &mut self,
        lines: impl IntoIterator<Item = L>,
        width: f32,
        grey: f32,
    ) {
        self.content.set_line_width(width).set_stroke_gray(grey);
        if self.add_lines(lines) {
            self.content.stroke();
        }
    }

    /// The polygons are filled as one area, so that no seam shows between them.
    pub fn fill<L: IntoIterator<Item = Point>>(
        &mut self,
        polygons: impl IntoIterator<Item = L>,
        grey: f32,
    ) {
        self.content.save_state().set_fill_gray(grey);
        if self.add_lines(polygons) {
            self.content.fill_nonzero();
        }
        self.content.restore_state();
    }

    pub fn fill_areas(&mut self, areas: impl IntoIterator<Item = Area>, grey: f32) {
        let corners = |Area { left, top, right, bottom }| {
            [(left, top), (right, top), (right, bottom), (left, bottom)]
        };
        self.fill(areas.into_iter().map(corners), grey);
    }

    /// Adds the page's letters to those that the font must have.
    pub fn finish(self, letters: &mut BTreeSet<char>) -> FinishedPage {
        letters.extend(self.letters);
        FinishedPage { paper: self.paper, content: compress(&self.content.finish()) }
    }

    /// Returns `false` if there are none, because a PDF must not paint an empty path.
    fn add_lines<L: IntoIterator<Item = Point>>(
        &mut self,
        lines: impl IntoIterator<Item = L>,
    ) -> bool {
        let length = self.content.len();
        for (index, (x, y)) in lines.into_iter().flat_map(|line| line.into_iter().enumerate()) {
            // Further digits would only make the file larger.
            let [x, y] = [x, y].map(|length| (length * 100.0).round() / 100.0);
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        self.content.len() > length
    }
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}
