//! The walls and the pellets of one level.

use mazegen::{Arcade, Cell, CellSet, Direction, House, SeedRng, Tunnels};

pub const MAX_WIDTH: u8 = 21;
pub const MAX_HEIGHT: u8 = 15;
pub type Capacity = mazegen::capacity!(MAX_WIDTH, MAX_HEIGHT);
pub type Maze = mazegen::Maze<Capacity, Tunnels>;
pub type Scratch = mazegen::Scratch<Capacity>;

/// What all the levels of a game have in common.
#[derive(Clone, Copy)]
pub struct Plan {
    pub width: u8,
    pub height: u8,
    pub house: House,
}

impl Plan {
    /// The largest board within so many cells, or `None` if they are too few for an arcade board.
    pub const fn within(width: u32, height: u32) -> Option<Self> {
        // An odd width gives the house a door of one cell.
        let width =
            if width < MAX_WIDTH as u32 { width.saturating_sub(1) as u8 | 1 } else { MAX_WIDTH };
        let height = if height < MAX_HEIGHT as u32 { height as u8 } else { MAX_HEIGHT };
        let Some(house) = Arcade::new(width, height).house() else { return None };
        Some(Self { width, height, house })
    }

    pub fn above_door(&self) -> Cell {
        self.house.door().neighbor(Direction::North)
    }

    /// Where the power pellets lie, and where each ghost goes to rest.
    pub fn corners(&self) -> [Cell; 4] {
        let (right, low) = (self.width - 1, self.height - 2);
        [Cell::new(right, 1), Cell::new(0, 1), Cell::new(right, low), Cell::new(0, low)]
    }
}

pub struct Board {
    pub plan: Plan,
    pub maze: Maze,
    pub pellets: CellSet<Capacity>,
}

impl Board {
    pub const fn new(plan: Plan) -> Self {
        let tunnel = Tunnels::NONE.with_row(plan.house.top_left().y);
        Self { plan, maze: mazegen::Maze::empty().with_tunnels(&tunnel), pellets: CellSet::empty() }
    }

    pub fn generate(&mut self, seed: u64, scratch: &mut Scratch) {
        let Plan { width, height, house, .. } = self.plan;
        // A plan is large enough and fits the capacity, so this cannot fail.
        _ = self.maze.generate_arcade_with(Arcade::new(width, height), SeedRng::new(seed), scratch);
        self.pellets.extend(self.maze.cells().filter(|&cell| !house.contains(cell)));
        self.pellets.remove(house.player_start());
    }

    /// A step that does not enter the house.
    pub fn step_outside(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.maze.step(from, direction).filter(|&cell| !self.plan.house.contains(cell))
    }
}
