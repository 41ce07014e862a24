//! Prints the RAM that the dungeon example's game takes. A 31x15 level is made and played to its
//! stairs, and each turn is saved and restored. The second figure adds drawing on 128x64 pixels.
#![no_std]
#![no_main]

#[path = "../panel.rs"]
mod panel;
#[path = "../../../../core/examples/roguelike/mod.rs"]
mod roguelike;

use core::convert::Infallible;
use core::hint::black_box;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use maze_microbit::{exit, print_figure, ram_used};
use panel::Panel;
use roguelike::{Game, SAVE_LEN, Work};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut GAME: Game = Game::EMPTY;
    static mut WORK: Work = Work::EMPTY;
    for is_drawn in [false, true] {
        start(GAME, WORK).unwrap();
        while play_turn(GAME, WORK).is_some() {
            save_and_restore(GAME).unwrap();
            if is_drawn {
                draw(GAME);
            }
        }
        assert!(GAME.has_won() && GAME.has_key);
        print_figure(ram_used());
    }
    exit(true)
}

// Each job is a function of its own, so that the stack holds one at a time.
#[inline(never)]
fn start(game: &mut Game, work: &mut Work) -> Option<()> {
    game.start(black_box(42), work)
}

#[inline(never)]
fn play_turn(game: &mut Game, work: &mut Work) -> Option<()> {
    game.take_turn(choose_step(game, work)?, work)
}

#[inline(never)]
fn choose_step(game: &Game, work: &mut Work) -> Option<mazegen::Direction> {
    game.autopilot(work)
}

#[inline(never)]
fn draw(game: &Game) {
    let screen = Rectangle::new(Point::zero(), Size::new(128, 64));
    let mut panel = black_box(Panel::<Infallible> { screen, result: Ok(()) });
    let Ok(()) = game.draw(&mut panel.color_converted());
}

#[inline(never)]
fn save_and_restore(game: &mut Game) -> Option<()> {
    let mut bytes = [0; SAVE_LEN];
    save(game, &mut bytes)?;
    restore(game, black_box(&bytes))
}

#[inline(never)]
fn save(game: &Game, bytes: &mut [u8; SAVE_LEN]) -> Option<()> {
    game.save(bytes)
}

#[inline(never)]
fn restore(game: &mut Game, bytes: &[u8; SAVE_LEN]) -> Option<()> {
    game.restore(bytes)
}
