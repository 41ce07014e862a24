//! A 128x64 OLED on I2C, with an SSD1306 or an SH1106. It has no frame buffer.
//!
//! Both controllers take a page at a time. A page is eight rows, with one byte for each column.

use embedded_graphics::prelude::*;
use embedded_hal::i2c::I2c;
use mazegen::draw::Page;

const WIDTH: usize = 128;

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
}

impl<B: I2c> Oled<B> {
    pub fn start(bus: B, address: u8, controller: Controller) -> Result<Self, B::Error> {
        let mut oled = Self { bus, address, first_column: controller.first_column };
        for commands in SET_UP.iter().chain(controller.set_up) {
            oled.send(COMMANDS, commands)?;
        }
        Ok(oled)
    }

    pub fn send_page(&mut self, page: &Page) -> Result<(), B::Error> {
        let Point { x, y } = page.bounding_box().top_left;
        let (column, number) = (self.first_column + x as u8, y as u8 / 8);
        let place =
            [SET_PAGE | number, SET_COLUMN_LOW | (column & 15), SET_COLUMN_HIGH | (column >> 4)];
        self.send(COMMANDS, &place)?;
        self.send(PIXELS, page.bytes())
    }

    /// Call it after each frame. It also fails if the display was unplugged while nothing changed.
    pub fn show(&mut self) -> Result<(), B::Error> {
        self.send(COMMANDS, &[DISPLAY_ON])
    }

    fn send(&mut self, kind: u8, bytes: &[u8]) -> Result<(), B::Error> {
        let mut transfer = [kind; 1 + WIDTH];
        transfer[1..=bytes.len()].copy_from_slice(bytes);
        self.bus.write(self.address, &transfer[..=bytes.len()])
    }
}
