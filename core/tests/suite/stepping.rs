//! Stepping gives what running gives, and tells the truth on the way.

use mazegen::{
    Cell, Event, Generator, Kind, Maze, Pattern, Phase, Scratch, Search, SeedRng, Settings,
};

use crate::support::{ALGORITHMS, KINDS, Workshop, with_algorithm};

/// Steps to the end, and checks that the events alone rebuild the maze. Returns the walls rebuilt.
fn step_through(settings: Settings, algorithm: &str, seed: u64) -> usize {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    let mut rebuilt = 0;
    with_algorithm!(algorithm, |algorithm| {
        let mut generator =
            Generator::new(&mut maze, settings, algorithm, SeedRng::new(seed), &mut scratch)
                .unwrap();
        let mut replay = maze.clone();
        assert_eq!(generator.phase(), Phase::Carving);
        while let Some(event) = generator.step(&mut maze, &mut scratch) {
            match event {
                Event::Opened(cell, side) => {
                    assert!(!replay.is_open(cell, side));
                    replay.open_wall(cell, side).unwrap();
                }
                Event::Closed(cell, side) => {
                    assert!(replay.is_open(cell, side));
                    replay.close_wall(cell, side).unwrap();
                    rebuilt += 1;
                }
                Event::Visited(cell) => assert!(maze.contains(cell)),
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(replay, maze);
        assert_eq!((generator.phase(), generator.has_given_up()), (Phase::Done, false));
        assert_eq!(generator.step(&mut maze, &mut scratch), None);
    });
    let mut run = Workshop::default();
    run.generate(settings, algorithm, SeedRng::new(seed)).unwrap();
    assert_eq!(maze, run.maze, "{algorithm} {settings:?} {seed}");
    rebuilt
}

#[test]
fn stepped_equals_run() {
    let mut rebuilt = 0;
    for &algorithm in ALGORITHMS {
        for kind in KINDS {
            for seed in 0..5 {
                rebuilt += step_through(Settings::new(2, 3).with_kind(kind), algorithm, seed);
                let settings =
                    Settings::new(100, 57).with_kind(kind).with_pattern(Pattern::FORTY_TWO);
                rebuilt += step_through(settings, algorithm, seed);
            }
        }
    }
    assert!(rebuilt > 0, "no case broke up an open block");
}

#[test]
fn a_board_is_the_perfect_maze_of_its_seed_braided() {
    let (mut perfect, mut maze, mut scratch) = (Maze::new(), Maze::new(), Scratch::new());
    let settings = Settings::new(20, 15);
    perfect.generate(settings, 5, &mut scratch).unwrap();

    let board = settings.with_kind(Kind::PacMan);
    let mut generator =
        Generator::new(&mut maze, board, mazegen::Backtracker, SeedRng::new(5), &mut scratch)
            .unwrap();
    while generator.phase() == Phase::Carving {
        generator.step(&mut maze, &mut scratch);
    }
    assert_eq!((generator.phase(), &maze), (Phase::Braiding, &perfect));
    generator.finish(&mut maze, &mut scratch);
    assert_ne!(maze, perfect);
}

#[test]
fn a_stepped_search_is_exact_for_each_cell_as_it_is_reached() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    maze.generate(Settings::new(20, 15).with_kind(Kind::PacMan), 3, &mut scratch).unwrap();
    let (exit, mut other) = (Cell::new(19, 14), Scratch::new());
    let mut search = Search::new(&maze, exit, &mut scratch).unwrap();
    assert_eq!(search.distances(&maze, &scratch).distance(Cell::new(0, 0)), None);

    let mut lengths = Vec::new();
    while let Some(cell) = search.step(&maze, &mut scratch) {
        let stepped = search.distances(&maze, &scratch).path_from(cell).unwrap();
        assert_eq!(stepped.len(), search.depth().into());
        lengths.push(stepped.len());
        assert!(stepped.eq(maze.solve(cell, exit, &mut other).unwrap()));
    }
    assert_eq!(lengths.len(), 20 * 15 - 1);
    assert!(lengths.is_sorted());
    assert_eq!(search.step(&maze, &mut scratch), None);
}

#[test]
fn a_generator_ends_when_its_maze_and_scratch_are_tampered_with() {
    for &algorithm in ALGORITHMS {
        for seed in 0..40 {
            let Workshop { mut maze, mut scratch } = Workshop::default();
            let settings = Settings::new(30, 20).with_kind(Kind::PacMan);
            with_algorithm!(algorithm, |algorithm| {
                let mut generator = Generator::new(
                    &mut maze,
                    settings,
                    algorithm,
                    SeedRng::new(seed),
                    &mut scratch,
                )
                .unwrap();
                (0..seed * 40).for_each(|_| _ = generator.step(&mut maze, &mut scratch));
                let side = 2 + seed as u8 * 2;
                maze.generate(Settings::new(side, side), seed, &mut scratch).unwrap();
                maze.distances_to(Cell::new(0, 0), &mut scratch).unwrap();
                // Far more than any algorithm takes for 600 cells.
                let mut steps = 0..1_000_000;
                assert!(steps.any(|_| generator.step(&mut maze, &mut scratch).is_none()));
            });
        }
    }
}

#[test]
fn a_generator_that_gives_up_leaves_the_same_maze_stepped_or_finished() {
    let [stepped, finished] = [true, false].map(|is_stepped| {
        let Workshop { mut maze, mut scratch } = Workshop::default();
        let (board, rng) = (Settings::new(20, 15).with_kind(Kind::PacMan), SeedRng::new(1));
        let mut generator =
            Generator::new(&mut maze, board, mazegen::Backtracker, rng, &mut scratch).unwrap();
        (0..100).for_each(|_| _ = generator.step(&mut maze, &mut scratch));
        let mut wrong_scratch = Scratch::new();
        while is_stepped && generator.step(&mut maze, &mut wrong_scratch).is_some() {}
        generator.finish(&mut maze, &mut wrong_scratch);
        maze
    });
    assert!(!stepped.cells().all(|cell| stepped.is_corridor(cell)));
    assert_eq!(stepped, finished);
}

#[test]
fn a_generator_that_opens_too_few_walls_says_that_it_gave_up() {
    let mut gave_up = 0;
    for &algorithm in ALGORITHMS {
        for seed in 0..20 {
            let Workshop { mut maze, mut scratch } = Workshop::default();
            let (settings, rng) = (Settings::new(20, 15), SeedRng::new(seed));
            with_algorithm!(algorithm, |algorithm| {
                let mut generator =
                    Generator::new(&mut maze, settings, algorithm, rng, &mut scratch).unwrap();
                let mut opened = 0;
                while let Some(event) = generator.step(&mut maze, &mut scratch) {
                    assert!(!generator.has_given_up());
                    if let Event::Opened(cell, side) = event {
                        opened += 1;
                        if opened == 100 {
                            _ = maze.solve(cell, cell.neighbor(side), &mut scratch);
                        }
                    }
                }
                assert_eq!(generator.phase(), Phase::Done);
                assert_eq!(generator.has_given_up(), opened < 20 * 15 - 1);
                gave_up += usize::from(generator.has_given_up());
            });
        }
    }
    assert!(gave_up >= 20, "{gave_up}");
}
