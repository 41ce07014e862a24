//! A worksheet is a PDF with a page for each puzzle, and then pages of answers. Lengths are in
//! points.

mod drawing;
mod font;
mod label;
mod language;
mod page;
mod small_print;

use std::collections::BTreeSet;

use label::Style;
pub use language::{LANGUAGES, Language};
use page::{Area, FinishedPage, Page};
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};
use unicode_normalization::UnicodeNormalization;

use crate::io::quote_char;
use crate::model::{Design, Solved};

/// Half an inch is more than office printers need.
const MARGIN: f32 = 36.0;
const TITLE_SIZE: f32 = 24.0;
const MIN_TITLE_SIZE: f32 = 10.0;
/// A page is turned if that widens corridors that are narrower than this, which is 6 mm.
const NARROW_CELL: f32 = 17.0;
/// The answers are in two rows and two columns.
const ANSWERS_ON_A_PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn area(self) -> Area {
        let size = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        Area::between((0.0, 0.0), size)
    }
}

pub struct Document {
    paper: Paper,
    language: &'static Language,
    title: String,
    title_size: f32,
    puzzle_pages: Vec<FinishedPage>,
    answer_pages: Vec<FinishedPage>,
    /// This page still has room for an answer.
    open_answer_page: Option<(Page, Area)>,
    /// These letters are on the finished pages.
    letters: BTreeSet<char>,
}

impl Document {
    /// An error is the rest of a sentence about the title.
    pub fn new(paper: Paper, language: &'static Language, title: &str) -> Result<Self, String> {
        // Some systems write an accent as a character of its own.
        let title: String = title.trim().nfc().collect();
        if let Some(letter) = title.chars().find(|&letter| !font::can_show(letter)) {
            return Err(format!(
                "has {}, which the font cannot show; use one line of Latin, Greek or Cyrillic letters",
                quote_char(letter)
            ));
        }
        let line_width = paper.area().width() - 2.0 * MARGIN;
        let title_size = TITLE_SIZE.min(line_width / font::width(&title, 1.0).max(1.0));
        if title_size < MIN_TITLE_SIZE {
            return Err(
                "is too long for a line of the page, which holds about 100 letters".to_owned()
            );
        }
        let (puzzle_pages, answer_pages, open_answer_page, letters) = Default::default();
        Ok(Self {
            paper,
            language,
            title,
            title_size,
            puzzle_pages,
            answer_pages,
            open_answer_page,
            letters,
        })
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Adds a puzzle and its answer. `command` has the words of the command that remakes them.
    pub fn add(&mut self, solved: &Solved, design: &Design, command: &[String]) {
        let (index, language) = (self.puzzle_pages.len(), self.language);
        let grade = design.difficulty.map_or("", |grade| language.grade(grade));
        let style = Style { language, type_size: 15.0 };

        let puzzle_page = |paper| {
            let (mut page, mut area) = self.start_page(paper);
            area.top += 18.0;
            draw_heading(&mut page, &format!("{} {}", language.maze, index + 1), grade, 18.0, area);
            let name_line = area.right - 230.0;
            let name_start = name_line - font::width(language.name, 12.0) - 7.0;
            page.text(language.name, 12.0, (name_start, area.top));
            page.stroke([[(name_line, area.top), (area.right, area.top)]], 0.6, 0.0);
            area.top += 18.0;
            for line in small_print::lines(command, area.width()).iter().rev() {
                page.text(line, small_print::SIZE, (area.left, area.bottom - 2.0));
                area.bottom -= small_print::SIZE + 2.0;
            }
            (drawing::cell_size(solved, design, area, style), page, area)
        };
        let [upright, turned] = [self.paper.area(), self.paper.area().turned()].map(puzzle_page);
        let is_turned = upright.0 < NARROW_CELL && turned.0 > 1.15 * upright.0;
        let (_, mut page, area) = if is_turned { turned } else { upright };
        drawing::draw(&mut page, solved, design, area, style, false);
        self.puzzle_pages.push(page.finish(&mut self.letters));

        let open_page = self.open_answer_page.take();
        let (mut page, whole) = open_page.unwrap_or_else(|| self.start_page(self.paper.area()));
        let place = index % ANSWERS_ON_A_PAGE;
        let corner = ([whole.left, whole.right][place % 2], [whole.top, whole.bottom][place / 2]);
        let mut area = Area::between(corner, whole.center()).grown(0.0, -12.0);
        draw_heading(&mut page, &format!("{} {}", language.answer, index + 1), grade, 13.0, area);
        area.top += 8.0;
        drawing::draw(&mut page, solved, design, area, Style { type_size: 9.0, ..style }, true);
        if place + 1 == ANSWERS_ON_A_PAGE {
            self.answer_pages.push(page.finish(&mut self.letters));
        } else {
            self.open_answer_page = Some((page, whole));
        }
    }

    pub fn page_count(&self) -> usize {
        self.puzzle_pages.len() + self.puzzle_pages.len().div_ceil(ANSWERS_ON_A_PAGE)
    }

    /// The file has no date and no random identifier, so the same mazes give the same bytes.
    pub fn finish(mut self) -> Vec<u8> {
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let (catalog, tree) = (next.bump(), next.bump());
        pdf.catalog(catalog).pages(tree);
        if !self.title.is_empty() {
            pdf.document_info(next.bump()).title(TextStr(&self.title));
        }
        let last = self.open_answer_page.map(|(page, _)| page.finish(&mut self.letters));
        let font = font::embed(&mut pdf, &mut next, &self.letters);

        let mut pages = Vec::new();
        for finished in self.puzzle_pages.into_iter().chain(self.answer_pages).chain(last) {
            let (page, content) = (next.bump(), next.bump());
            pdf.page(page)
                .parent(tree)
                .media_box(Rect::new(0.0, 0.0, finished.paper.width(), finished.paper.height()))
                .contents(content)
                .resources()
                .fonts()
                .pair(font::NAME, font);
            pdf.stream(content, &finished.content).filter(Filter::FlateDecode);
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }

    /// Returns a page with the title, and the area that is left.
    fn start_page(&self, paper: Area) -> (Page, Area) {
        let mut page = Page::new(paper);
        let mut area = paper.grown(-MARGIN, -MARGIN);
        if !self.title.is_empty() {
            let start = (area.left, area.top + TITLE_SIZE);
            page.text(&self.title, self.title_size, start);
            area.top += TITLE_SIZE + 16.0;
        }
        (page, area)
    }
}

/// The baseline is the top of the area.
fn draw_heading(page: &mut Page, heading: &str, grade: &str, size: f32, area: Area) {
    page.text(heading, size, (area.left, area.top));
    let after = area.left + font::width(heading, size) + 0.7 * size;
    page.text(grade, 0.7 * size, (after, area.top));
}
