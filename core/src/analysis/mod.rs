//! Measuring any maze, and judging it by the rules.
//!
//! [`Maze::analyze`] gives an [`Analysis`]: the loops, the dead ends, the [`Kind`] of maze that it
//! is, and each [`Violation`] of that kind's rules.
//!
//! ```
//! use mazegen::{Cell, Maze, Scratch, Violation};
//!
//! let mut maze = Maze::new();
//! let mut scratch = Scratch::new();
//! maze.reset_open(3, 3)?;
//! let analysis = maze.analyze(Cell::new(0, 0), &mut scratch);
//! assert_eq!(analysis.loops(), 4);
//! assert!(analysis.violations().eq([Violation::OpenBlock(Cell::new(1, 1))]));
//! # Ok::<(), mazegen::SizeError>(())
//! ```

mod rules;

pub use rules::{Kind, Violation};
pub(crate) use rules::{MIN_LOOPS, is_open_block, is_real_dead_end};

use crate::grid::{self, Capacity, Cell, Full, Spot};
use crate::search::Distances;
use crate::storage::{Border, Maze, NoTunnels, Scratch};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Measures the maze as seen from `entry` or, if that is not a corridor, from the first
    /// corridor in reading order. A tunnel counts as a passage.
    ///
    /// ```
    /// use mazegen::{Cell, Kind, Maze, Scratch, Settings};
    ///
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// maze.generate(Settings::new(20, 15).with_kind(Kind::PacMan), 1, &mut scratch)?;
    ///
    /// let analysis = maze.analyze(Cell::new(0, 0), &mut scratch);
    /// assert_eq!(analysis.kind(), Kind::PacMan);
    /// assert_eq!(analysis.real_dead_ends().count(), 0);
    /// assert_eq!(analysis.violations().next(), None);
    /// # Ok::<(), mazegen::GenerateError>(())
    /// ```
    pub fn analyze<'a>(&'a self, entry: Cell, scratch: &'a mut Scratch<C>) -> Analysis<'a, C, B> {
        let start = [entry].into_iter().chain(self.cells()).find(|&cell| self.is_corridor(cell));
        let distances = start.and_then(|start| self.distances_to(start, scratch).ok());
        let mut analysis = Analysis {
            maze: self,
            start,
            distances,
            loops: 0,
            min_loops: MIN_LOOPS,
            max_dead_ends: Analysis::TOLERATED_DEAD_ENDS,
        };

        let mut corridors = 0;
        let mut openings = 0;
        for cell in self.cells().filter(|&cell| analysis.reaches(cell)) {
            corridors += 1;
            openings += self.ways(cell).count();
        }
        if corridors > 0 {
            analysis.loops = (openings / 2 + 1).saturating_sub(corridors) as u16;
        }
        analysis
    }
}

/// What [`Maze::analyze`] found. Each list of cells is made on demand, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Analysis<'a, C: Capacity = Full, B: Border = NoTunnels> {
    maze: &'a Maze<C, B>,
    start: Option<Cell>,
    distances: Option<Distances<'a, C, B>>,
    loops: u16,
    min_loops: u16,
    max_dead_ends: usize,
}

impl Analysis<'_> {
    /// How many [real dead ends](Self::real_dead_ends) a Pac-Man board may have. A generated board
    /// has none.
    pub const TOLERATED_DEAD_ENDS: usize = 2;
    /// The fewest loops that a Pac-Man board may have.
    pub const MIN_LOOPS: u16 = MIN_LOOPS;
}

impl<C: Capacity, B: Border> Analysis<'_, C, B> {
    /// Judges a board by these limits, in place of the rules' own.
    #[must_use]
    pub fn with_limits(self, min_loops: u16, max_dead_ends: usize) -> Self {
        Self { min_loops, max_dead_ends, ..self }
    }

    /// The cell that the maze was measured from. `None` if it has no corridor.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Independent loops in what the entry reaches: passages - corridors + 1.
    pub fn loops(&self) -> u16 {
        self.loops
    }

    /// The kind that the maze is judged as: [`Kind::Perfect`] if it has no loop, and otherwise
    /// [`Kind::PacMan`].
    pub fn kind(&self) -> Kind {
        if self.loops == 0 { Kind::Perfect } else { Kind::PacMan }
    }

    /// Cells with four walls.
    pub fn closed_cells(&self) -> impl Iterator<Item = Cell> {
        self.maze.cells().filter(|&cell| !self.maze.is_corridor(cell))
    }

    /// Corridors that the entry does not reach.
    pub fn unreachable(&self) -> impl Iterator<Item = Cell> {
        self.maze.cells().filter(|&cell| self.maze.is_corridor(cell) && !self.reaches(cell))
    }

    /// Cells with one opening, and a wall that faces another corridor.
    pub fn real_dead_ends(&self) -> impl Iterator<Item = Cell> {
        self.maze.cells().filter(|&cell| is_real_dead_end(self.maze, cell))
    }

    /// Cells with one opening, whose walls face only the border or closed cells.
    pub fn enclosed_dead_ends(&self) -> impl Iterator<Item = Cell> {
        let is_dead_end = |&cell: &Cell| self.maze.ways(cell).is_single();
        self.maze.cells().filter(is_dead_end).filter(|&cell| !is_real_dead_end(self.maze, cell))
    }

    /// The middle of each 3x3 block that has no inner wall.
    fn open_blocks(&self) -> impl Iterator<Item = Cell> {
        self.maze.cells().filter(|&cell| is_open_block(self.maze, Spot::of(cell)))
    }

    /// Corners with four walls.
    fn closed_corners(&self) -> impl Iterator<Item = Cell> {
        let corners = grid::corners(self.maze.width(), self.maze.height());
        self.closed_cells().filter(move |cell| corners.contains(cell))
    }

    /// Whether the centre is a corridor. With an even side, any of the middle cells will do.
    fn is_center_open(&self) -> bool {
        let last = self.maze.center();
        let first =
            grid::center(self.maze.width().saturating_sub(1), self.maze.height().saturating_sub(1));
        (first.y..=last.y)
            .any(|y| (first.x..=last.x).any(|x| self.maze.is_corridor(Cell::new(x, y))))
    }

    /// Every broken rule, in the order of [`Violation`]'s variants. If there is none, the maze is a
    /// valid one of its [`kind`](Self::kind).
    pub fn violations(&self) -> impl Iterator<Item = Violation> {
        let is_board = self.kind() == Kind::PacMan;
        let has_too_many = is_board && self.real_dead_ends().nth(self.max_dead_ends).is_some();
        let center = Violation::CenterClosed(self.maze.center());
        (self.unreachable().map(Violation::Unreachable))
            .chain(self.open_blocks().map(Violation::OpenBlock))
            .chain((is_board && self.loops < self.min_loops).then_some(Violation::TooFewLoops))
            .chain(self.real_dead_ends().take_while(move |_| has_too_many).map(Violation::DeadEnd))
            .chain(self.closed_corners().take_while(move |_| is_board).map(Violation::CornerClosed))
            .chain((is_board && !self.is_center_open()).then_some(center))
    }

    fn reaches(&self, cell: Cell) -> bool {
        self.distances.is_some_and(|distances| distances.reaches(cell))
    }
}
