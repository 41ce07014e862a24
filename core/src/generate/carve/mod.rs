//! The algorithms that join the corridors into a spanning tree.

mod backtracker;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod stack;
mod wall_follower;
mod wilson;

pub use backtracker::Backtracker;
pub use growing_tree::GrowingTree;
pub use hunt_and_kill::HuntAndKill;
pub use kruskal::Kruskal;
pub use prim::Prim;
pub use wilson::Wilson;

use rand_core::Rng;

use crate::generate::{Event, GenerateError, Settings};
use crate::grid::{Capacity, Cell, Spot};
use crate::storage::{Border, CellBits, Maze, Scratch};

/// A way to carve: [`Backtracker`], [`HuntAndKill`], [`Wilson`], [`Kruskal`], [`Prim`] or
/// [`GrowingTree`].
///
/// Each is a type of its own, so a program contains only those that it names. The trait is
/// sealed: it cannot be implemented outside this crate.
pub trait Algorithm: Start {}

/// Proof that the settings were checked. No other crate can make one, so none can start a carver.
#[derive(Debug)]
pub struct Checked;

/// The private half of [`Algorithm`].
pub trait Start {
    /// The state between steps.
    #[doc(hidden)]
    type Carver<C: Capacity>: Carver<C>;

    /// Sets the scratch up. It goes through the cells once at most.
    #[doc(hidden)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Self::Carver<C>, GenerateError>;
}

pub trait Carver<C: Capacity> {
    /// Whether it keeps anything in the scratch from step to step.
    const USES_SCRATCH: bool = true;

    /// The generator calls this until the tree is whole. It returns `None` to give up, which
    /// happens only if the caller changed the maze between steps.
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event>;
}

/// Fills `unvisited` with the corridors, and takes out a random one to start from.
#[inline(always)]
fn take_start<R: Rng, C: Capacity>(
    settings: &Settings<'_>,
    unvisited: &mut CellBits<'_, C>,
    rng: &mut R,
) -> Spot<C> {
    settings.fill_with_corridors(unvisited);
    let word = rng.next_u32();
    let scale = |bits: u32, side: u8| ((bits * u32::from(side)) >> 16) as u8;
    let cell = Cell::new(scale(word & 0xffff, settings.width), scale(word >> 16, settings.height));
    let start = corridor_from(cell, settings, unvisited);
    unvisited.remove(start);
    start
}

/// The first corridor from `cell` on, in reading order. If there is none, it starts again at the
/// top left.
#[inline(always)]
fn corridor_from<C: Capacity>(
    cell: Cell,
    settings: &Settings<'_>,
    corridors: &CellBits<'_, C>,
) -> Spot<C> {
    let spot = Spot::of(cell);
    if settings.placed_pattern().is_none() {
        return spot;
    }
    let first_from = |spot| corridors.first_from(spot, settings.height);
    first_from(spot).or_else(|| first_from(Spot::new(0))).unwrap_or(spot)
}
