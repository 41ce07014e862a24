//! The manual's Rust blocks are doctests. This file compiles the names that only its tables and
//! sentences show, and a test finds any that is missing here.

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use maze_firmware::{Button, Chase, Demo, Events, TiltMaze};
use mazegen::draw::{Style, View};
use mazegen::*;

const PAGES: [&str; 3] = [
    include_str!("../../docs/library.md"),
    include_str!("../../docs/drawing.md"),
    include_str!("../../docs/games.md"),
];
/// These words in code font are a keyword, and the names of crates, folders and examples.
const NOT_IN_THE_API: [&str; 7] =
    ["static", "core", "git", "rand", "dungeon", "first_person", "micromouse"];

#[test]
fn every_name_in_the_manual_is_compiled() {
    let is_in_name = |mark: char| mark.is_ascii_alphanumeric() || mark == '_';
    let parts =
        |skipped| PAGES.iter().flat_map(move |page| page.split("```").skip(skipped).step_by(2));
    let code =
        parts(1).filter(|block| block.starts_with("rust")).chain([include_str!("manual.rs")]);
    let compiled: Vec<_> = code.flat_map(|text| text.split(|mark| !is_in_name(mark))).collect();

    let spans = parts(0).flat_map(|prose| prose.split('`').skip(1).step_by(2));
    // A call's arguments are the reader's own names.
    let names: Vec<_> = (spans.filter_map(|span| span.split('(').next()))
        .filter(|span| span.chars().all(|mark| is_in_name(mark) || ".:".contains(mark)))
        .filter(|span| !span.ends_with(".rs") && !NOT_IN_THE_API.contains(span))
        .filter_map(|span| span.rsplit(['.', ':']).next())
        .collect();
    assert!(names.len() > 100, "only {} names were found", names.len());
    let missing: Vec<_> = names.iter().filter(|name| !compiled.contains(name)).collect();
    assert!(missing.is_empty(), "use these names in this file: {missing:?}");
}

#[expect(dead_code, reason = "it is only compiled")]
fn making(maze: &mut Maze, scratch: &mut Scratch, rng: &mut SeedRng) -> Result<(), GenerateError> {
    let settings =
        Settings::new(9, 7).with_pattern(Pattern::forty_two_in(9, 7).unwrap().at(Cell::new(1, 1)));
    maze.generate_with(settings, Backtracker, FnRng::new(|| 4), scratch)?;
    maze.generate_with(
        settings,
        Kruskal::new(&mut [0; Kruskal::buffer_len(9, 7)]),
        &mut *rng,
        scratch,
    )?;
    let mut buffer = [Cell::new(0, 0); 9 * 7];
    let tree = GrowingTree::from_buffer(&mut buffer).with_newest(50).with_horizontal(50);
    maze.generate_with(settings, tree, &mut *rng, scratch)?;
    _ = Generator::new(maze, settings, HuntAndKill, &mut *rng, scratch)?.has_given_up();
    maze.open_dead_ends(50, &mut *rng);
    maze.generate_arcade_with(Arcade::new(9, 9), &mut *rng, scratch)?;
    ArcadeGenerator::new(maze, Arcade::new(9, 9), &mut *rng, scratch)?.step(maze);
    Endless::<9, _>::new(&mut *rng).last_row();
    let _: Result<(), SizeError> = maze.load_tiles(9, 7, |cell| cell.x == 4);
    _ = (maze.load(9, 7, |_| 15, |_| ()), maze.reset_open(9, 7));
    Ok(())
}

#[expect(dead_code, reason = "it is only compiled")]
fn playing(
    maze: &mut Maze,
    scratch: &mut Scratch,
    cell: Cell,
    side: Direction,
) -> Result<(), SolveError> {
    _ = (maze.is_open(cell, side), maze.exits(cell), maze.step(cell, side), cell.neighbor(side));
    _ = (side.left(), side.right(), side.offset(), Player::new(cell, cell).walk(maze, side));
    _ = (maze.open_wall(cell, side), maze.close_wall(cell, side), maze.nearest_corridor(-1, 9));
    _ = (maze.tile(0, 0), maze.tile_without_lone_posts(0, 0), Tile::with_solid_rock(maze, 0, 0));
    _ = (maze.analyze(cell, scratch), maze.cast_ray(Ray::from_center(cell, 1, 0)));
    let distances: Distances<'_> = maze.distances_to_nearest([cell], scratch)?;
    _ = (distances.next_cell(cell), distances.next_step(cell), distances.distance(cell));
    _ = (distances.farthest(), distances.chase(cell, None), distances.flee(cell, Some(side)));
    distances.path_from(cell).map(|path: Path<'_>| path.copy_to(&mut [side; 9]).is_some());
    maze.write_distances([cell], &mut [0; 9 * 7], scratch)?;
    _ = (Search::new(maze, cell, scratch)?.depth(), CostMap::new([0; 9 * 7]).cost(maze, cell));
    let mut router = Router::<63, 63>::new();
    _ = maze.cheapest_route(cell, [cell], |_, _| Some(1), &mut router);
    _ = maze.cheapest_route_with_turns(cell, side, [cell], |_, _, _| Some(1), &mut router);
    _ = Maze::new().with_tunnels(&Tunnels::NONE).set_tunnels(&Tunnels::NONE.with_column(1));
    Ok(())
}

#[expect(dead_code, reason = "it is only compiled")]
fn digging_and_saving(maze: &mut Maze, scratch: &mut Scratch, set: &mut CellSet, cell: Cell) {
    let mut rng = SeedRng::from_bytes(SeedRng::new(1).to_bytes());
    _ = maze.generate_dungeon_with(Dungeon::new(9, 7, 2), &mut rng, &mut [Room::EMPTY; 2], scratch);
    maze.fill_dead_ends(50, &mut rng, |_| false);
    _ = maze.chokepoints(cell, cell, set, scratch).is_ok();
    _ = (maze.add_lock(cell, cell, set, scratch), maze.add_loops(2, 8, &mut rng, scratch));
    _ = (maze.random_corridor(&mut rng, |_| true), rng.below(6));

    _ = (maze.pack(&mut []), maze.unpack(&[]), set.pack(&mut []), set.unpack(&[]));
    _ = (Cell::from_index(cell.index(9), 9), Direction::from_index(Direction::East as u8));
    let room = Room::new(cell, 3, 3);
    _ = (Lock::new(cell, Direction::East, cell), room.top_left(), room.width(), room.height());
    _ = (Body::EMPTY.x, Body::new(cell, 1, 1).y);
}

#[expect(dead_code, reason = "it is only compiled")]
fn drawing(maze: &Maze, view: &mut View<Rgb888>, set: &CellSet, cell: Cell, point: Point) {
    let mut style = Style::monochrome(Rgb888::WHITE, Rgb888::BLACK);
    (style.hollow, style.lone_posts) = (Style::<Rgb888>::arcade().hollow, false);
    _ = (View::new(maze, style, view.cell_area(cell)), view.follow(cell));
    _ = (view.area(maze, view.wall_area(cell, Direction::East)), view.cells(maze, set));
    _ = (view.cell_at(point), view.position_at(point));
    view.fill_row(maze, point, &mut [Rgb888::BLACK; 9]);
}

#[expect(dead_code, reason = "it is only compiled")]
fn games(
    chase: &mut Chase,
    tilt: &mut TiltMaze<Rgb565>,
    display: &mut impl DrawTarget<Color = Rgb565>,
) {
    let Events { pellet, power_pellet, ghost, death, new_level, game_over, .. } = chase.events();
    _ = [pellet, power_pellet, ghost, death, new_level, game_over, chase.is_paused()];
    _ = (Chase::new(), chase.lives(), chase.level());
    chase.advance(Some(Button::Hint));
    chase.redraw_all();
    _ = chase.next_encoded_strip(&mut [0; 9], Rgb565::into_storage);
    _ = (chase.tick_pages(None, |_| Ok::<(), ()>(())), tilt.tick(0, 500, display));
}

#[expect(dead_code, reason = "it is only compiled")]
fn demo(demo: &mut Demo<'_, embedded_graphics::pixelcolor::BinaryColor>) {
    _ = demo.tick_pages(None, |_| Ok::<(), ()>(()));
}
