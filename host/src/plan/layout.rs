//! Placing the closed cells, and the settings for the core's generators. Neither depends on the
//! seed.

use itertools::{Itertools, iproduct};
use mazegen::{Arcade, Cell, CellSet, GenerateError, Kind, Pattern, Scratch, Settings};

use super::recipe::{Grid, OwnPattern, Recipe};
use crate::formats::Picture;
use crate::formats::config::{EndChoice, Method, PatternChoice};
use crate::model::{Design, cells, joined_to_border};

/// Closed cells, and the maze's cell at their top left.
type Placed = (Picture, Cell);

#[derive(Clone)]
pub struct Layout {
    size: (u8, u8),
    kind: Kind,
    closed: Option<Placed>,
    pub ends: [EndChoice; 2],
    pub design: Design,
}

impl Layout {
    /// Fails if the core cannot make the recipe's maze on this grid.
    pub fn new(recipe: &Recipe, grid: &Grid) -> Result<Self, GenerateError> {
        let Recipe { config, purpose, pattern, .. } = recipe;
        let size = grid.size;
        let ends = [config.entry.value, config.exit.value];
        // A fault of the ends comes before any fault of the pattern.
        let bare =
            Self { size, kind: Kind::Perfect, closed: None, ends, design: Design::default() };
        bare.settings().check(&mut Scratch::new())?;

        let mut closed = place_pattern(recipe, grid)?;
        if let (Some((pattern, top_left)), Some(outside)) = (&mut closed, &grid.outside)
            && grid.moves_pattern
        {
            *top_left = room_inside(outside, pattern).ok_or(GenerateError::PatternTooLarge)?;
        }
        let mut design = Design { difficulty: purpose.difficulty, ..Design::default() };
        if let (Some(OwnPattern::Text(ways)), &Some((_, top_left))) = (pattern, &closed) {
            let text = &ways[grid.lettering];
            design.holes.extend(text.picture.closed_cells_at(top_left));
            text.strokes.closed_cells_at(top_left).for_each(|cell| _ = design.holes.remove(cell));
        }
        if let Some(outside) = &grid.outside {
            design.outside.extend(outside.closed_cells());
            design.surroundings = joined_to_border(size, |cell| design.outside.contains(cell));
            closed = Some((with_pattern_inside(outside, closed)?, Cell::new(0, 0)));
        }

        let mut layout = Self { size, kind: config.kind, closed, ends, design };
        if config.method == Method::Arcade {
            layout.arcade().check(&mut Scratch::new())?;
            layout.design.house = layout.arcade().house();
        } else {
            layout.settings().check(&mut Scratch::new())?;
        }
        Ok(layout)
    }

    pub fn settings(&self) -> Settings<'_> {
        let [entry, exit] = self.ends.map(EndChoice::fixed_cell);
        let settings = Settings::new(self.size.0, self.size.1).with_kind(self.kind);
        let settings = entry.map_or(settings, |cell| settings.with_entry(cell));
        let settings = exit.map_or(settings, |cell| settings.with_exit(cell));
        self.pattern().map_or(settings, |pattern| settings.with_pattern(pattern))
    }

    /// With a pattern, the board has no house, and is mirrored only if the pattern is symmetric.
    pub fn arcade(&self) -> Arcade<'_> {
        let [entry, exit] = self.ends.map(EndChoice::fixed_cell);
        let plain = Arcade::new(self.size.0, self.size.1);
        let plain = entry.map_or(plain, |cell| plain.with_entry(cell));
        let plain = exit.map_or(plain, |cell| plain.with_exit(cell));
        let Some(pattern) = self.pattern() else { return plain };
        let mirrored = plain.with_house(false).with_pattern(pattern);
        let checked = mirrored.check(&mut Scratch::new());
        mirrored.with_mirror(!matches!(checked, Err(GenerateError::PatternNotMirrored(_))))
    }

    pub fn free_cells(&self) -> usize {
        let closed = self.closed.as_ref().map_or(0, |(picture, _)| picture.closed_cells().count());
        usize::from(self.size.0) * usize::from(self.size.1) - closed
    }

    fn pattern(&self) -> Option<Pattern<'_>> {
        self.closed.as_ref().map(|(picture, top_left)| picture.pattern().at(*top_left))
    }
}

fn place_pattern(recipe: &Recipe, grid: &Grid) -> Result<Option<Placed>, GenerateError> {
    let size = grid.size;
    let centered = |pattern: Pattern<'_>| (pattern.into(), pattern.top_left(size.0, size.1));
    Ok(match &recipe.pattern {
        Some(OwnPattern::File(_, file)) => Some(centered(file.picture.pattern())),
        Some(OwnPattern::Text(ways)) => {
            let text = &ways[grid.lettering];
            let top_left = text.top_left(size, recipe.config.kind != Kind::Perfect);
            Some((text.picture.clone(), top_left.ok_or(GenerateError::PatternTooLarge)?))
        }
        None if recipe.config.pattern == PatternChoice::FortyTwo => {
            Pattern::forty_two_in(size.0, size.1).map(centered)
        }
        None => None,
    })
}

/// Finds the place nearest to the middle at which a corridor can pass all around the pattern.
fn room_inside(outside: &Picture, pattern: &Picture) -> Option<Cell> {
    let mut inside = CellSet::new();
    inside.extend(outside.free_cells());
    let closed = Vec::from_iter(pattern.closed_cells());
    let fits = |place: &Cell| {
        iproduct!(&closed, 0..3, 0..3).all(|(cell, dx, dy)| {
            let (x, y) = (place.x + cell.x + dx, place.y + cell.y + dy);
            inside.contains(Cell::new(x.wrapping_sub(1), y.wrapping_sub(1)))
        })
    };
    let (spare_x, spare_y) =
        (outside.width.checked_sub(pattern.width)?, outside.height.checked_sub(pattern.height)?);
    let off_middle = |place: &Cell| place.x.abs_diff(spare_x / 2) + place.y.abs_diff(spare_y / 2);
    cells(spare_x + 1, spare_y + 1).sorted_by_key(off_middle).find(fits)
}

/// Joins the cells outside a shape with those of a pattern, which must lie inside the shape.
fn with_pattern_inside(outside: &Picture, inner: Option<Placed>) -> Result<Picture, GenerateError> {
    let Some((pattern, top_left)) = inner else { return Ok(outside.clone()) };
    let cells = || pattern.closed_cells_at(top_left);
    let fits = pattern.pattern().at(top_left).fits(outside.width, outside.height)
        && !cells().any(|cell| outside.pattern().is_closed(cell));
    Picture::new(outside.width.into(), outside.height.into(), outside.closed_cells().chain(cells()))
        .filter(|_| fits)
        .ok_or(GenerateError::PatternTooLarge)
}
