//! A hero fetches a key, unlocks a door and finds the stairs, past monsters and a guard:
//! `cargo run -p mazegen --features embedded-graphics --example dungeon [SEED]`.
//!
//! The game is in the `roguelike` folder. This file shows it in a terminal, and switches it off and
//! on again when the key is found.

mod roguelike;
mod terminal;

use std::error::Error;

use embedded_graphics::prelude::*;
use roguelike::{Game, SAVE_LEN, Work};
use terminal::Terminal;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let (mut game, mut work) = (Game::EMPTY, Work::EMPTY);
    game.start(seed, &mut work).ok_or("the level cannot be made")?;
    play(&mut game, &mut work, "Looking for the key.", |game| game.has_key)?;

    let mut flash = [0; SAVE_LEN];
    game.save(&mut flash).ok_or("the game cannot be saved")?;
    let (mut restored, mut work) = (Game::EMPTY, Work::EMPTY);
    restored.restore(&flash).ok_or("the saved game is damaged")?;
    assert_eq!(restored, game);

    play(&mut restored, &mut work, "Saved and restored. On to the door.", Game::has_won)?;
    println!("Reached the stairs. The saved game took {SAVE_LEN} bytes.");
    Ok(())
}

fn play(
    game: &mut Game,
    work: &mut Work,
    caption: &str,
    is_done: fn(&Game) -> bool,
) -> Result<(), Box<dyn Error>> {
    let mut display = Terminal::new();
    while !is_done(game) {
        let step = game.autopilot(work).ok_or("the hero is lost")?;
        game.take_turn(step, work).ok_or("the turn failed")?;
        game.draw(&mut display.color_converted())?;
        display.flush(&format!("{caption} Wounds: {}", game.wounds));
    }
    Ok(())
}
