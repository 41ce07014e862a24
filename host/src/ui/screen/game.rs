//! In the game, the user walks from the entry to the exit.

use mazegen::{Cell, Direction, Maze, Player, Scratch};

use crate::io::count;
use crate::model::Solved;

pub struct Game {
    pub player: Player,
    pub trail: Vec<(Cell, Direction)>,
    shortest: usize,
}

impl Game {
    /// Returns `None` if there is no way from an entry to an exit.
    pub fn new(solved: &Solved) -> Option<Self> {
        let (entry, exit) = solved.entry.zip(solved.exit).filter(|(entry, exit)| entry != exit)?;
        let shortest = solved.maze.solve(entry, exit, &mut Scratch::new()).ok()?.len();
        Some(Self { player: Player::new(entry, exit), trail: Vec::new(), shortest })
    }

    pub fn walk(&mut self, maze: &Maze, direction: Direction) {
        let from = self.player.cell();
        if self.player.walk(maze, direction) {
            self.trail.push((from, direction));
        }
    }

    pub fn message(&self) -> String {
        let steps = count(self.player.steps() as usize, "step");
        let shortest = self.shortest;
        match (self.player.has_arrived(), self.player.steps() as usize == shortest) {
            (false, _) => format!("Playing: {steps} so far; the shortest path takes {shortest}."),
            (true, true) => format!("You reached the exit in {steps}: a shortest path!"),
            (true, false) => {
                format!("You reached the exit in {steps}; the shortest path takes {shortest}.")
            }
        }
    }
}
