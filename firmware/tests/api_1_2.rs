//! A program that uses every public item that release 1.2 added. The test is that it compiles, so
//! nothing calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

use core::error::Error;
use core::fmt::Debug;
use core::panic::{RefUnwindSafe, UnwindSafe};

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use maze_firmware::{Button, Chase, DisplayTooSmall, Events};

const fn start(size: Size, seed: u64) -> Result<Chase, DisplayTooSmall> {
    match Chase::for_size(size) {
        Ok(chase) => Ok(chase.with_seed(seed)),
        Err(error @ DisplayTooSmall { .. }) => Err(error),
    }
}

fn strips<'a, P: PixelColor + From<Rgb888>>(
    chase: &mut Chase,
    pressed: Option<Button>,
    buffer: &'a mut [P],
) -> Option<(Rectangle, &'a [P])> {
    let () = chase.advance(pressed);
    let () = chase.redraw_all();
    chase.next_strip::<P>(buffer)
}

fn state(chase: &Chase) {
    let _: (u32, u8, u8) = (chase.score(), chase.lives(), chase.level());
    let _: [bool; 2] = [chase.is_on_autopilot(), chase.is_paused()];
    let Events { pellet, power_pellet, ghost, death, new_level, game_over, .. } = chase.events();
    let _: [bool; 6] = [pellet, power_pellet, ghost, death, new_level, game_over];
}

trait Value: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + Copy + Eq {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + Copy + Eq> Value for T {}

fn traits(events: Events, error: DisplayTooSmall) -> (impl Value + Default, impl Value + Error) {
    (events, error)
}
