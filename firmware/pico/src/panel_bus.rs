//! A colour panel's SPI bus, for mipidsi.
//!
//! The HAL waits for each byte to come back before it sends the next, so the bus stands idle for
//! much of the time. A panel never answers, so this keeps the transmit queue filled instead.

use core::convert::Infallible;

use embedded_hal::digital::OutputPin;
use mipidsi::interface::{Interface, InterfaceKind};

use crate::hal::spi::SpiDevice;

/// The transmit queue holds this many bytes on both chips.
const QUEUE_BYTES: usize = 8;

pub struct PanelBus<S, D, C> {
    /// It is set up for 8-bit words. What it receives overflows its queue, which does no harm.
    pub spi: S,
    pub data_or_command: D,
    pub chip_select: C,
}

impl<S: SpiDevice, D, C: OutputPin<Error = Infallible>> PanelBus<S, D, C> {
    /// Returns when the last bit has left.
    fn write(&mut self, bytes: &[u8]) {
        let Ok(()) = self.chip_select.set_low();
        let push = |&byte: &u8| {
            // SAFETY: the data register takes any byte.
            self.spi.sspdr().write(|data| unsafe { data.bits(byte.into()) });
        };
        // The queue is empty while its last byte is still being sent, so refilling leaves no gap.
        let wait_for_room = || while self.spi.sspsr().read().tfe().bit_is_clear() {};
        let (bursts, rest) = bytes.as_chunks::<QUEUE_BYTES>();
        for [a, b, c, d, e, f, g, h] in bursts {
            wait_for_room();
            // The compiler would not unroll a loop here, and that would double the time.
            push(a);
            push(b);
            push(c);
            push(d);
            push(e);
            push(f);
            push(g);
            push(h);
        }
        wait_for_room();
        rest.iter().for_each(push);
        while self.spi.sspsr().read().bsy().bit_is_set() {}
        let Ok(()) = self.chip_select.set_high();
    }
}

impl<S, D, C> Interface for PanelBus<S, D, C>
where
    S: SpiDevice,
    D: OutputPin<Error = Infallible>,
    C: OutputPin<Error = Infallible>,
{
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        self.data_or_command.set_low()?;
        self.write(&[command]);
        self.data_or_command.set_high()?;
        self.write(arguments);
        Ok(())
    }

    /// This waits after each pixel, so send a whole frame as strips, with `send_command`.
    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|pixel| self.write(&pixel));
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}
