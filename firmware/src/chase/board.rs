//! The walls and the pellets of one level.

use mazegen::{Arcade, Cell, CellSet, Direction, House, Maze, Tunneled, Tunnels};

pub const WIDTH: u8 = 13;
pub const HEIGHT: u8 = 12;
pub type Size = mazegen::capacity!(WIDTH, HEIGHT);
pub type Scratch = mazegen::Scratch<Size>;

const ARCADE: Arcade = Arcade::new(WIDTH, HEIGHT);
pub const HOUSE: House = ARCADE.house().unwrap();
pub const TUNNELS: Tunnels = Tunnels::NONE.with_row(HOUSE.top_left().y);
pub const ABOVE_DOOR: Cell = HOUSE.door().neighbor(Direction::North);
/// Where the power pellets lie, and where each ghost goes to rest.
pub const CORNERS: [Cell; 4] = [
    Cell::new(WIDTH - 1, 1),
    Cell::new(0, 1),
    Cell::new(WIDTH - 1, HEIGHT - 2),
    Cell::new(0, HEIGHT - 2),
];

pub struct Board {
    pub maze: Maze<Size>,
    pub pellets: CellSet<Size>,
}

impl Board {
    pub const fn new() -> Self {
        Self { maze: Maze::empty(), pellets: CellSet::empty() }
    }

    pub fn generate(&mut self, seed: u64, scratch: &mut Scratch) {
        // The board's size is the capacity, so this cannot fail.
        _ = self.maze.generate_arcade(ARCADE, seed, scratch);
        self.pellets.extend(self.maze.cells().filter(|&cell| !HOUSE.contains(cell)));
        self.pellets.remove(HOUSE.player_start());
    }

    pub fn ways(&self) -> Tunneled<'_, Size> {
        self.maze.with_tunnels(&TUNNELS)
    }

    /// A step that does not enter the house.
    pub fn step_outside(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.ways().step(from, direction).filter(|&cell| !HOUSE.contains(cell))
    }
}
