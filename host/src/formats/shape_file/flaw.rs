//! The ways in which a shape is probably not what its user meant.

use derive_more::Display;

use crate::formats::raster::Position;

#[derive(Debug, Display, PartialEq)]
pub enum Flaw {
    /// The shape is the blank part of the drawing.
    #[display(
        "the drawing covers all four corners, so the maze fills its blank part; to fill \
         the drawing, add a margin (in text, a line of dots above and below)"
    )]
    Inverted,
    /// The filled drawing is nearly a rectangle, with these corners.
    #[display(
        "the shape's outer edge is nearly a rectangle, from {_0} to {_1}; if that is \
         a frame or a card around the drawing, crop the picture inside it"
    )]
    Rectangle(Position, Position),
    /// The maze has far fewer cells than the drawing encloses.
    #[display(
        "the maze gets only {kept} of the {enclosed} cells that the drawing encloses; to \
         fill an outline, use --fill-shape"
    )]
    Outline { kept: usize, enclosed: usize },
    /// Even when it is filled, the drawing covers little of its bounds.
    #[display(
        "the drawing is a thin line that encloses little; --fill-shape can fill an \
         outline only if its gaps are closed"
    )]
    OpenLine,
    /// The crop includes a mark that is not kept, so the shape has fewer cells than it could.
    #[display(
        "a mark at {at} lies apart from the shape, and shrinks it from {possible} cells to \
         {kept}; erase the mark, or use --fill-shape, which ignores it"
    )]
    StrayMark { at: Position, kept: usize, possible: usize },
    /// `--fill-shape` dropped this percentage of the filled drawing.
    #[display(
        "{_0}% of the drawing is not joined to its largest piece, and is left out; \
         join the parts, and close any gap in the outline"
    )]
    DroppedPieces(usize),
    /// At this size, so many cells are not joined to the largest piece.
    #[display(
        "at {}x{}, {cells} cells are not joined to the rest of the shape, and \
         are left out; enlarge the maze, or join the parts",
        size.0, size.1
    )]
    Scraps { size: (u8, u8), cells: usize },
}
