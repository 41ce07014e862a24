//! The display of every test on the host: those of the core, its fuzzer and the games.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::Page;

pub fn area(x: i32, y: i32, width: u32, height: u32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

/// A display that can sit anywhere, counts what it is sent, fails on demand, and takes neither
/// single pixels nor any off its screen.
#[derive(Clone, Debug)]
pub struct Panel<P> {
    pub screen: Rectangle,
    pub pixels: Vec<Option<P>>,
    pub calls: usize,
    pub sent: usize,
    pub failing_call: Option<usize>,
}

impl<P: PixelColor> Panel<P> {
    pub fn new(screen: Rectangle) -> Self {
        let pixels = vec![None; (screen.size.width * screen.size.height) as usize];
        Self { screen, pixels, calls: 0, sent: 0, failing_call: None }
    }

    pub fn of_size(size: Size) -> Self {
        Self::new(Rectangle::new(Point::zero(), size))
    }

    pub fn at(&self, point: Point) -> Option<P> {
        self.pixels[self.index(point)]
    }

    pub fn index(&self, point: Point) -> usize {
        // `Rectangle::contains` overflows for a screen that ends past `i32::MAX`.
        let Rectangle { top_left, size } = self.screen;
        let (x, y) = (point.x.abs_diff(top_left.x), point.y.abs_diff(top_left.y));
        let is_after_start = point.x >= top_left.x && point.y >= top_left.y;
        assert!(is_after_start && x < size.width && y < size.height, "{point} is off the screen");
        (y * size.width + x) as usize
    }
}

impl Panel<BinaryColor> {
    /// Takes a page as a controller does, so it must start at a multiple of eight rows.
    pub fn send_page(&mut self, page: &Page) -> Result<(), usize> {
        let area = page.bounding_box();
        assert_eq!((area.top_left.y - self.screen.top_left.y) % 8, 0);
        let row = |y: u8| page.bytes().iter().map(move |&byte| (byte >> y & 1 != 0).into());
        self.fill_contiguous(&area, (0..8).flat_map(row))
    }
}

/// Panels are equal if they show the same, however it was sent.
impl<P: PartialEq> PartialEq for Panel<P> {
    fn eq(&self, other: &Self) -> bool {
        self.screen == other.screen && self.pixels == other.pixels
    }
}

impl<P> Dimensions for Panel<P> {
    fn bounding_box(&self) -> Rectangle {
        self.screen
    }
}

impl<P: PixelColor> DrawTarget for Panel<P> {
    type Color = P;
    type Error = usize;

    fn draw_iter<I: IntoIterator<Item = Pixel<P>>>(&mut self, _: I) -> Result<(), usize> {
        panic!("single pixels are slow on an unbuffered panel")
    }

    fn fill_contiguous<I: IntoIterator<Item = P>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), usize> {
        self.calls += 1;
        if self.failing_call == Some(self.calls) {
            return Err(self.calls);
        }
        assert!(!area.is_zero_sized());
        let mut colors = colors.into_iter();
        for point in area.points() {
            let index = self.index(point);
            self.pixels[index] = Some(colors.next().expect("a colour for each pixel"));
            self.sent += 1;
        }
        Ok(())
    }
}

pub fn mock<P: PixelColor>() -> MockDisplay<P> {
    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    display
}
