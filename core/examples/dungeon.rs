//! A hero fetches a key, unlocks a door and finds the stairs, in the fog:
//! `cargo run -p mazegen --features embedded-graphics --example dungeon [SEED]`.

mod terminal;

use std::error::Error;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use mazegen::draw::{Marker, Style, View};
use mazegen::{Cell, CellSet, Dungeon, Lock, Maze, Scratch, SeedRng};
use terminal::Terminal;

type Small = mazegen::capacity!(26, 14);

const DUNGEON: Dungeon = Dungeon::new(26, 14, 7).with_room_sides(3..=5);
const SIGHT: u8 = 5;

struct Level {
    maze: Maze<Small>,
    hero: Cell,
    stairs: Cell,
    lock: Lock,
    has_key: bool,
    explored: CellSet<Small>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut maze = Maze::empty();
    let mut scratch = Scratch::empty();
    let mut rooms = heapless::Vec::<_, 8>::new();
    maze.generate_dungeon(DUNGEON, seed, &mut rooms, &mut scratch)?;
    maze.fill_dead_ends(85, SeedRng::new(seed), |_| false);

    let hero = rooms[0].center();
    let from_hero = maze.distances_to(hero, &mut scratch)?;
    let centers = rooms.iter().map(|room| room.center());
    let stairs = centers.max_by_key(|&cell| from_hero.distance(cell)).ok_or("no room")?;
    let lock = maze.add_lock(hero, stairs, &mut CellSet::empty(), &mut scratch)?;
    let mut level = Level { maze, hero, stairs, lock, has_key: false, explored: CellSet::empty() };

    let mut display = Terminal::new();
    let mut walk = |level: &mut Level, goal, caption| {
        for cell in level.maze.solve(level.hero, goal, &mut scratch)?.cells() {
            level.hero = cell;
            level.maze.reveal(cell, SIGHT, &mut level.explored);
            draw(level, &mut display)?;
            display.flush(caption);
        }
        Ok::<(), Box<dyn Error>>(())
    };
    walk(&mut level, lock.cell, "Looking for the stairs.")?;
    walk(&mut level, lock.key, "The door is locked. Looking for the key.")?;
    level.has_key = true;
    walk(&mut level, lock.cell, "Back to the door, with the key.")?;
    level.maze.open_wall(lock.cell, lock.side)?;
    walk(&mut level, stairs, "The door is open.")?;
    println!("Reached the stairs, having seen {} cells.", level.explored.len());
    Ok(())
}

/// What is in sight is bright, what was seen before is dim, and the rest stays black.
fn draw<D: DrawTarget<Color = Rgb888>>(level: &Level, display: &mut D) -> Result<(), D::Error> {
    let Level { maze, hero, stairs, lock, has_key, explored } = level;
    let screen = display.bounding_box();
    let view = |floor, wall| {
        let mut style = Style::dark().with_sizes(2, 1);
        style.floor = floor;
        style.wall = wall;
        style.player = Rgb888::WHITE;
        style.lone_posts = false;
        View::new(maze, style, screen)
    };
    let dim = view(Rgb888::new(28, 32, 48), Rgb888::new(84, 92, 124));
    let bright = view(Rgb888::new(110, 84, 48), Rgb888::new(240, 220, 170));

    let mut in_sight = CellSet::empty();
    maze.reveal(*hero, SIGHT, &mut in_sight);
    dim.cells(maze, explored).draw(display)?;
    bright.cells(maze, &in_sight).draw(display)?;

    if explored.contains(lock.cell) && !maze.is_open(lock.cell, lock.side) {
        let (right, down) = lock.side.offset();
        let door = bright.cell_area(lock.cell).translate(Point::new(right.into(), down.into()));
        display.fill_solid(&door, Rgb888::RED)?;
    }
    if explored.contains(lock.key) && !has_key {
        display.fill_solid(&bright.cell_area(lock.key), Rgb888::YELLOW)?;
    }
    if explored.contains(*stairs) {
        display.fill_solid(&bright.cell_area(*stairs), Rgb888::GREEN)?;
    }
    bright.marker(Marker::Player, *hero).draw(display)
}
