//! A buffered 128x64 OLED on I2C, with an SSD1306 or an SH1106.
//!
//! Both controllers take a page at a time. A page is eight rows, with one byte for each column.

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_hal::i2c::I2c;

const WIDTH: usize = 128;
const PAGES: usize = 8;

/// The first byte of a transfer says what the others are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

const NO_OPERATION: u8 = 0xe3;
const DISPLAY_ON: u8 = 0xaf;
const SET_PAGE: u8 = 0xb0;
const SET_COLUMN_LOW: u8 = 0x00;
const SET_COLUMN_HIGH: u8 = 0x10;

const SET_UP: &[&[u8]] = &[
    &[0xae],       // The display is off until the first frame has replaced the noise.
    &[0xd5, 0x80], // The clock.
    &[0xa8, 63],   // 64 rows.
    &[0xd3, 0],    // No vertical offset.
    &[0x40],       // No scrolling.
    &[0xa1, 0xc8], // Columns and rows are reversed, which is upright on a module.
    &[0xda, 0x12], // The rows are wired to alternate sides.
    &[0xdb, 0x40], // The voltage of a row that is not being lit.
    &[0xa4, 0xa6], // A set bit is a lit pixel.
];

/// What differs between the controllers.
pub struct Controller {
    /// The column of its memory that is at the panel's left edge.
    first_column: u8,
    set_up: &'static [&'static [u8]],
}

pub const SSD1306: Controller = Controller {
    first_column: 0,
    set_up: &[
        &[0x8d, 0x14],             // The charge pump is on.
        &[0x81, 0x5f, 0xd9, 0x21], // The brightness: contrast and precharge.
        &[0x20, 0x02],             // Addressing by pages, which is all that an SH1106 has.
        &[0x2e],                   // No automatic scrolling.
    ],
};

/// Its memory has 132 columns, and the panel shows the middle 128.
pub const SH1106: Controller = Controller {
    first_column: 2,
    set_up: &[
        &[0xad, 0x8b, 0x32],       // The charge pump is on, at its default voltage.
        &[0x81, 0x80, 0xd9, 0x22], // The brightness: contrast and precharge.
    ],
};

pub fn answers(bus: &mut impl I2c, address: u8) -> bool {
    bus.write(address, &[COMMANDS, NO_OPERATION]).is_ok()
}

pub struct Oled<B> {
    bus: B,
    address: u8,
    first_column: u8,
    pages: [[u8; WIDTH]; PAGES],
    /// The columns of each page that the display does not have yet.
    unsent: [Option<Range<usize>>; PAGES],
}

impl<B: I2c> Oled<B> {
    pub fn start(bus: B, address: u8, controller: Controller) -> Result<Self, B::Error> {
        let mut oled = Self {
            bus,
            address,
            first_column: controller.first_column,
            pages: [[0; WIDTH]; PAGES],
            unsent: [const { Some(0..WIDTH) }; PAGES],
        };
        for commands in SET_UP.iter().chain(controller.set_up) {
            send(&mut oled.bus, address, COMMANDS, commands)?;
        }
        Ok(oled)
    }

    /// Sends what changed. It always sends something, so it fails if the display was unplugged.
    pub fn flush(&mut self) -> Result<(), B::Error> {
        for (page, (bytes, unsent)) in (0..).zip(self.pages.iter().zip(&mut self.unsent)) {
            let Some(columns) = unsent.take() else { continue };
            let column = self.first_column + columns.start as u8;
            let place =
                [SET_PAGE | page, SET_COLUMN_LOW | (column & 15), SET_COLUMN_HIGH | (column >> 4)];
            send(&mut self.bus, self.address, COMMANDS, &place)?;
            send(&mut self.bus, self.address, PIXELS, &bytes[columns])?;
        }
        send(&mut self.bus, self.address, COMMANDS, &[DISPLAY_ON])
    }
}

fn send<B: I2c>(bus: &mut B, address: u8, kind: u8, bytes: &[u8]) -> Result<(), B::Error> {
    let mut transfer = [kind; 1 + WIDTH];
    transfer[1..=bytes.len()].copy_from_slice(bytes);
    bus.write(address, &transfer[..=bytes.len()])
}

impl<B> OriginDimensions for Oled<B> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, 8 * PAGES as u32)
    }
}

impl<B> DrawTarget for Oled<B> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, color) in pixels {
            // A negative coordinate becomes too large, and is skipped too.
            let (x, y) = (point.x as usize, point.y as usize);
            let Some(byte) = self.pages.get_mut(y / 8).and_then(|page| page.get_mut(x)) else {
                continue;
            };
            let bit = 1 << (y % 8);
            if (*byte & bit != 0) != color.is_on() {
                *byte ^= bit;
                let unsent = self.unsent[y / 8].get_or_insert(x..x + 1);
                *unsent = unsent.start.min(x)..unsent.end.max(x + 1);
            }
        }
        Ok(())
    }
}
