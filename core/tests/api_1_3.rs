//! A program that uses every public item that release 1.3 added. The test is that it compiles, so
//! nothing calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

use core::fmt::Debug;

use mazegen::rand_core::Rng;
use mazegen::*;

const fn growing(buffer: &mut [Cell]) -> impl Algorithm + Debug {
    GrowingTree::from_buffer(buffer)
}

const fn any_source(next_word: impl FnMut() -> u32 + Clone) -> impl Rng + Clone + Debug {
    FnRng::new(next_word)
}

fn generating<'r, C: Capacity>(
    maze: &mut Maze<C>,
    mut rng: impl Rng,
    rooms: &'r mut [Room],
    scratch: &mut Scratch<C>,
) -> Result<&'r [Room], GenerateError> {
    let mut calls = 0;
    let _: u8 = maze.add_loops(1_u8, 4_u16, &mut rng, scratch);
    let _: Option<Cell> = maze.random_corridor(&mut rng, |_: Cell| {
        calls += 1;
        calls > 1
    });
    maze.generate_dungeon_with(Dungeon::new(9, 9, 2), rng, rooms, scratch)
}

fn stepping<A: Algorithm, R, C: Capacity>(generator: &Generator<'_, A, R, C>) -> bool {
    generator.has_given_up()
}

fn copying<'b, C: Capacity>(
    (path, route): (&Path<'_, C>, &Route<'_, C>),
    buffers: [&'b mut [Direction]; 2],
) -> [Option<&'b [Direction]>; 2] {
    let [first, second] = buffers;
    [path.copy_to(first), route.copy_to(second)]
}

const fn cost_maps(table: &mut [u16]) -> (CostMap<&mut [u16]>, CostMap<[u16; 9]>) {
    (CostMap::new(table), CostMap::new([0; 9]).with_tunnels(Tunnels::NONE))
}

fn hunting<T: AsRef<[u16]> + AsMut<[u16]>, C: Capacity>(
    map: &mut CostMap<T>,
    maze: &Maze<C>,
    cell: Cell,
    scratch: &mut Scratch<C>,
) -> Result<(Option<u16>, Option<Direction>), SolveError> {
    let mut calls = 0_u16;
    let cost = |_: Cell| {
        calls += 1;
        Some(calls)
    };
    let () = map.fill(maze, [cell], 9_u16, cost, scratch)?;
    let map: &CostMap<T> = map;
    Ok((map.cost(cell), map.next_step(maze, cell)))
}

const fn restoring(cell: Cell, side: Direction) -> (Lock, [Room; 2], usize) {
    let _: Option<Cell> = Cell::from_index(0_usize, 9_u8);
    let _: Option<Direction> = Direction::from_index(side as u8);
    let rooms = [Room::EMPTY, Room::new(cell, 2_u8, 2_u8)];
    (Lock::new(cell, side, cell), rooms, CellSet::packed_len(9_u8, 9_u8))
}

fn packing<C: Capacity>(set: &mut CellSet<C>, buffer: &mut [u8]) -> Result<usize, PackError> {
    let bytes: &[u8] = CellSet::pack(set, buffer)?;
    set.unpack(bytes)
}

fn moving<C: Capacity>(maze: &Maze<C>) -> (Cell, Tile, movement::Touched) {
    let mut body: movement::Body = const { Body::new(Cell::new(0, 0), Ray::ONE, 0_i32) };
    let Body { x, y, size, wall_size, lone_posts, .. } = body;
    let _: [i32; 4] = [x, y, size, wall_size];
    body.lone_posts = !lone_posts;
    let Touched { north, east, south, west } = body.slide(maze, x, y);
    let _: [bool; 4] = [north, east, south, west];
    (body.cell(), Tile::with_solid_rock(maze, 0_u8, 0_u8), Touched { north, east, south, west })
}

#[cfg(feature = "embedded-graphics")]
fn drawing<'a, P: embedded_graphics::prelude::PixelColor, C: Capacity, S: Capacity>(
    view: &'a mut draw::View<P>,
    maze: &'a Maze<C>,
    seen: &'a CellSet<S>,
    cell: Cell,
) -> impl embedded_graphics::Drawable<Color = P, Output = ()> {
    use embedded_graphics::primitives::Rectangle;

    let body: Body = view.body(cell, 3_u8);
    let [area, _]: [Rectangle; 2] = [view.body_area(&body), view.wall_area(cell, Direction::North)];
    let _: (i32, i32) = view.position_at(area.top_left);
    let _: bool = view.center_on(area.top_left);
    view.fog(maze, seen)
}

fn traits() {
    fn value<T: Copy + Debug + Eq + Send + Sync>() {}
    fn state<T: Clone + Debug + Send + Sync>() {}
    let _ = [value::<Body>, value::<Touched>];
    let _ = [state::<CostMap<[u16; 9]>>, state::<FnRng<fn() -> u32>>];
    let _: Touched = Touched::default();
    #[cfg(feature = "defmt")]
    {
        fn logged<T: defmt::Format>() {}
        let _ = [logged::<Body>, logged::<Touched>];
    }
}
