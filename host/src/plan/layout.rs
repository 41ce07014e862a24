//! Placing the closed cells, and the settings for the core's generators. Neither depends on the
//! seed.

use mazegen::{Arcade, Cell, GenerateError, Kind, Pattern, Scratch, Settings};

use super::recipe::{Grid, OwnPattern, Recipe};
use crate::formats::Picture;
use crate::formats::config::{EndChoice, Method, PatternChoice};
use crate::model::{Design, joined_to_border};

/// Closed cells, and the maze's cell at their top left.
type Placed = (Picture, Cell);

pub struct Layout {
    size: (u8, u8),
    kind: Kind,
    closed: Option<Placed>,
    pub ends: [EndChoice; 2],
    pub design: Design,
}

impl Layout {
    /// Fails if the core cannot make the recipe's maze on this grid.
    pub fn new(recipe: &Recipe, &Grid { size, ref shape }: &Grid) -> Result<Self, GenerateError> {
        let Recipe { config, purpose, pattern, .. } = recipe;
        let mut closed = place_pattern(recipe, size)?;
        let mut design = Design { difficulty: purpose.difficulty, ..Design::default() };
        if let (Some(OwnPattern::Text(text)), &Some((_, top_left))) = (pattern, &closed) {
            design.holes.extend(text.picture.closed_cells_at(top_left));
            text.strokes.closed_cells_at(top_left).for_each(|cell| _ = design.holes.remove(cell));
        }
        if let Some((_, shape)) = shape {
            design.outside.extend(shape.outside.closed_cells());
            design.surroundings = joined_to_border(size, |cell| design.outside.contains(cell));
            closed = Some((with_pattern_inside(&shape.outside, closed)?, Cell::new(0, 0)));
        }

        let ends = [config.entry.value, config.exit.value];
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

    fn pattern(&self) -> Option<Pattern<'_>> {
        self.closed.as_ref().map(|(picture, top_left)| picture.pattern().at(*top_left))
    }
}

fn place_pattern(recipe: &Recipe, size: (u8, u8)) -> Result<Option<Placed>, GenerateError> {
    let centered = |pattern: Pattern<'_>| (pattern.into(), pattern.top_left(size.0, size.1));
    Ok(match &recipe.pattern {
        Some(OwnPattern::File(_, file)) => Some(centered(file.picture.pattern())),
        Some(OwnPattern::Text(text)) => {
            let top_left = text.top_left(size, recipe.config.kind != Kind::Perfect);
            Some((text.picture.clone(), top_left.ok_or(GenerateError::PatternTooLarge)?))
        }
        None if recipe.config.pattern == PatternChoice::FortyTwo => {
            Pattern::forty_two_in(size.0, size.1).map(centered)
        }
        None => None,
    })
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
