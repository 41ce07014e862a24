//! How the ghosts steer.

use mazegen::{Cell, Direction, House};

use super::board::{Board, Scratch};
use super::mover::Mover;
use crate::TICK_MS;

const TICKS_BETWEEN_GHOSTS: u16 = (2_500 / TICK_MS) as u16;
/// The shy ghost turns away when it is this few steps from the player.
const SHY_STEPS: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Character {
    /// Goes straight for the player.
    Hunter,
    /// Goes for the cell three ahead of the player.
    Ambusher,
    /// Goes for the point opposite the hunter, to close in from the other side.
    Flanker,
    /// Goes for the player, but retreats when it gets near.
    Shy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Hunting,
    Frightened,
    /// On its way home.
    Eaten,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub character: Character,
    pub mood: Mood,
    pub mover: Mover,
    /// Ticks until it leaves the house.
    pub wait: u16,
}

/// What a ghost knows when it chooses its way.
pub struct Prey {
    pub player: Mover,
    pub hunter: Cell,
    /// Whether the ghosts are taking a rest in their corners.
    pub is_left_alone: bool,
}

impl Ghost {
    pub const fn all_in(house: House) -> [Self; 4] {
        let Cell { x, y } = house.top_left();
        [
            Self::at(Character::Hunter, Cell::new(x + 1, y)),
            Self::at(Character::Ambusher, Cell::new(x + 1, y + 1)),
            Self::at(Character::Flanker, Cell::new(x, y + 1)),
            Self::at(Character::Shy, Cell::new(x + 2, y + 1)),
        ]
    }

    const fn at(character: Character, cell: Cell) -> Self {
        let wait = character as u16 * TICKS_BETWEEN_GHOSTS;
        Self { character, mood: Mood::Hunting, mover: Mover::at(cell, Direction::North), wait }
    }

    pub fn frighten(&mut self, house: House) {
        if self.mood != Mood::Eaten {
            self.mood = Mood::Frightened;
            if !house.contains(self.mover.cell) {
                self.mover.turn_back();
            }
        }
    }

    /// Moves one unit on.
    pub fn advance(&mut self, prey: &Prey, board: &Board, scratch: &mut Scratch) {
        if !self.mover.is_on_cell() {
            self.mover.advance(self.mover.heading, board);
        } else if self.mood == Mood::Eaten && board.plan.house.contains(self.mover.cell) {
            self.mood = Mood::Hunting;
            self.wait = TICKS_BETWEEN_GHOSTS;
        } else if self.wait == 0
            && let Some(heading) = self.choose(prey, board, scratch)
        {
            self.mover.advance(heading, board);
        }
    }

    fn choose(&self, prey: &Prey, board: &Board, scratch: &mut Scratch) -> Option<Direction> {
        let Mover { cell, heading, .. } = self.mover;
        let plan = &board.plan;
        if self.mood == Mood::Eaten || plan.house.contains(cell) {
            let goal = if self.mood == Mood::Eaten { plan.house.door() } else { plan.above_door() };
            return board.maze.distances_to(goal, scratch).ok()?.chase(cell, None);
        }
        let best = if self.mood == Mood::Frightened {
            board.maze.distances_to(prey.player.next, scratch).ok()?.flee(cell, Some(heading))?
        } else {
            let target = self.target(prey, board, scratch)?;
            board.maze.distances_to(target, scratch).ok()?.chase(cell, Some(heading))?
        };
        // Only an eaten ghost goes back through the door.
        [best, heading, heading.left(), heading.right()]
            .into_iter()
            .find(|&step| board.step_outside(cell, step).is_some())
    }

    pub fn target(&self, prey: &Prey, board: &Board, scratch: &mut Scratch) -> Option<Cell> {
        let player = prey.player.next;
        let corner = board.plan.corners()[self.character as usize];
        let beyond_player = |dx: i32, dy: i32| {
            board.maze.nearest_corridor(i32::from(player.x) + dx, i32::from(player.y) + dy)
        };
        match self.character {
            _ if prey.is_left_alone => Some(corner),
            Character::Hunter => Some(player),
            Character::Ambusher => {
                let (dx, dy) = prey.player.heading.offset();
                beyond_player(3 * i32::from(dx), 3 * i32::from(dy))
            }
            Character::Flanker => beyond_player(
                i32::from(player.x) - i32::from(prey.hunter.x),
                i32::from(player.y) - i32::from(prey.hunter.y),
            ),
            Character::Shy => {
                let steps =
                    board.maze.distances_to(player, scratch).ok()?.distance(self.mover.cell)?;
                Some(if steps > SHY_STEPS { player } else { corner })
            }
        }
    }
}
