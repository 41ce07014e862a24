//! A micromouse explores walls that it does not know, and then runs the route with the fewest turns:
//! `cargo run -p mazegen --example micromouse [FILE]`.
//!
//! The file is a contest maze as text, with `o---o` for walls and `G` for each goal. The mouse starts
//! at the bottom left, facing north. Without a file, it gets a generated maze.

use std::error::Error;
use std::process::ExitCode;

use mazegen::{Cell, CellSet, Direction, Kind, Maze, Router, Scratch, Settings, Tile};

/// Half-size contests have 32x32 cells, and classic ones 16x16.
type Contest = mazegen::capacity!(32, 32);

/// One turn costs more than all the steps of any route.
const TURN: u16 = 5000;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("Error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut world = Maze::<Contest>::empty();
    let mut scratch = Scratch::empty();
    let goals = if let Some(file) = std::env::args().nth(1) {
        read(&std::fs::read_to_string(file)?, &mut world)?
    } else {
        world.generate(Settings::new(16, 16).with_kind(Kind::PacMan), 42, &mut scratch)?;
        vec![world.center()]
    };

    // The mouse takes every wall that it has not seen to be open.
    let mut map = Maze::<Contest>::empty();
    map.reset_open(world.width(), world.height())?;
    let mut visited = CellSet::<Contest>::empty();
    // 66 KB. For 16x16 cells, `Router<256, 1600>` will do, which takes 13 KB.
    let mut router = Router::<{ 32 * 32 }, 8192>::new();
    let cost = |_, heading, step| Some(if step == heading { 1 } else { 1 + TURN });
    let start = Cell::new(0, world.height() - 1);
    let mut mouse = start;
    let mut steps = 0;
    let route = loop {
        visited.insert(mouse);
        for side in map.exits(mouse).filter(|&side| !world.is_open(mouse, side)) {
            map.close_wall(mouse, side)?;
        }
        let goals = goals.iter().copied().filter(|&goal| map.is_corridor(goal));
        let best =
            map.cheapest_route_with_turns(start, Direction::North, goals, cost, &mut router)?;
        // Once the mouse has been in every cell of that route, no unseen wall can spoil it.
        let unknown = best.clone().cells().filter(|&cell| !visited.contains(cell));
        let Ok(to_unknown) = map.distances_to_nearest(unknown, &mut scratch) else { break best };
        mouse = to_unknown.next_cell(mouse).ok_or("the mouse is shut in")?;
        steps += 1;
    };

    show(&map, &visited, &route.clone().cells().collect());
    println!("Explored {} cells in {steps} steps.", visited.len());
    let turns = route.cost() / u32::from(TURN);
    println!("The run has {} steps and {turns} turns: {route}", route.clone().count());
    Ok(())
}

/// Loads the walls, and returns the goals. A cell takes four columns and two lines of the text.
fn read(text: &str, world: &mut Maze<Contest>) -> Result<Vec<Cell>, Box<dyn Error>> {
    if !text.contains('G') {
        return Err("the file marks no goal with a G".into());
    }
    let lines: Vec<&[u8]> = text.trim().lines().map(|line| line.trim_end().as_bytes()).collect();
    let beside = |cell: Cell, (right, down): (i8, i8)| {
        let line = (2 * usize::from(cell.y) + 1).wrapping_add_signed(down.into());
        let column = (4 * usize::from(cell.x) + 2).wrapping_add_signed(2 * isize::from(right));
        lines.get(line).and_then(|line| line.get(column)).copied()
    };
    let walls = |cell| {
        let is_wall = |side: &Direction| beside(cell, side.offset()) != Some(b' ');
        Direction::ALL.into_iter().filter(is_wall).map(Direction::bit).sum()
    };
    let width = lines.first().map_or(0, |line| line.len() / 4);
    world.load(width.try_into()?, (lines.len() / 2).try_into()?, walls, drop)?;
    Ok(world.cells().filter(|&cell| beside(cell, (0, 0)) == Some(b'G')).collect())
}

/// The mouse's own map, with its run, and a dot in each cell that it never entered.
fn show(map: &Maze<Contest>, visited: &CellSet<Contest>, run: &CellSet<Contest>) {
    let look = |x: u8, y: u8| {
        let cell = (x % 2 == 1 && y % 2 == 1).then(|| Cell::new(x / 2, y / 2));
        match (map.tile_without_lone_posts(x, y), cell) {
            (Tile::Floor, Some(cell)) if run.contains(cell) => "()",
            (Tile::Floor, Some(cell)) if !visited.contains(cell) => " .",
            (Tile::Floor, _) => "  ",
            _ => "██",
        }
    };
    for y in 0..map.tile_height() {
        println!("{}", (0..map.tile_width()).map(|x| look(x, y)).collect::<String>());
    }
}
