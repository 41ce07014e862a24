//! Chase: eat every pellet, and keep away from four ghosts.
//!
//! The rules are in `board`, `mover`, `ghost`, `autopilot` and `game`, and know no display. The
//! drawing is in `sprite`, `scene`, `status` and `screen`, and only reads the game.

mod autopilot;
mod board;
mod game;
mod ghost;
mod mover;
mod scene;
mod screen;
mod sprite;
mod status;
#[cfg(test)]
mod tests;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

use self::game::Game;
use self::screen::Screen;
use crate::Button;

/// A chase game with a new arcade board at every level, for any colour display.
///
/// It takes 240x240 pixels in the middle of the display, and needs no frame buffer. It plays
/// itself until a button is pressed.
///
/// ```
/// # use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
/// # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(240, 240));
/// # let is_held = |_| false;
/// use maze_firmware::{Chase, Keypad};
///
/// let (mut chase, mut keypad) = (Chase::new(), Keypad::default());
/// // Every `TICK_MS`:
/// chase.tick(keypad.poll(is_held), &mut display)?;
/// # Ok::<(), core::convert::Infallible>(())
/// ```
pub struct Chase {
    game: Game,
    screen: Screen,
}

impl Chase {
    /// A game that has drawn nothing yet. It can be a `static`.
    pub const fn new() -> Self {
        Self { game: Game::new(0), screen: Screen::new() }
    }

    /// Moves on by one tick, and draws what that changed.
    ///
    /// # Errors
    /// The display's. The next tick then draws everything afresh.
    pub fn tick<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        pressed: Option<Button>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        self.game.tick(pressed);
        self.screen.update(&self.game, display)
    }
}

impl Default for Chase {
    fn default() -> Self {
        Self::new()
    }
}
