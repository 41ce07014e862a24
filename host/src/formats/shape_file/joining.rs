//! A maze must be in one piece, so the pieces of a shape are joined by corridors.

use std::collections::VecDeque;

use mazegen::{Cell, CellSet, Direction};

use crate::formats::Picture;
use crate::model::cells;

/// A piece with fewer cells is not worth a corridor.
const SMALLEST_PIECE: usize = 4;

/// Joins the other pieces to the largest, the nearest one first. Both pictures have the cells
/// outside the shape closed.
pub fn joined(outside: &Picture) -> Picture {
    let (width, height) = (outside.width, outside.height);
    let mut free = CellSet::new();
    free.extend(outside.free_cells());
    let mut kept = Vec::from_iter(outside.with_holes_closed().free_cells());
    kept.iter().for_each(|&cell| _ = free.remove(cell));
    while let Some(bridge) = bridge(&kept, &free, (width, height)) {
        let piece = take_piece(&mut free, bridge[0]);
        if piece.len() >= SMALLEST_PIECE {
            kept.extend(piece.into_iter().chain(bridge));
        }
    }
    let mut inside = CellSet::new();
    inside.extend(kept);
    let closed = cells(width, height).filter(|&cell| !inside.contains(cell));
    Picture::new(width.into(), height.into(), closed).expect("the size is unchanged")
}

/// Returns a shortest way from one of the `targets` to one of the `kept` cells.
fn bridge(kept: &[Cell], targets: &CellSet, (width, height): (u8, u8)) -> Option<Vec<Cell>> {
    let mut came_from = vec![None; usize::from(width) * usize::from(height)];
    let index = |cell: Cell| usize::from(cell.y) * usize::from(width) + usize::from(cell.x);
    let mut pending = VecDeque::from_iter(kept.iter().map(|&cell| (cell, None)));
    while let Some((cell, previous)) = pending.pop_front() {
        if cell.x >= width || cell.y >= height || came_from[index(cell)].is_some() {
            continue;
        }
        came_from[index(cell)] = Some(previous);
        if targets.contains(cell) {
            return Some(
                std::iter::successors(Some(cell), |&cell| came_from[index(cell)]?).collect(),
            );
        }
        pending.extend(Direction::ALL.map(|side| (cell.neighbor(side), Some(cell))));
    }
    None
}

/// Removes the cells that are joined to the first, and returns them.
fn take_piece(free: &mut CellSet, first: Cell) -> Vec<Cell> {
    let (mut piece, mut pending) = (Vec::new(), vec![first]);
    while let Some(cell) = pending.pop() {
        if free.remove(cell) {
            piece.push(cell);
            pending.extend(Direction::ALL.map(|side| cell.neighbor(side)));
        }
    }
    piece
}
