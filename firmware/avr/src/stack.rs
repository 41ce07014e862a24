//! Measures the gap between the statics and the deepest stack.

const PAINT: u8 = 0xa5;
const STACK_POINTER: *const u16 = 0x5d as _;

unsafe extern "C" {
    /// The first byte after the statics.
    static mut __heap_start: u8;
}

/// Fills the RAM between the statics and the stack.
#[inline(never)]
pub fn paint() {
    let bottom = &raw mut __heap_start;
    // SAFETY: reads a register, and writes only memory that nothing uses.
    unsafe {
        let free = usize::from(STACK_POINTER.read_volatile()).saturating_sub(bottom.addr());
        (0..free).for_each(|offset| bottom.add(offset).write_volatile(PAINT));
    }
}

/// The painted bytes that the stack has never reached.
pub fn untouched() -> usize {
    let bottom = &raw const __heap_start;
    // SAFETY: it stops at the stack at the latest.
    (0..).take_while(|&offset| unsafe { bottom.add(offset).read_volatile() } == PAINT).count()
}
