//! The display of the programs that draw. It is not part of the library, because `no_panic` cannot
//! link the library's panic handler.

use core::hint::black_box;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// This stands for the data register of an SPI port.
static mut PORT: u16 = 0;

pub struct Panel<E> {
    pub screen: Rectangle,
    /// Every call returns this.
    pub result: Result<(), E>,
}

#[inline(always)]
fn send(color: Rgb565) {
    // SAFETY: these programs have one thread and no interrupts.
    unsafe { (&raw mut PORT).write_volatile(color.into_storage()) }
}

impl<E> Dimensions for Panel<E> {
    fn bounding_box(&self) -> Rectangle {
        self.screen
    }
}

impl<E: Copy> DrawTarget for Panel<E> {
    type Color = Rgb565;
    type Error = E;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), E> {
        panic!("single pixels are slow on an unbuffered panel")
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), E> {
        black_box(area);
        for color in colors {
            send(color);
        }
        self.result
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), E> {
        let size = black_box(area).size;
        (0..size.width * size.height).for_each(|_| send(color));
        self.result
    }
}
