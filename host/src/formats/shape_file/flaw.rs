//! The ways in which a shape is probably not what its user meant.

use std::fmt;

use crate::formats::raster::Position;

#[derive(Debug, PartialEq)]
pub enum Flaw {
    /// The shape is the blank part of the drawing.
    Inverted,
    /// The filled drawing is nearly a rectangle, with these corners.
    Rectangle(Position, Position),
    /// The maze has far fewer cells than the drawing encloses.
    Outline { kept: usize, enclosed: usize },
    /// Even when it is filled, the drawing covers little of its bounds.
    OpenLine,
    /// The crop includes a mark that is not kept, so the shape has fewer cells than it could.
    StrayMark { at: Position, kept: usize, possible: usize },
    /// `--fill-shape` dropped this percentage of the filled drawing.
    DroppedPieces(usize),
    /// At this size, so many cells are not joined to the largest piece.
    Scraps { size: (u8, u8), cells: usize },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inverted => f.write_str(
                "the drawing covers all four corners, so the maze fills its blank part; to fill \
                 the drawing, add a margin (in text, a line of dots above and below)",
            ),
            Self::Rectangle(first, last) => write!(
                f,
                "the shape's outer edge is nearly a rectangle, from {first} to {last}; if that is \
                 a frame or a card around the drawing, crop the picture inside it"
            ),
            Self::Outline { kept, enclosed } => write!(
                f,
                "the maze gets only {kept} of the {enclosed} cells that the drawing encloses; to \
                 fill an outline, use --fill-shape"
            ),
            Self::OpenLine => f.write_str(
                "the drawing is a thin line that encloses little; --fill-shape can fill an \
                 outline only if its gaps are closed",
            ),
            Self::StrayMark { at, kept, possible } => write!(
                f,
                "a mark at {at} lies apart from the shape, and shrinks it from {possible} cells to \
                 {kept}; erase the mark, or use --fill-shape, which ignores it"
            ),
            Self::DroppedPieces(percent) => write!(
                f,
                "{percent}% of the drawing is not joined to its largest piece, and is left out; \
                 join the parts, and close any gap in the outline"
            ),
            Self::Scraps { size: (width, height), cells } => write!(
                f,
                "at {width}x{height}, {cells} cells are not joined to the rest of the shape, and \
                 are left out; enlarge the maze, or join the parts"
            ),
        }
    }
}
