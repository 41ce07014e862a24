//! Reading a route from a router's links. A *state* is a cell and a heading, and its *link* tells
//! how the cheapest route goes on from there. That holds for the states on a finished route: while
//! the router searches, links lead back to the start.

use core::fmt::{self, Write};
use core::iter::{self, FusedIterator};

use super::path::copy_steps;
use crate::grid::{Capacity, Cell, Direction, Full};
use crate::storage::{Border, Maze, NoTunnels};

/// The link of a state that the search has not reached yet.
pub(super) const UNKNOWN: u8 = 0;
/// The link of a state on a target.
pub(super) const ARRIVED: u8 = 1;
/// `STEP + direction as u8` is a link that holds that direction.
pub(super) const STEP: u8 = 4;

/// The link for one heading. `links` holds a cell's four links in four bits each, with north's in
/// the lowest bits.
pub(super) fn link_in(links: u16, heading: Direction) -> u8 {
    (links >> (4 * heading as u8) & 0xf) as u8
}

/// The steps of a cheapest route, read from its [`Router`](crate::Router).
/// Displayed as letters, such as `EES`.
#[derive(Clone)]
pub struct Route<'a, C: Capacity = Full, B: Border = NoTunnels> {
    pub(super) maze: &'a Maze<C, B>,
    pub(super) links: &'a [u16],
    pub(super) at: Cell,
    /// `None` if the costs ignore the heading.
    pub(super) heading: Option<Direction>,
    pub(super) cost: u32,
}

impl<C: Capacity, B: Border> Route<'_, C, B> {
    /// The cost of the whole route, however many steps have been read.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The cells on the rest of the route, both ends included.
    pub fn cells(mut self) -> impl Iterator<Item = Cell> + Clone {
        iter::successors(Some(self.at), move |_| self.next().map(|_| self.at))
    }

    /// Like [`Path::copy_to`](crate::Path::copy_to).
    pub fn copy_to<'b>(&self, buffer: &'b mut [Direction]) -> Option<&'b [Direction]> {
        copy_steps(self.clone(), buffer)
    }
}

impl<C: Capacity, B: Border> Iterator for Route<'_, C, B> {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let links = *self.links.get(self.at.index(self.maze.width()))?;
        let link = link_in(links, self.heading.unwrap_or(Direction::North));
        let step = Direction::from_low_bits(link.checked_sub(STEP)?.into());
        self.at = self.maze.beyond(self.at, step);
        self.heading = self.heading.and(Some(step));
        Some(step)
    }
}

impl<C: Capacity, B: Border> FusedIterator for Route<'_, C, B> {}

impl<C: Capacity, B: Border> fmt::Display for Route<'_, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone().try_for_each(|step| f.write_char(step.letter()))
    }
}

impl<C: Capacity, B: Border> fmt::Debug for Route<'_, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route from {}: {self}", self.at)
    }
}
