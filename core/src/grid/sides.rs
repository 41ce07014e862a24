//! Sets of sides, as the inner loops use them.

use super::Direction;

/// A set of a cell's sides, each as its [`Direction::bit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub u32);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(15);
    pub const EAST_WEST: Self = Self::NONE.with(Direction::East).with(Direction::West);
    pub const NORTH_WEST: Self = Self::NONE.with(Direction::North).with(Direction::West);
    pub const SOUTH_EAST: Self = Self::NONE.with(Direction::South).with(Direction::East);

    /// Makes a set from four bits of `word`. The array gives each side's bit position.
    ///
    /// One multiplication moves them all to the top of the word. Testing each bit would be slower,
    /// because a processor cannot predict those branches. With some positions, the multiplication
    /// would put stray bits there too. The assertion guards against those.
    #[inline(always)]
    pub const fn gather(word: u32, [north, east, south, west]: [u32; 4]) -> Self {
        let bits = word & (1 << north | 1 << east | 1 << south | 1 << west);
        let mover = 1 << (28 - north) | 1 << (29 - east) | 1 << (30 - south) | 1 << (31 - west);
        let sides = bits.wrapping_mul(mover) >> 28;
        debug_assert!(sides.count_ones() == bits.count_ones());
        Self(sides)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    #[inline]
    pub const fn contains(self, side: Direction) -> bool {
        self.0 >> side as u32 & 1 != 0
    }

    #[inline]
    pub const fn includes(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The side that leads back, after a step whose direction is in the low two bits.
    #[inline]
    pub fn behind(step: u32) -> Self {
        Self(Direction::from_low_bits(step).select(&[4_u8, 8, 1, 2]).into())
    }

    #[inline]
    pub const fn with(self, side: Direction) -> Self {
        Self(self.0 | 1 << side as u32)
    }
}

/// Yields the sides in N, E, S, W order.
impl Iterator for Sides {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        // A table of 16 entries, two bits each: entry `n` is the first side of `Sides(n)`. A
        // Cortex-M0 has no instruction for `trailing_zeros`.
        const FIRST: u32 = 0x1213_1210;
        if self.is_empty() {
            return None;
        }
        let first = Direction::from_low_bits(FIRST >> (self.0 % 16 * 2));
        self.0 &= self.0 - 1;
        Some(first)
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
