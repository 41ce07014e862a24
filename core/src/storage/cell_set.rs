//! A set of cells for games.

use core::fmt;

use super::{PackError, packed};
use crate::grid::{self, Array, Capacity, Cell, Full};

/// A set of cells in one bit each, for pellets or a fog of war. It takes 1,250 bytes at the default
/// [`Capacity`].
///
/// ```
/// use mazegen::{Cell, CellSet, Maze, Scratch, Settings};
///
/// let mut maze = Maze::new();
/// maze.generate(Settings::new(4, 3), 1, &mut Scratch::new())?;
/// let mut pellets: CellSet = maze.cells().collect();
/// assert!(pellets.remove(Cell::new(0, 0)));
/// assert_eq!(pellets.len(), 11);
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
#[derive(Clone)]
pub struct CellSet<C: Capacity = Full>(C::Set);

impl CellSet {
    /// An empty set, with room for 100x100 cells. It is all zeros, so a `static` one takes no
    /// flash.
    pub const fn new() -> Self {
        Self::empty()
    }

    /// The most bytes that [`pack`](Self::pack) takes for the cells of a maze of this size: one bit
    /// a cell, plus 9 bytes for the header and the checksum.
    pub const fn packed_len(width: u8, height: u8) -> usize {
        packed::SET.len(width, height)
    }
}

impl<C: Capacity> CellSet<C> {
    /// Like [`CellSet::new`], for any [`capacity!`](crate::capacity).
    pub const fn empty() -> Self {
        Self(C::Set::ZEROS)
    }

    /// Whether the cell is a member.
    pub fn contains(&self, cell: Cell) -> bool {
        Self::locate(cell).is_some_and(|(index, bit)| {
            self.0.items().get(index).is_some_and(|byte| byte & bit != 0)
        })
    }

    /// Returns whether the cell is new. One outside the capacity is not added.
    pub fn insert(&mut self, cell: Cell) -> bool {
        !self.contains(cell) && self.toggle(cell).is_some()
    }

    /// Returns whether the cell was a member.
    pub fn remove(&mut self, cell: Cell) -> bool {
        self.contains(cell) && self.toggle(cell).is_some()
    }

    /// Removes every member.
    pub fn clear(&mut self) {
        self.0.items_mut().fill(0);
    }

    /// Counts the members.
    pub fn len(&self) -> usize {
        self.0.items().iter().map(|byte| byte.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.0.items().iter().all(|&byte| byte == 0)
    }

    /// The members, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        self.into_iter()
    }

    /// Writes the set to the start of `buffer`, in a format that every later release reads, and
    /// returns those bytes. They depend only on the members, and not on the capacity. The columns
    /// and rows after the last member are left out, so the length varies.
    ///
    /// ```
    /// use mazegen::{Cell, CellSet};
    ///
    /// let seen: CellSet = [Cell::new(1, 0), Cell::new(30, 14)].into_iter().collect();
    /// let mut buffer = [0; CellSet::packed_len(31, 15)];
    /// let mut restored = CellSet::<mazegen::capacity!(31, 15)>::empty();
    /// restored.unpack(seen.pack(&mut buffer)?)?;
    /// assert!(restored.iter().eq(seen.iter()));
    /// # Ok::<(), mazegen::PackError>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is too short. [`CellSet::packed_len`] gives a length that is enough.
    pub fn pack<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], PackError> {
        packed::pack_set(self, buffer)
    }

    /// Replaces the set with the packed one at the start of `bytes`, and returns its length in
    /// bytes. Whatever was stored after it starts there.
    ///
    /// # Errors
    /// If the bytes are short or damaged, or a member is outside the capacity. The set is then
    /// unchanged.
    pub fn unpack(&mut self, bytes: &[u8]) -> Result<usize, PackError> {
        packed::unpack_set(self, bytes)
    }

    /// The members as bits, `C::WIDTH` to a row.
    #[cfg(feature = "embedded-graphics")]
    pub(crate) fn bits(&self) -> &[u8] {
        self.0.items()
    }

    fn toggle(&mut self, cell: Cell) -> Option<()> {
        let (index, bit) = Self::locate(cell)?;
        self.0.items_mut().get_mut(index).map(|byte| *byte ^= bit)
    }

    /// The byte and the bit for a cell.
    fn locate(cell: Cell) -> Option<(usize, u8)> {
        let index = cell.index(C::WIDTH);
        (cell.x < C::WIDTH && cell.y < C::HEIGHT).then_some((index / 8, 1 << (index % 8)))
    }
}

impl Default for CellSet {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Capacity> Extend<Cell> for CellSet<C> {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| _ = self.insert(cell));
    }
}

impl<C: Capacity> FromIterator<Cell> for CellSet<C> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::empty();
        set.extend(cells);
        set
    }
}

impl<'a, C: Capacity> IntoIterator for &'a CellSet<C> {
    type Item = Cell;
    type IntoIter = Members<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        Members { set: self, next: Cell::new(0, 0) }
    }
}

/// The members of a [`CellSet`], row by row.
#[derive(Clone, Debug)]
pub struct Members<'a, C: Capacity = Full> {
    set: &'a CellSet<C>,
    next: Cell,
}

impl<C: Capacity> Iterator for Members<'_, C> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.next.y < C::HEIGHT {
            let cell = self.next;
            self.next = grid::next_cell(cell, C::WIDTH);
            if self.set.contains(cell) {
                return Some(cell);
            }
        }
        None
    }
}

impl<C: Capacity> PartialEq for CellSet<C> {
    fn eq(&self, other: &Self) -> bool {
        self.0.items() == other.0.items()
    }
}

impl<C: Capacity> Eq for CellSet<C> {}

impl<C: Capacity> fmt::Debug for CellSet<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
