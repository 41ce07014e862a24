//! Sets of sides, as the inner loops use them.

use super::{Direction, OFFSETS, Spot, by_side};

/// A side and its offset in one table entry, so that neither lookup waits for the other.
#[derive(Clone, Copy)]
#[repr(align(2))]
pub(crate) struct Step {
    pub side: Direction,
    offset: i8,
}

impl Step {
    #[inline(always)]
    pub fn leads_from(self, spot: Spot) -> Spot {
        spot.plus(self.offset.into())
    }
}

/// Divisible by 1, 2, 3 and 4, so the members of any set of sides share the slots equally.
pub(crate) const SLOTS: u32 = 12;
/// By slot, then by set of sides.
static STEPS: [[Step; 16]; SLOTS as usize] = steps();

#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
const fn steps() -> [[Step; 16]; SLOTS as usize] {
    let mut table = [[Step { side: Direction::North, offset: 0 }; _]; _];
    let mut index = 0;
    while index < 16 * SLOTS {
        let (slot, sides) = (index / 16, index % 16);
        let (mut rest, mut skip) = (sides, slot * sides.count_ones() / SLOTS);
        while skip > 0 {
            (rest, skip) = (rest & (rest - 1), skip - 1);
        }
        let side = Direction::from_low_bits(rest.trailing_zeros());
        table[slot as usize][sides as usize] = Step { side, offset: OFFSETS[side as usize] as i8 };
        index += 1;
    }
    table
}

/// A set of a cell's sides, each as its [`Direction::bit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub u32);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(15);

    /// Collects the four bits of `word` that stand for north, east, south and west.
    ///
    /// One multiplication moves them all to the top of the word: the bits are random, so a
    /// processor could not predict a branch on each. The positions must keep the partial products
    /// apart, as those of both callers do.
    #[inline(always)]
    pub const fn gather(word: u32, [north, east, south, west]: [u32; 4]) -> Self {
        let bits = word & (1 << north | 1 << east | 1 << south | 1 << west);
        if bits == 0 {
            // Spares the backtracker the multiplication at every step back.
            return Self::NONE;
        }
        let mover = 1 << (28 - north) | 1 << (29 - east) | 1 << (30 - south) | 1 << (31 - west);
        Self(bits.wrapping_mul(mover) >> 28)
    }

    #[inline(always)]
    pub fn matching(mut is_member: impl FnMut(Direction) -> bool) -> Self {
        let mut bits = 0;
        for index in 0..4 {
            bits |= u32::from(is_member(Direction::from_low_bits(index))) << index;
        }
        Self(bits)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    #[inline(always)]
    pub const fn contains(self, side: Direction) -> bool {
        self.0 >> side as u32 & 1 != 0
    }

    #[inline(always)]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The side that leads back, after a step whose direction is in the low two bits.
    #[inline(always)]
    pub fn behind(step: u32) -> Self {
        Self(by_side(&[4_u8, 8, 1, 2], Direction::from_low_bits(step)).into())
    }

    /// Removes the first side in N, E, S, W order.
    #[inline(always)]
    pub fn take_first(&mut self) -> Option<&'static Step> {
        if self.is_empty() {
            return None;
        }
        let first = self.in_slot(0);
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// The member that holds a slot below [`SLOTS`]. A table lookup needs no branch, and a
    /// Cortex-M0 cannot count bits.
    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "both indices are reduced to their range")]
    pub fn in_slot(self, slot: u32) -> &'static Step {
        &STEPS[(slot % SLOTS) as usize][self.0 as usize % 16]
    }

    #[inline(always)]
    pub const fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u32)
    }
}

/// Yields the sides in N, E, S, W order.
impl Iterator for Sides {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        Some(self.take_first()?.side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_come_in_order() {
        for bits in 0..16 {
            let expected = Direction::ALL.into_iter().filter(|side| bits & side.bit() != 0);
            assert!(Sides(bits.into()).eq(expected));
        }
    }
}
