//! Measures a piece of work on QEMU's micro:bit.
#![no_std]

pub mod board;

use core::ptr;

use cortex_m as _;
use cortex_m_semihosting::{debug, hio};

const TIMER0: usize = 0x4000_8000;
const TASKS_START: usize = 0x000;
const TASKS_CAPTURE_0: usize = 0x040;
const BITMODE: usize = 0x508;
const PRESCALER: usize = 0x510;
const CC_0: usize = 0x540;
const RAM_START: usize = 0x2000_0000;
const RAM_END: usize = RAM_START + 16 * 1024;

unsafe extern "C" {
    /// Where the statics end and the painted stack begins.
    static _stack_end: u32;
}

/// Runs `work`, prints `RAM INSTRUCTIONS` and leaves QEMU, with a failure if `work` gave `None`.
///
/// RAM is all the statics plus the stack's high-water mark, this harness's share included.
#[inline(always)]
pub fn measure(work: fn() -> Option<()>) -> ! {
    start_timer();
    let succeeded = core::hint::black_box(work)().is_some();
    set_timer(TASKS_CAPTURE_0, 1);
    report(succeeded)
}

/// Runs `work`, and counts its instructions to the nearest 63. The timer must have been started.
#[inline(never)]
pub fn instructions<T>(work: impl FnOnce() -> T) -> (T, u32) {
    set_timer(TASKS_CAPTURE_0, 1);
    let before = read(TIMER0 + CC_0);
    let result = core::hint::black_box(work());
    set_timer(TASKS_CAPTURE_0, 1);
    (result, to_instructions(read(TIMER0 + CC_0) - before))
}

#[inline(always)]
pub fn start_timer() {
    // 32 bits, at the full 16 MHz.
    set_timer(BITMODE, 3);
    set_timer(PRESCALER, 0);
    set_timer(TASKS_START, 1);
}

/// A tick is 62.5 ns, and an instruction 1 ns.
fn to_instructions(ticks: u32) -> u32 {
    ticks * 125 / 2
}

/// The statics and the stack's high-water mark.
#[inline(always)]
pub fn ram_used() -> u32 {
    let bottom = &raw const _stack_end as usize;
    let is_painted = |&address: &usize| read(address) == cortex_m_rt::STACK_PAINT_VALUE;
    let untouched = 4 * (bottom..RAM_END).step_by(4).take_while(is_painted).count();
    (RAM_END - RAM_START - untouched) as u32
}

#[inline(never)]
fn report(succeeded: bool) -> ! {
    print_figure(ram_used());
    print_figure(to_instructions(read(TIMER0 + CC_0)));
    exit(succeeded)
}

/// Hexadecimal needs no division, so the harness links nothing that the work might share.
#[inline(never)]
pub fn print_figure(value: u32) {
    let mut text = *b"0x00000000 ";
    for (index, digit) in text[2..10].iter_mut().enumerate() {
        *digit = b"0123456789abcdef"[(value >> (28 - 4 * index) & 15) as usize];
    }
    if hio::hstdout().and_then(|mut stdout| stdout.write_all(&text)).is_err() {
        exit(false);
    }
}

pub fn exit(succeeded: bool) -> ! {
    loop {
        debug::exit(if succeeded { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    }
}

fn set_timer(register: usize, value: u32) {
    // SAFETY: a register of TIMER0, which nothing else uses.
    unsafe { ptr::write_volatile((TIMER0 + register) as *mut u32, value) }
}

fn read(address: usize) -> u32 {
    // SAFETY: callers pass an aligned address in RAM or in TIMER0.
    unsafe { ptr::read_volatile(address as *const u32) }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(false)
}
