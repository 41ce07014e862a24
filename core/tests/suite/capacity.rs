//! Smaller storage changes nothing but the limits.

use std::collections::HashSet;

use mazegen::{Analysis, Capacity, Cell, Direction, Distances, Full, GenerateError, Generator};
use mazegen::{Maze, Path, Pattern, PatternCanvas, Player, Scratch, Search, SeedRng};
use mazegen::{Settings, SizeError, capacity};

use crate::support::{ALGORITHMS, KINDS, Workshop, below, with_algorithm};

/// Returns how many mazes it compared.
fn equals_the_default<C: Capacity>() -> usize {
    let (mut maze, mut scratch) = (Maze::<C>::empty(), Scratch::empty());
    let (mut full, mut rng, mut compared) = (Workshop::default(), SeedRng::new(1), 0);
    for seed in 0..40 {
        let [width, height] = [C::WIDTH, C::HEIGHT]
            .map(|most| if seed < 10 { most } else { 1 + below(&mut rng, most.into()) as u8 });
        let mut settings = Settings::new(width, height).with_kind(KINDS[seed as usize % 2]);
        if seed % 3 == 0 && Pattern::FORTY_TWO.fits(width, height) {
            settings = settings.with_pattern(Pattern::FORTY_TWO);
        }
        for &name in ALGORITHMS {
            let result = with_algorithm!(name, |algorithm| {
                maze.generate_with(settings, algorithm, SeedRng::new(seed), &mut scratch)
            });
            assert_eq!(result, full.generate(settings, name, SeedRng::new(seed)));
            if result.is_ok() {
                assert_eq!(facts(&maze, &mut scratch), facts(&full.maze, &mut full.scratch));
                compared += 1;
            }
        }
    }
    compared
}

fn facts<C: Capacity>(maze: &Maze<C>, scratch: &mut Scratch<C>) -> String {
    let (entry, exit) = (Cell::new(0, 0), Cell::new(maze.width() - 1, maze.height() - 1));
    let path = maze.solve(entry, exit, scratch).unwrap().to_string();
    let distances = maze.distances_to(maze.center(), scratch).unwrap();
    let farthest = distances.distance(distances.farthest());
    let analysis = maze.analyze(entry, scratch);
    let counts =
        (analysis.loops(), analysis.real_dead_ends().count(), analysis.violations().count());
    format!("{maze}{path} {farthest:?} {counts:?}")
}

#[test]
fn walls_paths_and_distances_are_the_same_at_every_capacity() {
    macro_rules! each {
        ($($width:literal x $height:literal),*) => {
            $(assert!(equals_the_default::<capacity!($width, $height)>() >= 25);)*
        };
    }
    each!(1 x 2, 7 x 100, 16 x 8, 31 x 15, 100 x 2);
}

#[test]
fn a_maze_over_the_capacity_is_an_error_that_changes_nothing() {
    let (mut maze, mut scratch) = (Maze::<capacity!(16, 8)>::empty(), Scratch::empty());
    maze.generate(Settings::new(16, 8), 1, &mut scratch).unwrap();
    let before = maze.clone();
    for (width, height, error) in [(17, 8, SizeError::Width), (16, 9, SizeError::Height)] {
        let settings = Settings::new(width, height);
        assert_eq!(settings.check(&mut scratch), Err(GenerateError::Size(error)));
        assert_eq!(maze.generate(settings, 1, &mut scratch), Err(GenerateError::Size(error)));
        assert_eq!(maze.reset(width, height), Err(error));
        assert_eq!(maze.load(width, height, |_| 0, drop), Err(error));
        let mut bits = [0; 32];
        let mut canvas = PatternCanvas::new(width, height, &mut bits).unwrap();
        assert_eq!(canvas.close_cut_off(&mut scratch), Err(error));
        assert_eq!(maze, before);
    }
}

#[test]
fn small_storage_has_its_documented_size() {
    type Small = capacity!(16, 8);
    assert_eq!(size_of::<Maze<Small>>(), 62);
    assert!(size_of::<Scratch<Small>>() <= 152);
    let _: Maze<Full> = Maze::<capacity!(100, 100)>::new();
}

/// A type parameter can break these uses, unless it has a default.
#[test]
#[expect(clippy::borrowed_box, reason = "the coercion is what is tested")]
fn code_that_names_no_capacity_compiles() {
    #[derive(Default)]
    struct Game(Maze, Scratch, Option<Search>, Option<Generator<'static>>);
    static EMPTY: Maze = Maze::new();
    const WIDTH: u8 = Maze::new().width();
    fn lengths(path: Path, distances: Distances<'_>, analysis: &Analysis) -> (usize, bool, u16) {
        (path.len(), distances.reaches(Cell::new(0, 0)), analysis.loops())
    }

    let (unused, also_unused) = (Maze::default(), Scratch::new());
    assert_eq!(
        (unused == EMPTY, WIDTH, size_of_val(&also_unused)),
        (true, 0, size_of::<Scratch>())
    );
    let Game(mut maze, mut scratch, None, None) = Game::default() else { unreachable!() };
    let settings = Settings::new(2, 1);
    settings.check(&mut Default::default()).unwrap();
    settings.check(&mut Box::new(Scratch::new())).unwrap();
    Maze::generate(&mut maze, settings, 0, &mut scratch).unwrap();

    let (entry, exit) = (Cell::new(0, 0), Cell::new(1, 0));
    let boxed: &Box<Maze> = &Box::new(maze.clone());
    assert!(Player::new(entry, exit).walk(boxed, Direction::East));
    assert!(!Pattern::FORTY_TWO.matches(boxed) && Search::new(boxed, exit, &mut scratch).is_ok());
    let walk: fn(&mut Player, &Maze, Direction) -> bool = Player::walk;
    let height: fn(&Maze) -> u8 = Maze::height;
    assert!(walk(&mut Player::new(entry, exit), &maze, Direction::East) && height(&maze) == 1);

    let cells = maze.cells();
    maze.open_wall(entry, Direction::East).unwrap();
    assert_eq!(cells.collect::<HashSet<_>>(), HashSet::from([entry, exit]));
    assert_eq!(Analysis::TOLERATED_DEAD_ENDS, 2);
    let distances = maze.distances_to(exit, &mut scratch).unwrap();
    let path = distances.path_from(entry).unwrap();
    assert_eq!(lengths(path, distances, &maze.analyze(entry, &mut Scratch::new())), (1, true, 0));
}
