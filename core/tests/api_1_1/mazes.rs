//! Cells, mazes, sets and patterns.

use mazegen::{Capacity, Cell, CellSet, Direction, Full, MAX_SIDE, Maze, PackError, Pattern};
use mazegen::{PatternCanvas, Scratch, SizeError, Tile, Tunnels, WallError, WallFault, capacity};

const _: () = {
    assert!(MAX_SIDE == 100_u8 && Full::WIDTH == 100_u8 && Full::HEIGHT == 100_u8);
    assert!(Direction::North as u8 == 0 && Direction::East as u8 == 1);
    assert!(Direction::South as u8 == 2 && Direction::West as u8 == 3);
    assert!(Tile::Floor as u8 == 0 && Tile::Wall as u8 == 1 && Tile::Closed as u8 == 2);
    assert!(SizeError::Width as u8 == 0 && SizeError::Height as u8 == 1);
};

const fn cells(n: u8, side: Direction) {
    let Cell { x, y } = Cell::new(n, n);
    let _: Cell = Cell { x, y }.neighbor(side);
    let _: [Direction; 4] = Direction::ALL;
    let _: [Direction; 3] = [side.opposite(), side.left(), side.right()];
    let _: ((i8, i8), u8, char) = (side.offset(), side.bit(), side.letter());
}

const fn storage<C: Capacity>(maze: &Maze<C>, n: u8, cell: Cell) {
    let _: (Maze<Full>, Scratch<Full>, CellSet<Full>) =
        (Maze::new(), Scratch::new(), CellSet::new());
    let _: (Maze<C>, Scratch<C>, CellSet<C>) = (Maze::empty(), Scratch::empty(), CellSet::empty());
    let _: Maze<capacity!(16, 8)> = Maze::<capacity!(16, 8,)>::empty();
    let _: usize = Maze::packed_len(n, n);
    let _: [u8; 4] = [maze.width(), maze.height(), maze.tile_width(), maze.tile_height()];
    let _: (Cell, bool) = (maze.center(), maze.contains(cell));
    let _: Tunnels = Tunnels::NONE.with_row(n).with_column(n);
}

fn reading<C: Capacity>(maze: &Maze<C>, n: u8, cell: Cell, side: Direction) {
    let _: (u8, Tile) = (maze.walls(cell), maze.tile(n, n));
    let _: [bool; 2] = [maze.is_open(cell, side), maze.is_corridor(cell)];
    let _: [Option<Cell>; 2] = [maze.step(cell, side), maze.nearest_corridor(-1_i32, -1_i32)];
}

fn iterators_outlive_the_maze<C: Capacity>(
    maze: Maze<C>,
    cell: Cell,
) -> (impl Iterator<Item = Cell> + Clone, impl Iterator<Item = Direction> + Clone) {
    (maze.cells(), maze.exits(cell))
}

fn editing<C: Capacity>(maze: &mut Maze<C>, n: u8, cell: Cell, side: Direction) {
    let _: [Result<(), SizeError>; 2] = [maze.reset(n, n), maze.reset_open(n, n)];
    let _: [Result<(), WallError>; 2] = [maze.open_wall(cell, side), maze.close_wall(cell, side)];
}

fn loading<C: Capacity>(
    maze: &mut Maze<C>,
    n: u8,
    walls: impl Fn(Cell) -> u8,
    report: impl FnMut(WallFault),
) -> Result<(), SizeError> {
    maze.load(n, n, walls, report)
}

fn packing<C: Capacity>(mut maze: Maze<C>, bytes: &mut [u8]) -> Result<&[u8], PackError> {
    let _: Result<usize, PackError> = maze.unpack(&*bytes);
    maze.pack(bytes)
}

fn sets<C: Capacity>(set: &mut CellSet<C>, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    let _: [bool; 2] = [set.insert(cell), set.remove(cell)];
    let () = set.clear();
    let set = &*set;
    let _: (bool, usize, bool) = (set.contains(cell), set.len(), set.is_empty());
    set.iter()
}

const fn making_patterns(n: u8, bits: &[u8], cell: Cell) -> Option<Pattern<'_>> {
    let pattern: Pattern<'static> = Pattern::FORTY_TWO.at(cell);
    let _: (u8, u8, usize) = (pattern.width(), pattern.height(), Pattern::buffer_len(n, n));
    Pattern::new(n, n, bits)
}

fn patterns<C: Capacity>(pattern: &Pattern<'_>, maze: &Maze<C>, n: u8, cell: Cell) {
    let _: Option<Pattern<'static>> = Pattern::forty_two_in(n, n);
    let _: [bool; 3] = [pattern.is_closed(cell), pattern.fits(n, n), pattern.matches(maze)];
    let _: Cell = pattern.top_left(n, n);
}

fn canvases<C: Capacity>(n: u8, bits: &mut [u8], cell: Cell, scratch: &mut Scratch<C>) {
    let Some(mut canvas) = PatternCanvas::new(n, n, bits) else { return };
    let () = canvas.set_closed(cell, true);
    let () = canvas.close_cut_off(&mut Scratch::empty());
    let _: Result<(), SizeError> = canvas.try_close_cut_off::<C>(scratch);
    let _: Pattern<'_> = PatternCanvas::pattern(&canvas);
}

fn variants(side: Direction, tile: Tile, size: SizeError, cell: Cell) {
    // These three can be matched without a wildcard.
    let (Direction::North | Direction::East | Direction::South | Direction::West) = side;
    let (Tile::Floor | Tile::Wall | Tile::Closed) = tile;
    let (SizeError::Width | SizeError::Height) = size;
    let _ = [WallFault::OpenBorder(cell, side), WallFault::Disagreement(cell, side)];
    let _ = [PackError::TooShort, PackError::NotPacked, PackError::Damaged];
    let _ = [PackError::Version(1_u8), PackError::Size(size)];
}
