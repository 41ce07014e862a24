//! Chase: eat every pellet, and keep away from four ghosts.
//!
//! The rules are in `board`, `mover`, `ghost`, `autopilot`, `events` and `game`, and know no
//! display. The drawing only reads the game: `layout` says where things go, `scene` `stamp`s
//! the `sprite`s, the `status` line and the `art` over the walls, and `screen` chooses what to send.

mod art;
mod autopilot;
mod board;
mod events;
mod game;
mod ghost;
mod layout;
mod mover;
mod scene;
mod screen;
mod sprite;
mod stamp;
mod status;
#[cfg(test)]
mod tests;

use core::convert::identity;
use core::mem::ManuallyDrop;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::Page;

pub use self::events::Events;
use self::game::Game;
pub use self::layout::DisplayTooSmall;
use self::layout::Layout;
use self::screen::Screen;
use crate::Button;

/// The pixels that [`Chase::tick`] paints at once, on the stack: one row of the 240x240 game.
const STRIP_PIXELS: usize = 240;

/// A chase game with a new arcade board at every level, for any display of at least 128x64 pixels,
/// in colour or not.
///
/// It needs no frame buffer. It plays itself until a button is pressed. From then on,
/// [`Button::Hint`] pauses and resumes.
///
/// ```
/// # use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
/// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(160, 128));
/// # let is_held = |_| false;
/// use maze_firmware::{Chase, Keypad};
///
/// let mut chase = Chase::for_size(display.bounding_box().size)?;
/// let mut keypad = Keypad::default();
/// // Every `TICK_MS`:
/// chase.tick(keypad.poll(is_held), &mut display)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Chase {
    game: Game,
    /// Its heapless types have nothing to drop, but their destructors would keep a constant from
    /// taking a `Chase` out of the `Result` of `for_size`.
    screen: ManuallyDrop<Screen>,
}

impl Chase {
    /// A game of 240x240 pixels. It can be a `static`. A smaller display shows only its middle:
    /// use [`for_size`](Self::for_size) there.
    pub const fn new() -> Self {
        const {
            match Self::for_size(Size::new(240, 240)) {
                Ok(chase) => chase,
                Err(DisplayTooSmall) => unreachable!(),
            }
        }
    }

    /// A game that chooses its board and its cell size for a display of this size.
    ///
    /// # Errors
    /// The display is less than 128 pixels wide or 64 high.
    pub const fn for_size(size: Size) -> Result<Self, DisplayTooSmall> {
        match Layout::new(size) {
            Ok(layout) => Ok(Self {
                game: Game::new(layout.plan),
                screen: ManuallyDrop::new(Screen::new(layout)),
            }),
            Err(error) => Err(error),
        }
    }

    /// Chooses the seed, which is otherwise 0. The same size, the same seed and the same presses
    /// at the same ticks give the same game.
    #[must_use]
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.game.seed = seed;
        self
    }

    /// Moves on by one tick, and draws what that changed in the middle of the display.
    ///
    /// # Errors
    /// The display's. The next tick then draws everything afresh.
    pub fn tick<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        pressed: Option<Button>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        self.advance(pressed);
        self.draw(display).inspect_err(|_| self.redraw_all())
    }

    /// Like [`tick`](Self::tick), for a one-bit display that takes pages, so that its driver needs
    /// no frame buffer. `send` gets each piece of a page that changed.
    ///
    /// # Errors
    /// Those of `send`. The next tick then draws everything afresh.
    pub fn tick_pages<E>(
        &mut self,
        pressed: Option<Button>,
        send: impl FnMut(&Page) -> Result<(), E>,
    ) -> Result<(), E> {
        self.advance(pressed);
        self.screen.send_pages(&self.game, send).inspect_err(|_| self.redraw_all())
    }

    /// Moves on by one tick, and draws nothing. Draw with [`next_strip`](Self::next_strip).
    pub fn advance(&mut self, pressed: Option<Button>) {
        self.game.tick(pressed);
    }

    /// Paints the next strip of what has changed into the buffer, for DMA or an async driver.
    /// Returns its place, from the game's top left pixel, and its pixels, row by row. Returns
    /// `None` when the display is up to date, or if the buffer is empty.
    ///
    /// The buffer's length bounds the work of one call. You may [`advance`](Self::advance) between
    /// any two calls: the frame that was begun is finished, and the latest one follows.
    ///
    /// ```
    /// # use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
    /// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(240, 240));
    /// let mut chase = maze_firmware::Chase::new();
    /// let mut buffer = [Rgb565::BLACK; 480];
    /// chase.advance(None);
    /// while let Some((area, pixels)) = chase.next_strip(&mut buffer) {
    ///     // Or start a transfer, and await it.
    ///     display.fill_contiguous(&area, pixels.iter().copied())?;
    /// }
    /// # Ok::<(), core::convert::Infallible>(())
    /// ```
    pub fn next_strip<'a, P: PixelColor + From<Rgb888>>(
        &mut self,
        buffer: &'a mut [P],
    ) -> Option<(Rectangle, &'a [P])> {
        self.next_encoded_strip(buffer, identity)
    }

    /// Like [`next_strip`](Self::next_strip), but the buffer stores each colour as `encode` gives
    /// it. With `Rgb565::to_be_bytes`, the pixels are ready for the bus of most colour panels.
    pub fn next_encoded_strip<'a, P: PixelColor + From<Rgb888>, T: Copy>(
        &mut self,
        buffer: &'a mut [T],
        encode: fn(P) -> T,
    ) -> Option<(Rectangle, &'a [T])> {
        let whole = self.screen.layout.screen;
        self.screen.next_strip(&self.game, whole, buffer, encode)
    }

    /// Makes the next tick or the next strips draw everything. Call it when a strip was lost, or
    /// when something else has drawn on the display.
    pub fn redraw_all(&mut self) {
        self.screen.forget();
    }

    /// What happened in the last tick.
    pub fn events(&self) -> Events {
        self.game.events
    }

    /// The points of this game.
    pub fn score(&self) -> u32 {
        self.game.score
    }

    /// The lives that are left, counting the one being played. It is 0 before the first tick.
    pub fn lives(&self) -> u8 {
        self.game.lives
    }

    /// The level, counted from 1. It is 0 before the first tick.
    pub fn level(&self) -> u8 {
        self.game.level
    }

    /// Whether the game is playing itself, so that its score is nobody's.
    pub fn is_on_autopilot(&self) -> bool {
        self.game.is_on_autopilot
    }

    /// Whether [`Button::Hint`] has paused the game, so that music can stop too.
    pub fn is_paused(&self) -> bool {
        self.game.is_paused
    }

    fn draw<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let black = Rgb888::BLACK.into();
        let bounds = display.bounding_box();
        let screen = Rectangle::with_center(bounds.center(), self.screen.layout.screen.size);
        if self.screen.is_unknown() && screen != bounds {
            display.clear(black)?;
        }
        let visible = bounds.translate(-screen.top_left);
        let mut buffer = [black; STRIP_PIXELS];
        while let Some((area, pixels)) =
            self.screen.next_strip(&self.game, visible, &mut buffer, identity)
        {
            display.fill_contiguous(&area.translate(screen.top_left), pixels.iter().copied())?;
        }
        Ok(())
    }
}

impl Default for Chase {
    fn default() -> Self {
        Self::new()
    }
}
