//! What pictures and levels need besides the walls: the shape, the ghost house and the difficulty.

use mazegen::{Arcade, Cell, CellSet, Direction, House, Maze};

use super::Difficulty;

#[derive(Clone, Default)]
pub struct Design {
    /// These closed cells lie outside the maze's shape.
    pub outside: CellSet,
    /// These cells lie outside the shape, and are not enclosed by it.
    pub surroundings: CellSet,
    /// These closed cells are enclosed by the strokes of letters.
    pub holes: CellSet,
    pub house: Option<House>,
    pub difficulty: Option<Difficulty>,
}

impl Design {
    /// A maze file holds only walls. Its maze has a house if it has the same walls there as an
    /// arcade board of its size, and it fills a shape if all four corners are closed.
    pub fn guess(maze: &Maze) -> Self {
        let (width, height) = (maze.width(), maze.height());
        let house = Arcade::new(width, height).house().filter(|&house| has_walls_of(maze, house));
        let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let fills_shape = corners.iter().all(|&(x, y)| !maze.is_corridor(Cell::new(x, y)));
        let surroundings =
            joined_to_border((width, height), |cell| fills_shape && !maze.is_corridor(cell));
        Self { outside: surroundings.clone(), surroundings, house, ..Self::default() }
    }

    /// Tells whether this side of a cell is on the outer edge of the maze, or of its shape.
    pub fn is_edge(&self, maze: &Maze, cell: Cell, side: Direction) -> bool {
        !maze.contains(cell.neighbor(side)) || self.surroundings.contains(cell.neighbor(side))
    }

    /// Tells whether a straight line leads from this side of a cell off the grid, past no part of
    /// the maze.
    pub fn is_exposed(&self, maze: &Maze, cell: Cell, side: Direction) -> bool {
        let line = std::iter::successors(Some(cell), |cell| Some(cell.neighbor(side))).skip(1);
        line.take_while(|&cell| maze.contains(cell)).all(|cell| self.surroundings.contains(cell))
    }
}

fn has_walls_of(maze: &Maze, house: House) -> bool {
    let door = house.door().x..house.door().x + house.door_width();
    maze.cells().filter(|&cell| house.contains(cell)).all(|cell| {
        Direction::ALL.into_iter().all(|side| {
            let is_door = side == Direction::North && door.contains(&cell.x);
            maze.is_open(cell, side) == (is_door || house.contains(cell.neighbor(side)))
        })
    })
}

/// Finds the wanted cells of a grid that can be reached from its border through wanted cells.
pub fn joined_to_border((width, height): (u8, u8), is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    let is_on_border =
        |cell: &Cell| [0, width - 1].contains(&cell.x) || [0, height - 1].contains(&cell.y);
    let mut pending: Vec<_> = cells(width, height).filter(is_on_border).collect();
    let mut joined = CellSet::new();
    while let Some(cell) = pending.pop() {
        if cell.x < width && cell.y < height && is_wanted(cell) && joined.insert(cell) {
            pending.extend(Direction::ALL.map(|side| cell.neighbor(side)));
        }
    }
    joined
}

/// Lists the cells of a grid, row by row.
pub fn cells(width: u8, height: u8) -> impl Iterator<Item = Cell> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}
