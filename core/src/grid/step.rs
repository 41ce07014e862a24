//! Choosing a side, together with the way to the neighbour there.

use core::marker::PhantomData;

use super::{Capacity, Direction, Sides, Spot};

/// To choose a random side, a random number below this is taken: a *slot*. 12 is divisible by 1, 2,
/// 3 and 4, so the sides of any set can share the slots equally.
pub(crate) const SLOTS: u32 = 12;

/// A side, and the offset from a spot to its neighbour there. One table lookup gives both.
#[derive(Clone, Copy)]
#[repr(align(2))]
pub(crate) struct Step<C> {
    pub side: Direction,
    offset: i8,
    capacity: PhantomData<C>,
}

impl<C: Capacity> Step<C> {
    const EACH: &[Self; 4] = &[
        Self::to(Direction::North),
        Self::to(Direction::East),
        Self::to(Direction::South),
        Self::to(Direction::West),
    ];

    /// Indexed by the slot, and then by the set of sides.
    #[expect(clippy::indexing_slicing, reason = "runs at compile time")]
    const TABLE: &[[Self; 16]; SLOTS as usize] = &{
        let mut table = [[Self::to(Direction::North); 16]; SLOTS as usize];
        let mut index = 0;
        while index < 16 * SLOTS {
            let (slot, sides) = (index / 16, index % 16);
            table[slot as usize][sides as usize] = Self::to(side_in_slot(Sides(sides), slot));
            index += 1;
        }
        table
    };

    /// The member of `sides` that gets this slot. Of two sides, the first gets slots 0 to 5, and
    /// the second 6 to 11. A table is used because it needs no branch, and a Cortex-M0 cannot count
    /// bits.
    #[expect(clippy::indexing_slicing, reason = "both indices are reduced to their range")]
    pub fn in_slot(sides: Sides, slot: u32) -> &'static Self {
        debug_assert!(slot < SLOTS && sides.0 < 16);
        if cfg!(target_arch = "avr") {
            // An AVR would copy the table into its small RAM.
            return &Self::EACH[side_in_slot(sides, slot) as usize];
        }
        &Self::TABLE[(slot % SLOTS) as usize][sides.0 as usize % 16]
    }

    /// Removes the first of `sides` in N, E, S, W order.
    #[inline(always)]
    pub fn take_first(sides: &mut Sides) -> Option<&'static Self> {
        if sides.is_empty() {
            return None;
        }
        let first = Self::in_slot(*sides, 0);
        sides.0 &= sides.0 - 1;
        Some(first)
    }

    pub fn leads_from(self, spot: Spot<C>) -> Spot<C> {
        spot.plus(self.offset.into())
    }

    const fn to(side: Direction) -> Self {
        Self { side, offset: side.select(&Spot::<C>::OFFSETS) as i8, capacity: PhantomData }
    }
}

const fn side_in_slot(sides: Sides, slot: u32) -> Direction {
    let mut rest = sides.0 as u8;
    let mut skip = slot as u8 * rest.count_ones() as u8 / SLOTS as u8;
    while skip > 0 {
        rest &= rest - 1;
        skip -= 1;
    }
    Direction::from_low_bits(rest.trailing_zeros())
}
