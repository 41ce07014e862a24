//! The words Start and Finish lie outside the maze, each with an arrow at its gap.

use mazegen::Direction;

use super::font;
use super::language::Language;
use super::page::{Area, Page, Point};

// These lengths are multiples of the size of the type.
const ARROW_LENGTH: f32 = 1.5;
const ARROW_WIDTH: f32 = 0.7;
const SPACING: f32 = 0.25;
const CAPITAL_HEIGHT: f32 = 0.72;
const KEY_HEIGHT: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Start,
    Finish,
}

/// The labels are written in this language, and in type of this size.
#[derive(Clone, Copy)]
pub struct Style {
    pub language: &'static Language,
    pub type_size: f32,
}

impl Style {
    fn word(self, end: End) -> &'static str {
        if end == End::Start { self.language.start } else { self.language.finish }
    }
}

pub struct Label {
    end: End,
    style: Style,
    /// The word is centred in this area, which includes the spacing around it.
    word: Area,
    /// The arrow points from the first point to the second.
    arrow: [Point; 2],
    arrow_width: f32,
}

/// Leaves room on every side for a label, and a line at the bottom for the key to the symbols.
pub fn room_for_maze(area: Area, style: Style, has_label_beside: bool) -> Area {
    let [start, finish] = [End::Start, End::Finish].map(|end| word_area(end, (0.0, 0.0), style));
    let word = if start.width() > finish.width() { start } else { finish };
    let type_size = style.type_size;
    let arrow = (SPACING + ARROW_LENGTH) * type_size;
    let beside = if has_label_beside { arrow + word.width() } else { word.width() / 2.0 };
    let above_key = Area { bottom: area.bottom - KEY_HEIGHT * type_size, ..area };
    above_key.grown(-beside, -(arrow + word.height()))
}

impl Label {
    /// The arrow grows from the gap until the word covers none of the `taken` areas. Returns `None`
    /// if the other end's label is in the arrow's way.
    pub fn place(
        end: End,
        gap: Point,
        side: Direction,
        gap_width: f32,
        style: Style,
        taken: &[Area],
    ) -> Option<Self> {
        let (type_size, (dx, dy)) = (style.type_size, side.offset());
        let (dx, dy) = (f32::from(dx), f32::from(dy));
        let beyond = |distance: f32| (gap.0 + dx * distance, gap.1 + dy * distance);
        let is_free = |area: Area| !taken.iter().any(|other| other.overlaps(area));
        let word = word_area(end, gap, style);
        let half_word = (dx * word.width() + dy * word.height()).abs() / 2.0;
        let word_at = |distance| word_area(end, beyond(distance + half_word), style);
        let mut distances = (0..).map(|extra| (SPACING + ARROW_LENGTH) * type_size + extra as f32);
        let distance = distances.find(|&distance| is_free(word_at(distance)))?;

        let (near, far) = (beyond(SPACING * type_size), beyond(distance));
        let arrow = if end == End::Start { [far, near] } else { [near, far] };
        // Between the steps of a shape, there may be room only for an arrow as narrow as the gap.
        let arrow_width = [ARROW_WIDTH * type_size, 0.9 * gap_width]
            .into_iter()
            .find(|&width| is_free(arrow_area(arrow, width)))?;
        Some(Self { end, style, word: word_at(distance), arrow, arrow_width })
    }

    pub fn areas(&self) -> [Area; 2] {
        [self.word, arrow_area(self.arrow, self.arrow_width)]
    }

    pub fn draw(&self, page: &mut Page) {
        draw_word(page, self.end, self.word, self.style);
        let [tail, tip] = self.arrow;
        let length = (tip.0 - tail.0 + tip.1 - tail.1).abs();
        let (dx, dy) = ((tip.0 - tail.0) / length, (tip.1 - tail.1) / length);
        let at = |back: f32, aside: f32| {
            (tip.0 - dx * back + dy * aside, tip.1 - dy * back + dx * aside)
        };
        let (head, shaft) = (ARROW_WIDTH * self.style.type_size, self.arrow_width / 8.0);
        let half = [(head, self.arrow_width / 2.0), (head, shaft), (length, shaft)];
        let one_side = half.into_iter().map(|(back, aside)| at(back, aside));
        let other_side = half.into_iter().rev().map(|(back, aside)| at(back, -aside));
        page.fill([one_side.chain(other_side).chain([tip])], 0.0);
    }
}

/// No arrow can reach an end that a configuration puts inside the maze. Its cell gets a ring or a
/// square, as with `--print`, and a key at the bottom of the area explains that symbol.
pub fn draw_symbol_and_key(page: &mut Page, end: End, cell: Area, area: Area, style: Style) {
    let type_size = style.type_size;
    let x = area.center().0 + if end == End::Start { -3.5 } else { 3.5 } * type_size;
    let word = word_area(end, (x, area.bottom - KEY_HEIGHT * type_size / 2.0), style);
    draw_word(page, end, word, style);
    let in_key = (word.left - type_size / 2.0, word.center().1);
    for (center, size) in [(cell.center(), 0.65 * cell.width()), (in_key, 0.8 * type_size)] {
        if end == End::Start {
            page.stroke([[center; 2]], size, 0.0);
            page.stroke([[center; 2]], 0.55 * size, 1.0);
        } else {
            page.fill_areas([Area::around(center, size, size)], 0.0);
        }
    }
}

fn word_area(end: End, center: Point, style: Style) -> Area {
    let type_size = style.type_size;
    let letters =
        Area::around(center, font::width(style.word(end), type_size), CAPITAL_HEIGHT * type_size);
    letters.grown(SPACING * type_size, SPACING * type_size)
}

fn draw_word(page: &mut Page, end: End, area: Area, style: Style) {
    let type_size = style.type_size;
    let letters = area.grown(-SPACING * type_size, -SPACING * type_size);
    page.text(style.word(end), type_size, (letters.left, letters.bottom));
}

fn arrow_area([tail, tip]: [Point; 2], width: f32) -> Area {
    let line = Area::between(tail, tip);
    if line.width() > line.height() {
        line.grown(0.0, width / 2.0)
    } else {
        line.grown(width / 2.0, 0.0)
    }
}
