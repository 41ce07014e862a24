//! Counting the bits of a byte, which a Cortex-M0 has no instruction for.

#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
static ONES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

#[inline]
#[expect(clippy::indexing_slicing, reason = "there is an entry for each byte")]
pub(crate) fn count_ones(byte: u8) -> u32 {
    // An AVR would copy the table into its small RAM.
    if cfg!(target_arch = "avr") { byte.count_ones() } else { ONES[usize::from(byte)].into() }
}

/// The position of the lowest set bit.
#[inline]
pub(crate) fn lowest_bit(byte: u8) -> u32 {
    count_ones(!byte & byte.wrapping_sub(1))
}
