//! A program that uses every public item of release 1.1. The test is that it compiles, so nothing
//! calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

use core::fmt::Debug;
use core::panic::{RefUnwindSafe, UnwindSafe};

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use maze_firmware::{Button, Chase, Demo, Keypad, TICK_MS};
use mazegen::{Direction, Maze, Player, Scratch, draw::Style};

const _: (Chase, [Button; 5], u32) = (Chase::new(), Button::ALL, TICK_MS);

fn chase<D: DrawTarget<Color: From<Rgb888>>>(pressed: Option<Button>, display: &mut D) {
    let _: Result<(), D::Error> = Chase::new().tick::<D>(pressed, display);
}

fn demo<'a, P: PixelColor, D: DrawTarget<Color = P>>(
    (maze, scratch, style): (&'a mut Maze, &'a mut Scratch, Style<P>),
    pressed: Option<Button>,
    display: &mut D,
) {
    let mut demo: Demo<'a, P> = Demo::new(maze, scratch, style);
    let _: Result<(), D::Error> = demo.tick::<D>(pressed, display);
    let _: (&Maze, Option<Player>) = (Demo::maze(&demo), Demo::player(&demo));
}

fn keypad(keypad: &mut Keypad, is_held: impl FnMut(Button) -> bool) -> Option<Direction> {
    match keypad.poll(is_held) {
        Some(Button::Arrow(direction)) => Some(direction),
        Some(Button::Hint) | None => None,
    }
}

trait Shared: Send + Sync + Unpin + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + RefUnwindSafe> Shared for T {}

fn traits(chase: Chase, demo: Demo<'_, BinaryColor>, keypad: Keypad, button: Button) {
    fn check(
        _: impl Shared + UnwindSafe + Default,
        _: impl Shared,
        _: impl Shared + UnwindSafe + Debug + Default,
        _: impl Shared + UnwindSafe + Debug + Copy + Eq,
    ) {
    }
    check(chase, demo, keypad, button);
}
