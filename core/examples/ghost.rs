//! A ghost chases a player who runs for the exit: `cargo run -p mazegen --example ghost [SEED]`.
//!
//! One search steers the player for the whole game. The ghost's target moves, so it searches again
//! each turn, in a scratch of its own.

use std::error::Error;
use std::io::{IsTerminal, stdout};
use std::thread::sleep;
use std::time::Duration;

use mazegen::{Cell, Kind, Maze, Pattern, Player, Scratch, Settings, Tile};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut maze = Maze::new();
    let mut player_scratch = Scratch::new();
    let mut ghost_scratch = Scratch::new();
    let settings = Settings::new(19, 9).with_kind(Kind::PacMan).with_pattern(Pattern::FORTY_TWO);
    maze.generate(settings, seed, &mut player_scratch)?;

    let start = Cell::new(0, 0);
    let exit = maze.distances_to(start, &mut player_scratch)?.farthest();
    let to_exit = maze.distances_to(exit, &mut player_scratch)?;
    let mut player = Player::new(start, exit);
    let mut ghost = maze.center();

    while let Some(step) = to_exit.next_step(player.cell()).filter(|_| ghost != player.cell()) {
        player.walk(&maze, step);
        let to_player = maze.distances_to(player.cell(), &mut ghost_scratch)?;
        ghost = to_player.next_cell(ghost).unwrap_or(ghost);
        show(&maze, [(ghost, "GG"), (player.cell(), "@@"), (exit, "><")]);
        println!("Steps to the ghost: {}", to_player.distance(ghost).unwrap_or(0));
        if stdout().is_terminal() {
            sleep(Duration::from_millis(150));
        }
    }
    let ending = if ghost == player.cell() { "Caught" } else { "Escaped" };
    println!("{ending} after {} steps.", player.steps());
    Ok(())
}

fn show(maze: &Maze, sprites: [(Cell, &str); 3]) {
    let look =
        |x, y| match sprites.iter().find(|(cell, _)| (2 * cell.x + 1, 2 * cell.y + 1) == (x, y)) {
            Some(&(_, sprite)) => sprite,
            None => match maze.tile(x, y) {
                Tile::Floor => "  ",
                Tile::Wall => "██",
                Tile::Closed => "░░",
            },
        };
    if stdout().is_terminal() {
        print!("\x1b[H\x1b[J");
    }
    for y in 0..maze.tile_height() {
        println!("{}", (0..maze.tile_width()).map(|x| look(x, y)).collect::<String>());
    }
}
