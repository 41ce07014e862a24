//! A program that uses every public item that release 1.2 added. The test is that it compiles, so
//! nothing calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

use core::fmt::{Debug, Display};
use core::iter::FusedIterator;

use heapless::{CapacityError, Vec, VecView};
use mazegen::rand_core::Rng;
use mazegen::*;

fn layers<C: Capacity>(_: grid::Cell, _: storage::Maze<C>, _: search::Router<1, 1>, _: sight::Ray) {
    let _: Option<(pattern::Pattern<'_>, analysis::Kind, generate::Dungeon)> = None;
}

const fn settings(cell: Cell) -> (Settings<'static>, Arcade<'static>, Dungeon, usize) {
    let settings = Settings::new(9, 9).with_entry(cell).with_exit(cell);
    let arcade = Arcade::new(9, 9).with_entry(cell).with_exit(cell);
    (settings, arcade, Dungeon::new(9, 9, 2).with_room_sides(2..=3), cell.index(9))
}

const fn growing(list: &mut VecView<Cell>) -> impl Algorithm + Debug {
    GrowingTree::new(list).with_newest(50).with_horizontal(50)
}

fn generating<C: Capacity>(maze: &mut Maze<C>, mut rng: impl Rng, scratch: &mut Scratch<C>) {
    let (cell, mut calls) = (Cell::new(0, 0), 0);
    let (_, arcade, dungeon, _) = settings(cell);
    let mut rooms = Vec::<Room, 2>::new();
    let _: Result<(), GenerateError> = maze.generate_arcade_with(arcade, &mut rng, scratch);
    let _: Result<(), GenerateError> = maze.generate_dungeon(dungeon, 0_u64, &mut rooms, scratch);
    let mut count = |_: Cell| {
        calls += 1;
        calls
    };
    let _ = maze.load(1, 1, &mut count, drop);
    let () = maze.fill_dead_ends(100_u8, rng, |cell: Cell| count(cell) > 1);
    let _ = [GenerateError::RoomSides, GenerateError::TooManyRooms { max: 0_u8 }];
}

const fn room(room: &Room, cell: Cell) -> (Cell, Cell, u8, u8, bool) {
    (room.top_left(), room.center(), room.width(), room.height(), room.contains(cell))
}

fn room_cells(room: Room) -> impl Iterator<Item = Cell> + Clone + 'static {
    room.cells()
}

fn locking<C: Capacity>(
    maze: &mut Maze<C>,
    cell: Cell,
    work: &mut CellSet<C>,
    scratch: &mut Scratch<C>,
) -> Result<(Cell, Direction, Cell), SolveError> {
    let _: Option<(Cell, Direction)> = maze.chokepoints(cell, cell, work, scratch)?.next();
    let Lock { cell, side, key, .. } = maze.add_lock(cell, cell, work, scratch)?;
    Ok((cell, side, key))
}

fn routing<C: Capacity>(maze: &Maze<C>, cell: Cell, side: Direction) -> Result<(), SolveError> {
    let router = &mut const { Router::<9, 9>::new() };
    let board = maze.with_tunnels(&Tunnels::NONE);
    let mut calls = 0_u16;
    let mut cost = |_: Cell, _: Direction| {
        calls += 1;
        Some(calls)
    };
    let turns = |_: Cell, _: Direction, _: Direction| Some(1_u16);
    let _: Route<'_, C> = maze.cheapest_route(cell, [cell], &mut cost, router)?;
    let _: Route<'_, C> = board.cheapest_route(cell, [cell], &mut cost, router)?;
    let _: Route<'_, C> = maze.cheapest_route_with_turns(cell, side, [cell], turns, router)?;
    let route = board.cheapest_route_with_turns(cell, side, [cell], turns, router)?;
    let _: (Cell, u32) = (route.start(), route.cost());
    let _: Result<Vec<Direction, 9>, CapacityError> = route.to_vec();
    let _: Option<Cell> = route.cells().clone().next();
    let _ = [SolveError::QueueFull, SolveError::NoChokepoint];
    Err(SolveError::BufferTooSmall { needed: 0_u16 })
}

fn searching<C: Capacity>(
    maze: &Maze<C>,
    cell: Cell,
    table: &mut [u16],
    scratch: &mut Scratch<C>,
) -> Result<(), SolveError> {
    let _: Result<Vec<Direction, 9>, CapacityError> = maze.solve(cell, cell, scratch)?.to_vec();
    let _: Option<Cell> = maze.analyze(cell, scratch).start();
    let _: u16 = Search::new(maze, cell, scratch)?.depth();
    let mut search: TunneledSearch<C> = TunneledSearch::new(maze, Tunnels::NONE, cell, scratch)?;
    let _: (Option<Cell>, u16) = (search.step(maze, scratch), search.depth());
    let () = search.finish(maze, scratch);
    let _: Distances<'_, C> = search.distances(maze, scratch);
    maze.write_distances([cell], table, scratch)?;
    maze.with_tunnels(&Tunnels::NONE).write_distances([cell], table, scratch)
}

fn seeing<C: Capacity>(maze: &Maze<C>, seen: &mut CellSet<C>) -> Option<(i32, u16)> {
    const RAY: Ray = Ray::from_center(Cell::new(0, 0), Ray::ONE, 0);
    let Ray { x, y, dx, dy } = RAY;
    let Hit { cell, side, distance, along, .. } = maze.cast_ray(Ray { x, y, dx, dy })?;
    let _: ([i32; 4], Direction) = ([x, y, dx, dy], side);
    let () = maze.reveal(cell, 0_u8, seen);
    let _: Tile = maze.tile_without_lone_posts(0_u8, 0_u8);
    Some((distance, along))
}

fn sets<C: Capacity>(set: &CellSet<C>) -> Members<CellSet<C>, C> {
    let members: Members<&CellSet<C>, C> = set.into_iter();
    members.collect::<CellSet<C>>().into_iter()
}

#[cfg(feature = "embedded-graphics")]
fn fog<'a, P: embedded_graphics::prelude::PixelColor, C: Capacity>(
    view: &'a draw::View<P>,
    maze: &'a Maze<C>,
    seen: &'a CellSet<C>,
) -> impl embedded_graphics::Drawable<Color = P, Output = ()> {
    view.cells(maze, seen)
}

fn traits<C: Capacity>() {
    fn value<T: Copy + Debug + Eq + Send + Sync>() {}
    fn state<T: Clone + Debug + Send + Sync>() {}
    fn steps<T: FusedIterator<Item = Direction> + Clone + Debug + Display>() {}
    let _ = [value::<Dungeon>, value::<Room>, value::<Lock>, value::<Ray>, value::<Hit>];
    let _ = [state::<Router<9, 9>>, state::<TunneledSearch>, state::<Members<CellSet>>];
    let _: Router<9, 9> = Router::default();
    steps::<Route<'_, C>>();
    #[cfg(feature = "defmt")]
    {
        fn logged<T: defmt::Format>() {}
        let _ = [logged::<Room>, logged::<Lock>, logged::<Ray>, logged::<Hit>];
    }
}
