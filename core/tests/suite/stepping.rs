//! Stepping gives what running gives, and tells the truth on the way.

use mazegen::{
    Cell, CostMap, Dungeon, Event, Generator, Kind, Maze, Pattern, PatternCanvas, Phase, Scratch,
    Search, SeedRng, Settings,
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

/// Each call that writes to a scratch, on a maze of its own.
const JOBS: [fn(&mut Maze, &mut Scratch); 9] = [
    |maze, scratch| _ = maze.solve(Cell::new(0, 0), Cell::new(1, 0), scratch).unwrap(),
    |maze, scratch| _ = maze.distances_to_nearest([maze.center()], scratch).unwrap(),
    |maze, scratch| _ = maze.analyze(maze.center(), scratch),
    |maze, scratch| {
        CostMap::new([0; 99]).fill(maze, [maze.center()], 9, |_| Some(1), scratch).unwrap()
    },
    |maze, scratch| maze.generate(Settings::new(9, 9), 1, scratch).unwrap(),
    |maze, scratch| {
        let dungeon = Dungeon::new(9, 9, 0);
        maze.generate_dungeon_with(dungeon, SeedRng::new(1), &mut [], scratch).unwrap();
    },
    |_, scratch| Settings::new(9, 9).with_pattern(Pattern::FORTY_TWO).check(scratch).unwrap(),
    |_, scratch| PatternCanvas::new(8, 8, &mut [0; 8]).unwrap().close_cut_off(scratch).unwrap(),
    |_, scratch| *scratch = Scratch::new(),
];

fn open_grid() -> Maze {
    let mut maze = Maze::new();
    maze.reset_open(9, 9).unwrap();
    maze
}

#[test]
fn a_generator_whose_scratch_is_used_leaves_the_whole_maze_or_an_empty_one() {
    let settings = Settings::new(12, 9).with_kind(Kind::PacMan);
    let mut outcomes = [0; 2];
    for &algorithm in ALGORITHMS {
        for (seed, job) in (0..90).zip(JOBS.iter().cycle()) {
            let mut whole = Workshop::default();
            whole.generate(settings, algorithm, SeedRng::new(seed)).unwrap();
            let Workshop { mut maze, mut scratch } = Workshop::default();
            let is_lost = with_algorithm!(algorithm, |carver| {
                let mut generator =
                    Generator::new(&mut maze, settings, carver, SeedRng::new(seed), &mut scratch)
                        .unwrap();
                (0..3 * seed).for_each(|_| _ = generator.step(&mut maze, &mut scratch));
                let is_lost = generator.phase() == Phase::Carving && algorithm != "kruskal";
                job(&mut open_grid(), &mut scratch);
                if seed % 2 == 0 {
                    while generator.step(&mut maze, &mut scratch).is_some() {}
                    assert_eq!(
                        (generator.phase(), generator.has_given_up()),
                        (Phase::Done, is_lost)
                    );
                } else {
                    generator.finish(&mut maze, &mut scratch);
                }
                is_lost
            });
            assert_eq!(maze, if is_lost { Maze::new() } else { whole.maze }, "{algorithm} {seed}");
            outcomes[usize::from(is_lost)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_search_whose_scratch_is_used_gives_no_step() {
    let maze = open_grid();
    for job in JOBS {
        let scratch = &mut Scratch::new();
        let mut search = Search::new(&maze, Cell::new(0, 0), scratch).unwrap();
        assert!((0..20).all(|_| search.step(&maze, scratch).is_some()));
        job(&mut open_grid(), scratch);
        assert_eq!(search.step(&maze, scratch), None);
        let found = search.distances(&maze, scratch);
        assert!(!maze.contains(found.farthest()));
        for cell in maze.cells() {
            assert_eq!((found.next_step(cell), found.chase(cell, None)), (None, None));
            assert_eq!((found.distance(cell), found.reaches(cell)), (None, false));
        }
    }
}
