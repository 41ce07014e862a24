//! Paths, distances, players and analysis.

use mazegen::{Analysis, Capacity, Cell, Direction, Distances, Kind, Maze, Path, Player, Scratch};
use mazegen::{Search, SolveError, Tunneled, Tunnels, Violation};

const _: () = assert!(Kind::Perfect as u8 == 0 && Kind::PacMan as u8 == 1);

fn solving<C: Capacity>(
    maze: &Maze<C>,
    cell: Cell,
    targets: impl IntoIterator<Item = Cell>,
    scratch: &mut Scratch<C>,
) {
    let _: Result<Path<'_, C>, SolveError> = maze.solve(cell, cell, scratch);
    let _: Result<Distances<'_, C>, SolveError> = maze.distances_to(cell, scratch);
    let _: Result<Distances<'_, C>, SolveError> = maze.distances_to_nearest(targets, scratch);
}

fn through_tunnels<'a, C: Capacity>(
    maze: &'a Maze<C>,
    tunnels: &'a Tunnels,
    cell: Cell,
    targets: impl IntoIterator<Item = Cell>,
    scratch: &'a mut Scratch<C>,
) -> (impl Iterator<Item = Direction> + Clone, Result<Path<'a, C>, SolveError>) {
    let maze: &Tunneled<'a, C> = &maze.with_tunnels(tunnels);
    let _: Option<Cell> = maze.step(cell, Direction::East);
    let _: Result<Distances<'_, C>, SolveError> = maze.distances_to(cell, scratch);
    let _: Result<Distances<'_, C>, SolveError> = maze.distances_to_nearest(targets, scratch);
    (maze.exits(cell), maze.solve(cell, cell, scratch))
}

fn stepping<'a, C: Capacity>(
    maze: &'a Maze<C>,
    cell: Cell,
    scratch: &'a mut Scratch<C>,
) -> Result<Distances<'a, C>, SolveError> {
    let started: Result<Search<C>, SolveError> = Search::new(maze, cell, scratch);
    let mut search = started?;
    let _: Option<Cell> = search.step(maze, scratch);
    let () = search.finish(maze, scratch);
    Ok(Search::distances(&search, maze, &*scratch))
}

fn distances<'a, C: Capacity>(
    map: &Distances<'a, C>,
    cell: Cell,
    heading: Option<Direction>,
) -> Option<Path<'a, C>> {
    let _: (bool, Option<u16>, Cell) = (map.reaches(cell), map.distance(cell), map.farthest());
    let _: [Option<Direction>; 3] =
        [map.next_step(cell), map.chase(cell, heading), map.flee(cell, heading)];
    map.path_from(cell)
}

fn paths<C: Capacity>(path: Path<'_, C>) -> (Cell, impl Iterator<Item = Cell> + Clone) {
    (Path::start(&path), path.cells())
}

const fn making_players(cell: Cell) -> (Cell, u32) {
    let player: &Player = &Player::new(cell, cell);
    (player.cell(), player.steps())
}

fn players<C: Capacity>(player: &mut Player, maze: &Maze<C>) -> [bool; 2] {
    [player.walk(maze, Direction::East), Player::has_arrived(&*player)]
}

fn analysis<C: Capacity>(maze: &Maze<C>, cell: Cell, scratch: &mut Scratch<C>) {
    let limits: (u16, usize) = (Analysis::MIN_LOOPS, Analysis::TOLERATED_DEAD_ENDS);
    let found: &Analysis<'_, C> = &maze.analyze(cell, scratch).with_limits(limits.0, limits.1);
    let _: (u16, Kind, bool) = (found.loops(), found.kind(), found.is_center_open());
    let _: Option<Violation> = found.violations().next();
    let _: [Option<Cell>; 6] = [
        found.closed_cells().next(),
        found.unreachable().next(),
        found.real_dead_ends().next(),
        found.enclosed_dead_ends().next(),
        found.open_blocks().next(),
        found.closed_corners().next(),
    ];
}

fn variants(cell: Cell) {
    let _ = [SolveError::Outside(cell), SolveError::Closed(cell)];
    let _ = [SolveError::Unreachable, SolveError::NoTarget];
    let _ = [Violation::Unreachable(cell), Violation::OpenBlock(cell), Violation::DeadEnd(cell)];
    let _ = [Violation::CornerClosed(cell), Violation::CenterClosed(cell)];
    let _ = [Violation::SingleLoop, Violation::TooFewLoops];
}
