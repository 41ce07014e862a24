//! I2C0, with writes that fail when nothing answers.

use embedded_hal::i2c::{ErrorType, I2c, Operation};
use maze_pico::hal::{i2c::Error, pac};

/// `rp2040-hal` 0.12 and `rp235x-hal` 0.4 look for an abort only while the FIFO is full, so by
/// itself a write to no device returns `Ok`.
pub struct CheckedI2c<T>(pub T);

impl<T> ErrorType for CheckedI2c<T> {
    type Error = Error;
}

impl<T: I2c<Error = Error>> I2c for CheckedI2c<T> {
    fn transaction(&mut self, address: u8, operations: &mut [Operation<'_>]) -> Result<(), Error> {
        let result = self.0.transaction(address, operations);
        // SAFETY: the transaction has ended, and this value owns the bus.
        let registers = unsafe { pac::I2C0::steal() };
        let reason = registers.ic_tx_abrt_source().read().bits();
        // Reading this clears the abort. Until then, the controller sends nothing.
        registers.ic_clr_tx_abrt().read();
        if reason == 0 { result } else { Err(Error::Abort(reason)) }
    }
}
