//! Arcade boards keep the rules of a board, and their own.

use std::collections::HashSet;

use mazegen::rand_core::Rng;
use mazegen::{Arcade, ArcadeGenerator, Cell, Direction, Event, FnRng, GenerateError, Kind, Maze};
use mazegen::{Pattern, PatternCanvas, Scratch, SeedRng, SizeError, capacity};

use crate::oracle::Xy;
use crate::support::{Workshop, below, cell, grid_of};

/// Whether it is mirrored, and whether it has a house.
const OPTIONS: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

fn arcade(width: u8, height: u8, (is_mirrored, has_house): (bool, bool)) -> Arcade<'static> {
    Arcade::new(width, height).with_mirror(is_mirrored).with_house(has_house)
}

fn judge(shop: &mut Workshop, (is_mirrored, has_house): (bool, bool), closed: &HashSet<Xy>) {
    let verdict = shop.judge(Kind::PacMan, &|at| closed.contains(&at), &mut SeedRng::new(0));
    assert_eq!(verdict, Ok(()), "{:?}", shop.maze);
    let verdict = grid_of(&shop.maze).judge_arcade(is_mirrored, has_house);
    assert_eq!(verdict, Ok(()), "{:?}", shop.maze);
}

fn judge_sizes_up_to(side: u8, seeds: u64) {
    let mut shop = Workshop::default();
    for (width, height) in
        (9..=side).flat_map(|width| (9..=side).map(move |height| (width, height)))
    {
        for (options, round) in
            OPTIONS.into_iter().flat_map(|options| (0..seeds).map(move |round| (options, round)))
        {
            let seed = round << 16 | u64::from(width) << 8 | u64::from(height);
            shop.maze
                .generate_arcade_with(
                    arcade(width, height, options),
                    SeedRng::new(seed),
                    &mut shop.scratch,
                )
                .unwrap();
            judge(&mut shop, options, &HashSet::new());
        }
    }
}

#[test]
fn on_small_sizes() {
    judge_sizes_up_to(12, 100);
    judge_sizes_up_to(22, 1);
}

#[test]
#[ignore = "slow: cargo test --release -p mazegen -- --ignored"]
fn on_all_sizes() {
    judge_sizes_up_to(100, 1);
    judge_sizes_up_to(12, 5000);
}

#[test]
fn with_a_stuck_random_generator() {
    let mut shop = Workshop::default();
    for (word, side) in [0, 1, 2, u32::MAX, 0x8040_c000, 0x4000_0003]
        .into_iter()
        .zip([9, 10, 99, 100].into_iter().cycle())
    {
        for options in OPTIONS {
            let Workshop { maze, scratch } = &mut shop;
            maze.generate_arcade_with(arcade(side, side, options), FnRng::new(|| word), scratch)
                .unwrap();
            judge(&mut shop, options, &HashSet::new());
        }
    }
}

#[test]
fn around_random_patterns() {
    let (mut shop, rng, mut built) = (Workshop::default(), &mut SeedRng::new(1), 0);
    for options in OPTIONS.into_iter().cycle().take(8000) {
        let [width, height] = [(); 2].map(|()| 9 + below(rng, 7));
        let (mut bits, mut closed) = ([0; 32], HashSet::new());
        let mut canvas = PatternCanvas::new(width as u8, height as u8, &mut bits).unwrap();
        for _ in 0..below(rng, if options.1 { 5 } else { 40 }) {
            let (x, y) = (below(rng, width), below(rng, height));
            for x in [x, if options.0 { width - 1 - x } else { x }] {
                canvas.set_closed(cell((x, y)), true);
                closed.insert((x, y));
            }
        }
        let board = arcade(width as u8, height as u8, options).with_pattern(canvas.pattern());
        let result =
            shop.maze.generate_arcade_with(board, SeedRng::new(rng.next_u64()), &mut shop.scratch);
        assert_eq!(result, board.check(&mut shop.scratch));
        if result.is_ok() {
            judge(&mut shop, options, &closed);
            built += 1;
        }
    }
    assert!(built > 3000, "{built}");
}

#[test]
fn a_pattern_with_room_for_just_two_loops_keeps_them() {
    // A comb that leaves one open 3x2 block.
    let rows = [
        0b0001_1110,
        0,
        0b0001_1110,
        0,
        0b0111_1110,
        0,
        0b0111_1111,
        0,
        0,
        0,
        0b0111_1111,
        0x80,
        0b0111_1111,
        0x80,
        0b0111_1111,
        0x80,
        0,
        0,
    ];
    let pattern = Pattern::new(9, 9, &rows).unwrap();
    let mut shop = Workshop::default();
    for seed in 0..20 {
        shop.maze
            .generate_arcade_with(
                arcade(9, 9, (false, false)).with_pattern(pattern),
                SeedRng::new(seed),
                &mut shop.scratch,
            )
            .unwrap();
        assert_eq!(grid_of(&shop.maze).loops_around((0, 0)), 2);
    }
}

#[test]
fn an_impossible_board_is_an_error_that_changes_nothing() {
    use GenerateError::*;
    let dot = |x, y| Pattern::new(1, 1, &[0x80]).unwrap().at(Cell::new(x, y));
    let (board, origin) = (Arcade::new(11, 11), Cell::new(0, 0));
    let lopsided = board.with_mirror(false);
    let cases = [
        (Arcade::new(8, 9), TooSmallForArcade, "9x9"),
        (Arcade::new(9, 8), TooSmallForArcade, "9x9"),
        (Arcade::new(0, 8), Size(SizeError::Width), "width"),
        (board.with_entry(origin).with_exit(origin), EntryIsExit(origin), "both"),
        (
            board.with_pattern(dot(1, 1)),
            PatternNotMirrored(Cell::new(1, 1)),
            "1,1, but not its mirror",
        ),
        (lopsided.with_pattern(dot(3, 3)), PatternOnHouse(Cell::new(3, 3)), "3,3, in or beside"),
        (lopsided.with_pattern(dot(7, 6)), PatternOnHouse(Cell::new(7, 6)), "house"),
        (lopsided.with_pattern(dot(0, 0)), CornerClosed(origin), "corner"),
    ];
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for (arcade, error, words) in cases {
        assert_eq!(maze.generate_arcade_with(arcade, SeedRng::new(0), &mut scratch), Err(error));
        assert!(error.to_string().contains(words) && maze.width() == 0, "{error}");
    }
    for (x, y) in [(2, 3), (8, 6), (3, 2), (7, 7)] {
        assert_eq!(lopsided.with_pattern(dot(x, y)).check(&mut scratch), Ok(()));
    }
}

#[test]
fn the_house_tells_where_its_parts_are() {
    for (width, expected) in [(9, (3, 3, 4, 1, 4)), (10, (3, 4, 4, 2, 5))] {
        let house = Arcade::new(width, 10).house().unwrap();
        let (left, start) = (house.top_left(), house.player_start());
        assert_eq!((left.x, house.width(), house.door().x, house.door_width(), start.x), expected);
        assert_eq!((left.y, house.height(), house.door().y, start.y), (4, 2, 4, 6));
        let mut maze = Maze::new();
        maze.generate_arcade_with(Arcade::new(width, 10), SeedRng::new(1), &mut Scratch::new())
            .unwrap();
        assert_eq!(
            maze.cells().filter(|&cell| house.contains(cell)).count(),
            2 * usize::from(house.width())
        );
        assert!(house.contains(maze.center()) && maze.is_open(house.door(), Direction::North));
    }
    assert_eq!(
        (Arcade::new(8, 9).house(), Arcade::new(9, 9).with_house(false).house()),
        (None, None)
    );
}

#[test]
fn stepping_in_small_storage_gives_the_same_board_and_true_events() {
    let (mut small, mut scratch) = (Maze::<capacity!(15, 11)>::empty(), Scratch::empty());
    for (seed, options) in (0..40).zip(OPTIONS.into_iter().cycle()) {
        let board = arcade(14 + seed as u8 / 20, 11, options);
        let mut generator =
            ArcadeGenerator::new(&mut small, board, SeedRng::new(seed), &mut scratch).unwrap();
        let mut replay = small.clone();
        while let Some(event) = generator.step(&mut small) {
            match event {
                Event::Closed(cell, side) if replay.is_open(cell, side) => {
                    replay.close_wall(cell, side).unwrap()
                }
                Event::Opened(cell, side) if !replay.is_open(cell, side) => {
                    replay.open_wall(cell, side).unwrap()
                }
                Event::Visited(cell) => assert!(small.contains(cell)),
                other => panic!("{other:?}"),
            }
            assert_eq!(replay, small);
        }
        let mut maze = Maze::new();
        maze.generate_arcade_with(board, SeedRng::new(seed), &mut Scratch::new()).unwrap();
        assert_eq!(small.to_string(), maze.to_string());
    }
}

#[test]
fn a_generator_ends_when_its_maze_is_tampered_with() {
    for side in [1, 5, 11, 30] {
        let Workshop { mut maze, mut scratch } = Workshop::default();
        let mut generator =
            ArcadeGenerator::new(&mut maze, Arcade::new(20, 20), SeedRng::new(1), &mut scratch)
                .unwrap();
        maze.reset_open(side, side).unwrap();
        assert!((0..10_000).any(|_| generator.step(&mut maze).is_none()));
    }
}
