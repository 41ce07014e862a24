//! Links only if the core cannot panic: the panic handler calls a function that does not exist.
//!
//! It is never run. Every input and every result goes through `black_box`, so the optimiser can
//! neither assume a value nor drop a call.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/algorithm_list.rs"]
mod algorithm_list;

use core::hint::black_box as any;

use algorithm_list::{ALGORITHMS, with_algorithm};
use cortex_m as _;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Marker, Style, View};
use mazegen::{Algorithm, Arcade, ArcadeGenerator, CellSet, Endless, Tunnels};
use mazegen::{Body, CostMap, Lock, Room, Sight, Tile};
use mazegen::{Border, Capacity, Full, capacity};
use mazegen::{Cell, Direction, Event, Generator, Maze, Pattern, PatternCanvas, Player};
use mazegen::{Dungeon, FnRng, Ray, Router};
use mazegen::{Scratch, Search, SeedRng, Settings};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let tunnels = any(Tunnels::NONE).with_row(any(0)).with_column(any(0));
        let mut tunnelled = any(Maze::<capacity!(16, 8)>::empty()).with_tunnels(&tunnels);
        _ = any(tunnelled.set_tunnels(any(&tunnels)));
        call_everything(&mut tunnelled);
        call_everything(&mut Maze::<Full>::empty());
        call_without_tunnels(any(&Maze::new()), any(&mut Scratch::new()));
        #[cfg(feature = "planted-panic")]
        any([0_u8; 4][any(0)]);
    }
}

fn call_without_tunnels(maze: &Maze, scratch: &mut Scratch) {
    _ = any(maze.distances_to(cell(), scratch)).map(|found| any(found.next_step(cell())));
    any(any(CostMap::new(any::<&mut [u16]>(&mut []))).next_step(maze, cell()));
}

fn call_everything<C: Capacity>(maze: &mut Maze<C, impl Border>) {
    let mut scratch = Scratch::empty();
    let (maze, scratch) = any((maze, &mut scratch));
    any(maze.generate(settings(), any(0), scratch).is_ok() && settings().check(scratch).is_ok());
    for name in ALGORITHMS.iter().map(any) {
        with_algorithm!(*name, 2, {}, |algorithm| generate(maze, scratch, any(algorithm)), else ());
    }
    patterns(maze, scratch);
    edit(maze);
    arcade(maze, scratch);
    chase(maze, scratch);
    pack_and_stream(maze);
    search(maze, scratch);
    routes(maze, scratch);
    dungeon(maze, scratch);
    cost_map(maze, scratch);
    saving::<C>();
    sight(maze);
    movement(maze);
    analyze(maze, scratch);
    any(draw(maze, scratch));
}

fn cell() -> Cell {
    any(Cell::new(0, 0))
}

fn side() -> Direction {
    any(Direction::North)
}

fn settings() -> Settings<'static> {
    any(Settings::new(0, 0))
}

fn drain(items: impl Iterator) {
    items.for_each(|item| drop(any(item)));
}

fn generate<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    scratch: &mut Scratch<C>,
    algorithm: impl Algorithm,
) {
    if any(true) {
        _ = any(maze.generate_with(settings(), algorithm, SeedRng::new(any(0)), scratch));
    } else if let Ok(mut generator) =
        Generator::new(maze, settings(), algorithm, SeedRng::new(any(0)), scratch)
    {
        any((any(&mut generator).step(maze, scratch), generator.phase()));
        any(generator.has_given_up());
        any(generator).finish(maze, scratch);
    }
}

fn patterns<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    if let Some(pattern) = any(Pattern::new(any(0), any(0), any(&[]))) {
        any((pattern.at(cell()), pattern.fits(any(0), any(0)), pattern.matches(maze)));
        any(pattern.is_closed(cell()));
    }
    if let Some(mut canvas) = any(PatternCanvas::new(any(0), any(0), any(&mut []))) {
        canvas.set_closed(cell(), any(true));
        let Ok(()) = canvas.draw_iter([any(Pixel(Point::zero(), BinaryColor::On))]);
        _ = any(canvas.close_cut_off(scratch));
        any(canvas.pattern());
    }
}

fn edit<C: Capacity>(maze: &mut Maze<C, impl Border>) {
    _ = any(maze.reset(any(0), any(0)));
    _ = any(maze.load(any(0), any(0), |cell| any(cell).x, |fault| _ = any(fault)));
    _ = any(maze.load_tiles(any(0), any(0), |_| any(true)));
    _ = any((maze.open_wall(cell(), side()), maze.close_wall(cell(), side())));
    any((
        maze.walls(cell()),
        maze.step(cell(), side()),
        maze.tile(any(0), any(0)),
        maze.tile_without_lone_posts(any(0), any(0)),
        Tile::with_solid_rock(maze, any(0), any(0)),
        *maze == *any(&*maze),
    ));
    any(any(Player::new(cell(), cell())).walk(maze, side()));
}

fn search<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    if let Ok(path) = any(maze.solve(cell(), cell(), scratch)) {
        _ = any(path.copy_to(any(&mut [])));
        drain(path.cells());
    }
    if let Ok(distances) = any(maze.distances_to(cell(), scratch)) {
        any((distances.next_cell(cell()), distances.distance(cell()), distances.path_from(cell())));
    }
    if let Ok(mut search) = any(Search::new(maze, cell(), scratch)) {
        any((search.step(maze, scratch), search.depth()));
        search.finish(maze, scratch);
        any(search.distances(maze, scratch).farthest());
    }
}

fn routes<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    let mut router = Router::<128, 16>::new();
    let router = any(&mut router);
    _ = any(maze.cheapest_route(cell(), [cell()], |_, _| any(None), router));
    let route =
        maze.cheapest_route_with_turns(cell(), side(), [cell()], |_, _, _| any(None), router);
    if let Ok(route) = any(route) {
        _ = any((route.cost(), route.copy_to(any(&mut []))));
        drain(route.cells());
    }
    _ = any(maze.write_distances([cell()], any(&mut []), scratch));
}

fn dungeon<C: Capacity>(maze: &mut Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    let dungeon = any(Dungeon::new(0, 0, 0)).with_room_sides(any(0..=0));
    let rng = FnRng::new(|| any(0));
    _ = any(maze.generate_dungeon_with(dungeon, rng, any(&mut []), scratch));
    let room = any(Room::EMPTY);
    any((room.center(), room.contains(cell())));
    drain(room.cells());
    maze.fill_dead_ends(any(0), SeedRng::new(any(0)), |_| any(true));
    let mut work = any(CellSet::empty());
    _ = maze.chokepoints(cell(), cell(), &mut work, scratch).map(drain);
    _ = any(maze.add_lock(cell(), cell(), &mut work, scratch));
    any(maze.add_loops(any(0), any(0), SeedRng::new(any(0)), scratch));
    any(maze.random_corridor(SeedRng::new(any(0)), |_| any(true)));
}

fn cost_map<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    let mut map = any(CostMap::new(any::<&mut [u16]>(&mut [])));
    _ = any(map.fill(maze, any([cell(); 2]), any(0), |_| any(None), scratch));
    any((any(&map).cost(maze, cell()), any(&map).next_cell(maze, cell())));
}

fn saving<C: Capacity>() {
    let mut set = any(CellSet::<C>::empty());
    _ = any((set.pack(any(&mut [])), set.unpack(any(&[]))));
    any((CellSet::packed_len(any(0), any(0)), Maze::packed_len(any(0), any(0))));
    let mut rng = SeedRng::from_bytes(any([0; 16]));
    any((rng.below(any(0)), rng.to_bytes()));
    any((Cell::from_index(any(0), any(0)), Direction::from_index(any(0))));
    any((Room::new(cell(), any(0), any(0)), Lock::new(cell(), side(), cell())));
}

fn sight<C: Capacity>(maze: &Maze<C, impl Border>) {
    maze.reveal(cell(), any(0), any(&mut CellSet::empty()));
    any(any(Sight::new(cell(), any(0)).facing(side())).sees(maze, cell()));
    any(maze.cast_ray(any(Ray::from_center(cell(), 0, 0))));
}

fn movement<C: Capacity>(maze: &Maze<C, impl Border>) {
    let mut body = any(Body::new(cell(), any(0), any(0)));
    any((body.slide(maze, any(0), any(0)), any(body).cell()));
    any((body.move_toward(maze, cell(), any(0)), body.overlaps(maze, any(&Body::EMPTY))));
}

fn arcade<C: Capacity>(maze: &mut Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    let arcade = || any(Arcade::new(0, 0));
    _ = any(arcade().check(scratch));
    _ = any(maze.generate_arcade_with(arcade(), SeedRng::new(any(0)), scratch));
    if let Ok(mut generator) = ArcadeGenerator::new(maze, arcade(), SeedRng::new(any(0)), scratch) {
        any(any(&mut generator).step(maze));
    }
    if let Some(house) = any(arcade().house()) {
        any((house.contains(cell()), house.door(), house.door_width(), house.player_start()));
    }
    maze.open_dead_ends(any(0), SeedRng::new(any(0)));
}

fn chase<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    drain(maze.exits(cell()));
    if let Ok(distances) = any(maze.distances_to_nearest(any([cell(); 2]), scratch)) {
        any((distances.chase(cell(), any(None)), distances.flee(cell(), any(None))));
    }
    any((maze.nearest_corridor(any(0), any(0)), side().left(), side().right(), side().offset()));
    let mut set = any(CellSet::<C>::empty());
    any((set.insert(cell()), set.remove(cell()), set.len(), set.is_empty()));
    drain(set.iter());
    any(maze.cells().collect::<CellSet<C>>());
}

fn pack_and_stream<C: Capacity>(maze: &mut Maze<C, impl Border>) {
    _ = any((maze.pack(any(&mut [])), maze.unpack(any(&[])), maze.reset_open(any(0), any(0))));
    let mut endless = any(Endless::<100>::new(SeedRng::new(0)));
    any(endless.next_row());
    any(endless.last_row());
}

fn analyze<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
    let analysis = any(maze.analyze(cell(), scratch)).with_limits(any(0), any(0));
    drain(analysis.violations());
    drain(analysis.enclosed_dead_ends());
}

fn draw<C: Capacity>(maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) -> Option<()> {
    let style = any(Style::dark()).fit(maze, any(Size::zero()));
    let mut view = any(View::new(maze, any(style), any(Rectangle::zero())));
    view.scroll_by(any(Point::zero()));
    any((view.follow(cell()), view.shows_all(), view.scroll(), view.cell_area(cell())));
    view.maze(maze).draw(&mut Panel).ok()?;
    view.area(maze, any(Rectangle::zero())).draw(&mut Panel).ok()?;
    view.fill_row(maze, any(Point::zero()), any(&mut []));
    any((view.cell_at(any(Point::zero())), style.cells_in(any(Size::zero()))));
    any(any(style).size_of(maze));
    view.cells(maze, any(&CellSet::<C>::empty())).draw(&mut Panel).ok()?;
    let seen = CellSet::<C>::empty();
    let fogged = view.with_fog(any(&seen));
    fogged.maze(maze).draw(&mut Panel).ok()?;
    fogged.event(maze, any(Event::Visited(cell()))).draw(&mut Panel).ok()?;
    fogged.trail(cell(), side()).draw(&mut Panel).ok()?;
    let encode = any(Rgb565::into_storage as fn(Rgb565) -> u16);
    let mut strip = fogged.strip(maze, any(Rectangle::zero()), any(&mut []), encode)?;
    _ = strip.fill_solid(&any(Rectangle::zero()), Rgb565::RED);
    _ = any(Pixel(Point::zero(), Rgb565::RED)).draw(&mut strip);
    _ = strip.fill_contiguous(&any(Rectangle::zero()), any([Rgb565::RED; 3]));
    any(strip.pixels());
    let one_bit = any(View::new(maze, Style::<BinaryColor>::dark(), Rectangle::zero()));
    any(one_bit.page(maze, any(Point::zero()), any(&mut [])).bytes());
    let mut page = one_bit.with_fog(any(&seen)).page(maze, any(Point::zero()), any(&mut []));
    _ = page.fill_solid(&any(Rectangle::zero()), BinaryColor::On);
    _ = page.fill_contiguous(&any(Rectangle::zero()), any([BinaryColor::On; 3]));
    _ = any(Pixel(Point::zero(), BinaryColor::On)).draw(&mut page);
    any((view.center_on(any(Point::zero())), view.wall_area(cell(), side())));
    any((view.body_area(&any(view.body(cell(), any(0)))), view.position_at(any(Point::zero()))));
    any([Style::<BinaryColor>::dark(), Style::arcade(), Style::light()]);
    view.cell(maze, cell()).draw(&mut Panel).ok()?;
    view.event(maze, any(Event::Visited(cell()))).draw(&mut Panel).ok()?;
    view.path(cell(), maze.solve(cell(), cell(), scratch).ok()?).draw(&mut Panel).ok()?;
    view.trail(cell(), side()).draw(&mut Panel).ok()?;
    view.marker(any(Marker::Entry), cell()).draw(&mut Panel).ok()
}

struct Panel;

impl Dimensions for Panel {
    fn bounding_box(&self) -> Rectangle {
        any(Rectangle::zero())
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), ()> {
        drain(pixels.into_iter());
        any(Ok(()))
    }
}
