//! The settings for the core's generators, which are the same for every seed.

use mazegen::{Arcade, Cell, GenerateError, Kind, Pattern, Scratch, Settings};

use super::{Generation, OwnPattern};
use crate::formats::Picture;
use crate::formats::config::{Config, Method, PatternChoice};
use crate::model::{Design, joined_to_border};

pub struct Plan<'a> {
    config: &'a Config,
    size: (u8, u8),
    /// The closed cells, and the maze's cell at their top left.
    closed: Option<(Picture, Cell)>,
    pub design: Design,
}

impl Generation {
    /// For a maze of this size, if one is possible.
    pub(super) fn plan_for(&self, size: (u8, u8)) -> Result<Plan<'_>, GenerateError> {
        let mut closed = self.place_pattern(size)?;
        let mut design = Design { difficulty: self.difficulty, ..Design::default() };
        if let (Some(OwnPattern::Text(lettering)), Some((_, top_left))) =
            (&self.own_pattern, &closed)
        {
            design.holes.extend(lettering.picture.closed_cells_at(*top_left));
            lettering
                .strokes
                .closed_cells_at(*top_left)
                .for_each(|cell| _ = design.holes.remove(cell));
        }
        if let Some(shape) = &self.shape {
            design.outside.extend(shape.outside.closed_cells());
            design.surroundings = joined_to_border(size, |cell| design.outside.contains(cell));
            closed = Some((with_pattern_inside(&shape.outside, closed)?, Cell::new(0, 0)));
        }

        let mut plan = Plan { config: &self.config, size, closed, design };
        match self.config.method {
            Method::Carved(_) => plan.settings().check(&mut Scratch::new())?,
            Method::Arcade => {
                plan.arcade().check(&mut Scratch::new())?;
                plan.design.house = plan.arcade().house();
            }
        }
        Ok(plan)
    }

    fn place_pattern(&self, size: (u8, u8)) -> Result<Option<(Picture, Cell)>, GenerateError> {
        let centered = |picture: Picture| {
            let top_left = picture.pattern().top_left(size.0, size.1);
            (picture, top_left)
        };
        Ok(match &self.own_pattern {
            Some(OwnPattern::File(_, file)) => Some(centered(file.picture.clone())),
            Some(OwnPattern::Text(lettering)) => {
                let top_left = lettering.top_left(size, self.config.kind != Kind::Perfect);
                Some((lettering.picture.clone(), top_left.ok_or(GenerateError::PatternTooLarge)?))
            }
            None if self.config.pattern == PatternChoice::FortyTwo => {
                Pattern::forty_two_in(size.0, size.1).map(|pattern| centered(pattern.into()))
            }
            None => None,
        })
    }
}

/// The closed cells of a shape, and those of a pattern that must lie within it.
fn with_pattern_inside(
    outside: &Picture,
    pattern: Option<(Picture, Cell)>,
) -> Result<Picture, GenerateError> {
    let Some((pattern, top_left)) = pattern else { return Ok(outside.clone()) };
    let cells = || pattern.closed_cells_at(top_left);
    let fits = pattern.pattern().at(top_left).fits(outside.width, outside.height)
        && !cells().any(|cell| outside.pattern().is_closed(cell));
    Picture::new(outside.width.into(), outside.height.into(), outside.closed_cells().chain(cells()))
        .filter(|_| fits)
        .ok_or(GenerateError::PatternTooLarge)
}

impl Plan<'_> {
    pub fn settings(&self) -> Settings<'_> {
        let Config { entry, exit, kind, .. } = self.config;
        let settings = Settings::new(self.size.0, self.size.1).with_kind(*kind);
        let settings = entry.value.fixed_cell().map_or(settings, |cell| settings.with_entry(cell));
        let settings = exit.value.fixed_cell().map_or(settings, |cell| settings.with_exit(cell));
        self.pattern().map_or(settings, |pattern| settings.with_pattern(pattern))
    }

    /// With a pattern, the board has no house. It is mirrored only if the closed cells of its left
    /// half mirror those of its right half.
    pub fn arcade(&self) -> Arcade<'_> {
        let Config { entry, exit, .. } = self.config;
        let plain = Arcade::new(self.size.0, self.size.1);
        let plain = entry.value.fixed_cell().map_or(plain, |cell| plain.with_entry(cell));
        let plain = exit.value.fixed_cell().map_or(plain, |cell| plain.with_exit(cell));
        let Some(pattern) = self.pattern() else { return plain };
        let mirrored = plain.with_house(false).with_pattern(pattern);
        mirrored.with_mirror(!matches!(
            mirrored.check(&mut Scratch::new()),
            Err(GenerateError::PatternNotMirrored(_))
        ))
    }

    fn pattern(&self) -> Option<Pattern<'_>> {
        self.closed.as_ref().map(|(picture, top_left)| picture.pattern().at(*top_left))
    }
}
