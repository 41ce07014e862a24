//! The serial port of an ATmega328P or ATmega1284P at 16 MHz, and a way to stop.
#![no_std]
#![feature(asm_experimental_arch)]

mod multiply;
pub mod stack;

const UCSR0A: *mut u8 = 0xc0 as _;
const UCSR0B: *mut u8 = 0xc1 as _;
const UBRR0L: *mut u8 = 0xc4 as _;
const UDR0: *mut u8 = 0xc6 as _;
const SMCR: *mut u8 = 0x53 as _;
const DATA_REGISTER_EMPTY: u8 = 1 << 5;
const TRANSMITTER_ON: u8 = 1 << 3;
const FASTEST_BAUD: u32 = 16_000_000 / 16;

pub struct Serial(());

impl Serial {
    /// A rate that the clock cannot give within 2%, such as 115,200, does not compile.
    pub fn open<const BAUD: u32>() -> Self {
        let divisor = const {
            let divisor = (FASTEST_BAUD + BAUD / 2) / BAUD;
            assert!(divisor <= 256 && (divisor * BAUD).abs_diff(FASTEST_BAUD) <= FASTEST_BAUD / 50);
            divisor
        };
        // SAFETY: registers of USART0, which nothing else uses.
        unsafe {
            UBRR0L.write_volatile((divisor - 1) as u8);
            UCSR0B.write_volatile(TRANSMITTER_ON);
        }
        Self(())
    }

    pub fn send_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            // SAFETY: as in `open`.
            unsafe {
                while UCSR0A.read_volatile() & DATA_REGISTER_EMPTY == 0 {}
                UDR0.write_volatile(byte);
            }
        }
    }

    /// Sends the low four bits as a hex digit.
    pub fn send_hex(&mut self, bits: u8) {
        self.send_all(&[b"0123456789abcdef"[usize::from(bits & 15)]]);
    }
}

impl core::fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.send_all(text.as_bytes());
        Ok(())
    }
}

/// Sleeps for good, in the mode that lets the serial port finish. A simulator then exits.
pub fn stop() -> ! {
    loop {
        // SAFETY: allows sleeping, turns interrupts off and sleeps.
        unsafe {
            SMCR.write_volatile(1);
            core::arch::asm!("cli", "sleep");
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    stop()
}
