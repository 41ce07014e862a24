//! A small roguelike for a one-bit display. It needs neither `std` nor a heap, so it runs unchanged
//! on a microcontroller.

mod drawing;
mod guard;
mod saving;

use guard::Guard;
use mazegen::{
    Cell, CellSet, CostMap, Direction, Dungeon, Lock, Maze, Room, Scratch, SeedRng, Sight, Tunnels,
};
pub use saving::SAVE_LEN;

const WIDTH: u8 = 31;
const HEIGHT: u8 = 15;
const CELLS: usize = WIDTH as usize * HEIGHT as usize;
const ROOMS: usize = 6;
const MONSTERS: usize = 4;
const DUNGEON: Dungeon = Dungeon::new(WIDTH, HEIGHT, ROOMS as u8).with_room_sides(3..=5);
/// The two ends of the middle row are one step apart.
const TUNNELS: Tunnels = Tunnels::NONE.with_row(HEIGHT / 2);
/// The hero sees this many cells far.
const SIGHT: u8 = 5;
/// A monster hunts the hero if its way there costs this much at most.
const SCENT: u16 = 20;

type Small = mazegen::capacity!(WIDTH, HEIGHT);

/// All that a saved game holds.
#[derive(Debug, PartialEq)]
pub struct Game {
    maze: Maze<Small, Tunnels>,
    seen: CellSet<Small>,
    lock: Lock,
    hero: Cell,
    stairs: Cell,
    monsters: [Cell; MONSTERS],
    guard: Guard,
    /// It is `None` until the game starts, because a generator cannot be made in a `const`.
    rng: Option<SeedRng>,
    pub has_key: bool,
    pub wounds: u8,
}

/// Memory that each turn sets up again, so it is not saved.
pub struct Work {
    scratch: Scratch<Small>,
    to_hero: CostMap<[u16; CELLS]>,
}

impl Work {
    pub const EMPTY: Self = Self { scratch: Scratch::empty(), to_hero: CostMap::new([0; CELLS]) };
}

impl Game {
    /// This is all zeros, so a `static` game takes no flash.
    pub const EMPTY: Self = {
        let corner = Cell::new(0, 0);
        Self {
            maze: Maze::empty().with_tunnels(&Tunnels::NONE),
            seen: CellSet::empty(),
            lock: Lock::new(corner, Direction::North, corner),
            hero: corner,
            stairs: corner,
            monsters: [corner; MONSTERS],
            guard: Guard::EMPTY,
            rng: None,
            has_key: false,
            wounds: 0,
        }
    };

    /// Replaces the game with the level for this seed.
    pub fn start(&mut self, seed: u64, work: &mut Work) -> Option<()> {
        (self.rng, self.has_key, self.wounds) = (Some(SeedRng::new(seed)), false, 0);
        let scratch = &mut work.scratch;
        self.maze.set_tunnels(&TUNNELS).ok()?;
        // If the tunnel leads round every door, no lock can be added, and the level is dug again.
        self.lock = (0..20).find_map(|_| {
            self.dig(scratch)?;
            // `seen` is lent as working memory, and cleared afterwards.
            self.maze.add_lock(self.hero, self.stairs, &mut self.seen, scratch).ok()
        })?;
        self.maze.add_loops(6, 12, self.rng.as_mut()?, scratch);
        self.seen.clear();
        self.maze.reveal(self.hero, SIGHT, &mut self.seen);

        self.guard = Guard::new(self.lock.key);
        self.monsters = [self.hero; MONSTERS];
        (0..MONSTERS).try_for_each(|monster| self.spawn(monster))
    }

    /// The hero takes a step, and then each monster does, and the guard.
    pub fn take_turn(&mut self, step: Direction, work: &mut Work) -> Option<()> {
        if self.has_key && (self.hero, step) == (self.lock.cell, self.lock.side) {
            self.maze.open_wall(self.hero, step).ok()?;
        }
        self.hero = self.maze.step(self.hero, step).unwrap_or(self.hero);
        self.has_key |= self.hero == self.lock.key;
        self.maze.reveal(self.hero, SIGHT, &mut self.seen);
        if let Some(slain) = self.monsters.iter().position(|&monster| monster == self.hero) {
            self.spawn(slain)?;
        }
        self.move_monsters(work)?;
        self.patrol(&mut work.scratch)
    }

    /// One search steers them all. A monster's cell costs more, so the others look for a second way
    /// to the hero.
    #[inline(never)] // Its stack is free again before the guard moves.
    fn move_monsters(&mut self, work: &mut Work) -> Option<()> {
        let cost = |cell| Some(if self.monsters.contains(&cell) { 8 } else { 1 });
        work.to_hero.fill(&self.maze, [self.hero], SCENT, cost, &mut work.scratch).ok()?;
        for monster in 0..MONSTERS {
            let from = self.monsters[monster];
            match work.to_hero.next_cell(&self.maze, from) {
                Some(next) if next == self.hero => self.wounds = self.wounds.saturating_add(1),
                Some(next) if !self.monsters.contains(&next) => self.monsters[monster] = next,
                _ => {}
            }
        }
        Some(())
    }

    /// The step that a player who knows the way would take, or `None` on the stairs. In a real
    /// game, read the buttons instead.
    pub fn autopilot(&self, work: &mut Work) -> Option<Direction> {
        let Lock { cell: door, side, key, .. } = self.lock;
        let goal = match (self.has_key, self.maze.is_open(door, side)) {
            (false, _) => key,
            (true, false) => door,
            (true, true) => self.stairs,
        };
        let step = self.maze.solve(self.hero, goal, &mut work.scratch).ok()?.next();
        step.or((!self.has_won()).then_some(side))
    }

    pub fn has_won(&self) -> bool {
        self.hero == self.stairs
    }

    /// Makes the rooms and corridors, and puts the stairs in the room farthest from the hero.
    #[inline(never)] // Its stack is free again before the lock is added.
    fn dig(&mut self, scratch: &mut Scratch<Small>) -> Option<()> {
        let rng = self.rng.as_mut()?;
        let mut rooms = [Room::EMPTY; ROOMS];
        let rooms =
            self.maze.generate_dungeon_with(DUNGEON, &mut *rng, &mut rooms, scratch).ok()?;
        self.maze.fill_dead_ends(60, rng, |_| false);
        self.hero = rooms.first()?.center();
        let to_hero = self.maze.distances_to(self.hero, scratch).ok()?;
        self.stairs = rooms.iter().map(Room::center).max_by_key(|&cell| to_hero.distance(cell))?;
        Some(())
    }

    /// Puts a monster on a free cell that the hero does not see.
    fn spawn(&mut self, monster: usize) -> Option<()> {
        let rng = self.rng.as_mut()?;
        let sight = Sight::new(self.hero, SIGHT);
        let is_free = |cell| !sight.sees(&self.maze, cell) && !self.monsters.contains(&cell);
        self.monsters[monster] = self.maze.random_corridor(rng, is_free)?;
        Some(())
    }
}
