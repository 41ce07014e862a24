//! The core's reasons for refusing a configuration, in the configuration's terms.

use mazegen::{Cell, GenerateError, MAX_SIDE, SizeError};

use super::{Generation, OwnPattern};
use crate::formats::Picture;
use crate::formats::config::{Config, PatternChoice, Value};
use crate::formats::pattern_file::PatternFile;
use crate::io::{Failure, InputError, count, quote};

impl Generation {
    pub(super) fn explain(&self, error: GenerateError) -> Failure {
        if let Some(failure) = self.explain_by_shape(error) {
            return failure;
        }
        let Config { width, height, entry, exit, .. } = &self.config;
        let size = format!("{}x{}", width.value, height.value);
        let (pattern_file, pattern) = match &self.own_pattern {
            Some(OwnPattern::File(input, _)) => {
                (input.name(), format!("pattern of {}", input.name()))
            }
            Some(OwnPattern::Text(..)) => (self.name(), "text".to_owned()),
            None => (self.name(), "\"42\" pattern".to_owned()),
        };
        let in_config = |error: InputError| error.failure(&self.name());
        let in_pattern = |message: String| InputError::new(message).failure(&pattern_file);
        let bad_side = |side: &Value| in_config(side.must_be(&format!("from 1 to {MAX_SIDE}")));
        let outside = |end: &Value| {
            let (right, bottom) = (width.value - 1, height.value - 1);
            in_config(end.must_be(&format!(
                "inside the maze, with x from 0 to {right} and y from 0 to {bottom}"
            )))
        };
        let covered =
            |end: &Value, cell| {
                in_config(end.error(&format!(
                    "{cell} is a closed cell of the {pattern}; choose another cell"
                )))
            };
        let is_too_small = matches!(
            error,
            GenerateError::TooSmallForBoard
                | GenerateError::TooSmallForArcade
                | GenerateError::PatternTooLarge
        );
        if is_too_small
            && let PatternChoice::Text(text) = &self.config.pattern
            && self.own_pattern.is_some()
            && self.shape.is_none()
        {
            let advice = self
                .size_that_works()
                .map_or("does not fit around the ends in a maze of any size".to_owned(), |size| {
                    format!("needs a maze of at least {size}")
                });
            return in_config(text.error(&format!(
                "{} {advice}{}",
                quote(&text.text),
                text.comment_hint()
            )));
        }
        let enlarge = || {
            self.size_that_works()
                .map_or("enlarge it".to_owned(), |size| format!("enlarge it to {size}"))
        };
        match (error, &self.own_pattern) {
            (GenerateError::Size(SizeError::Width), _) => bad_side(&width.source),
            (GenerateError::Size(SizeError::Height), _) => bad_side(&height.source),
            (GenerateError::EntryOutside(_), _) => outside(&entry.source),
            (GenerateError::ExitOutside(_), _) => outside(&exit.source),
            (GenerateError::EntryIsExit(_), _) => {
                in_config(InputError::new("ENTRY and EXIT must differ"))
            }
            (GenerateError::TooSmallForBoard, _) => in_config(InputError::new(format!(
                "{size} has no room for two loops; {}, or set PERFECT=True",
                enlarge()
            ))),
            (GenerateError::TooSmallForArcade, _) => in_config(InputError::new(format!(
                "{size} is too small for an arcade board; {}, or set BOARD=braided",
                enlarge()
            ))),
            (GenerateError::EntryOnPattern(cell), _) => covered(&entry.source, cell),
            (GenerateError::ExitOnPattern(cell), _) => covered(&exit.source, cell),
            (
                GenerateError::PatternTooLarge,
                Some(OwnPattern::File(_, PatternFile { picture, .. })),
            ) => in_pattern(format!(
                "the picture is {}x{}, larger than the {size} maze",
                picture.width, picture.height
            )),
            (GenerateError::CornerClosed(_) | GenerateError::CenterClosed(_), _) => {
                in_pattern(format!("{error}; open that cell, or set PERFECT=True"))
            }
            (GenerateError::NoRoomForLoops, _) => {
                in_pattern(format!("{error}; open some cells, or set PERFECT=True"))
            }
            (GenerateError::CutOff(first), Some(OwnPattern::File(_, file))) => {
                describe_cut_off(file, self.size(), first).failure(&pattern_file)
            }
            _ => in_pattern(error.to_string()),
        }
    }

    /// The least enlargement with which the whole configuration is possible.
    fn size_that_works(&self) -> Option<String> {
        // The shape was scaled for the given size, so no other size can be tried.
        if self.shape.is_some() {
            return None;
        }
        let (width, height) = self.size();
        let mut sizes: Vec<_> = (width..=MAX_SIDE)
            .flat_map(|width| (height..=MAX_SIDE).map(move |height| (width, height)))
            .collect();
        sizes.sort_by_key(|(width, height)| width + height);
        let (width, height) = sizes.into_iter().find(|&size| self.plan_for(size).is_ok())?;
        Some(format!("{width}x{height}"))
    }
}

fn describe_cut_off(file: &PatternFile, (width, height): (u8, u8), first: Cell) -> InputError {
    let corner = file.picture.pattern().top_left(width, height);
    let closed = file.picture.closed_cells_at(corner);
    let cut_off: Vec<Cell> =
        Picture::new(width.into(), height.into(), closed).map_or(vec![first], |grid| {
            grid.with_holes_closed()
                .closed_cells()
                .filter(|&cell| !grid.pattern().is_closed(cell))
                .collect()
        });
    let message = |first| {
        format!(
            "the pattern cuts {} off from the rest, from cell {first} on; close them, open a way, or fill the shape with SHAPE_FILE",
            count(cut_off.len(), "cell")
        )
    };
    // A picture that spans the grid can also cut off cells that are not in its file.
    let in_file = |&cell: &Cell| {
        let (x, y) = (cell.x.checked_sub(corner.x)?, cell.y.checked_sub(corner.y)?);
        (x < file.picture.width && y < file.picture.height)
            .then(|| file.error_at(Cell::new(x, y), message(cell)))
    };
    cut_off.iter().find_map(in_file).unwrap_or_else(|| InputError::new(message(first)))
}
