//! Settings, generators, arcade boards and endless rows.

use mazegen::rand_core::Rng;
use mazegen::{Algorithm, Arcade, ArcadeGenerator, Backtracker, Capacity, Cell, Direction};
use mazegen::{Endless, Event, Full, GenerateError, Generator, House, HuntAndKill, Kind, Kruskal};
use mazegen::{Maze, Pattern, Phase, Prim, Scratch, SeedRng, Settings, SizeError, Wilson};

type Generated<T = ()> = Result<T, GenerateError>;

const _: () = assert!(Phase::Carving as u8 == 0 && Phase::Braiding as u8 == 1);
const _: () = assert!(Phase::Done as u8 == 2);

const fn settings(n: u8, pattern: Pattern<'_>, cell: Cell) -> (Settings<'_>, Arcade<'_>) {
    let settings = Settings::new(n, n).with_kind(Kind::PacMan);
    let arcade = Arcade::new(n, n).with_mirror(true).with_house(true);
    let _: Option<House> = Arcade::house(&arcade);
    (
        settings.with_pattern(pattern).with_ends(cell, cell),
        arcade.with_pattern(pattern).with_ends(cell, cell),
    )
}

const fn algorithms(n: u8, buffer: &mut [u16]) -> Kruskal<'_> {
    let _: (Backtracker, HuntAndKill, Prim, Wilson) = (Backtracker, HuntAndKill, Prim, Wilson);
    let _: usize = Kruskal::buffer_len(n, n);
    Kruskal::new(buffer)
}

const fn houses(house: &House, cell: Cell) {
    let _: [Cell; 3] = [house.top_left(), house.door(), house.player_start()];
    let _: [u8; 3] = [house.width(), house.height(), house.door_width()];
    let _: bool = house.contains(cell);
}

fn in_one_call<C: Capacity>(
    (maze, scratch): (&mut Maze<C>, &mut Scratch<C>),
    (settings, arcade): (&Settings<'_>, &Arcade<'_>),
    algorithm: impl Algorithm,
    mut rng: impl Rng,
) {
    let _: [Generated; 2] = [settings.check(scratch), arcade.check(scratch)];
    let _: Generated = maze.generate(*settings, 42_u64, scratch);
    let _: Generated = maze.generate_with(*settings, algorithm, &mut rng, scratch);
    let _: Generated = maze.generate_arcade(*arcade, 42_u64, scratch);
    let () = maze.open_dead_ends(50_u8, rng);
    let _: SeedRng = SeedRng::new(42_u64);
}

fn step_by_step<'p, A: Algorithm, R: Rng, C: Capacity>(
    (maze, scratch): (&mut Maze<C>, &mut Scratch<C>),
    (settings, algorithm, rng): (Settings<'p>, A, R),
) {
    let started: Generated<Generator<'p, A, R, C>> =
        Generator::new(maze, settings, algorithm, rng, scratch);
    let Ok(mut generator) = started else { return };
    let _: Option<Event> = generator.step(maze, scratch);
    let () = generator.finish_carving(maze, scratch);
    let () = generator.finish(maze, scratch);
}

fn phase<A: Algorithm, R, C: Capacity>(generator: &Generator<'_, A, R, C>) -> Phase {
    generator.phase()
}

fn arcade_step_by_step<R: Rng, C: Capacity>(
    (maze, scratch): (&mut Maze<C>, &mut Scratch<C>),
    (arcade, rng): (Arcade<'_>, R),
) {
    let started: Generated<ArcadeGenerator<R>> =
        ArcadeGenerator::new::<C>(maze, arcade, rng, scratch);
    let Ok(mut generator) = started else { return };
    let _: Option<Event> = generator.step(maze);
    let () = generator.finish(maze);
}

fn endless<const WIDTH: usize, R: Rng>(rng: R) {
    let mut rows: Endless<WIDTH, R> = Endless::new(rng);
    let _: Result<(), SizeError> = rows.restart(8_u8);
    let _: &[u8] = rows.next_row();
    let _: &[u8] = rows.last_row();
}

fn default_parameters(a: Generator<'_>, b: ArcadeGenerator, c: Endless<8>) {
    let _: Generator<'_, Backtracker, SeedRng, Full> = a;
    let _: (ArcadeGenerator<SeedRng>, Endless<8, SeedRng>) = (b, c);
}

fn variants(cell: Cell, side: Direction, size: SizeError) {
    let _ = [Event::Opened(cell, side), Event::Closed(cell, side), Event::Visited(cell)];
    let _ = [
        GenerateError::Size(size),
        GenerateError::EntryOutside(cell),
        GenerateError::ExitOutside(cell),
        GenerateError::EntryIsExit(cell),
        GenerateError::TooSmallForBoard,
        GenerateError::PatternTooLarge,
        GenerateError::TooFewCorridors,
        GenerateError::CornerClosed(cell),
        GenerateError::CenterClosed(cell),
        GenerateError::CutOff(cell),
        GenerateError::NoRoomForLoops,
        GenerateError::EntryOnPattern(cell),
        GenerateError::ExitOnPattern(cell),
        GenerateError::BufferTooSmall { needed: 1_u16 },
        GenerateError::TooSmallForArcade,
        GenerateError::PatternOnHouse(cell),
        GenerateError::PatternNotMirrored(cell),
    ];
}
