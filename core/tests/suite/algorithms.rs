//! Each algorithm is the real one.

use std::collections::{HashMap, HashSet};

use mazegen::rand_core::Rng;
use mazegen::{Cell, FnRng, GenerateError, GrowingTree, Kruskal, Maze, Scratch, SeedRng, Settings};

use crate::support::{ALGORITHMS, Workshop, grid_of};

/// The shares are those that Walter Pullen's Daedalus gives at 100x100.
#[test]
fn the_share_of_dead_ends_is_the_known_one() {
    let mut shop = Workshop::default();
    for &algorithm in ALGORITHMS {
        let expected = match algorithm {
            "backtracker" => 10.0,
            "hunt-and-kill" => 10.2,
            "wilson" => 29.3,
            "kruskal" => 30.5,
            "prim" => 35.4,
            // Daedalus has no figure for this mix, so this one was measured here.
            "growing-tree" => 28.6,
            other => panic!("add the share of {other}"),
        };
        let mut dead_ends = 0;
        for seed in 0..20 {
            shop.generate(Settings::new(100, 100), algorithm, SeedRng::new(seed)).unwrap();
            let grid = grid_of(&shop.maze);
            dead_ends += grid.all().filter(|&at| grid.is_dead_end(at)).count();
        }
        let percent = dead_ends as f64 / 2000.0;
        assert!((percent - expected).abs() <= 0.5, "{algorithm}: {percent}%");
    }
}

/// How many of the 3x3 trees come up, and the chi-squared statistic against equal odds.
fn tally_trees(algorithm: &str, each: u32) -> (usize, f64) {
    let mut shop = Workshop::default();
    let mut counts = HashMap::new();
    for seed in 0..192 * each {
        shop.generate(Settings::new(3, 3), algorithm, SeedRng::new(seed.into())).unwrap();
        *counts.entry(shop.maze.to_string()).or_insert(0.0) += 1.0;
    }
    let each = f64::from(each);
    (counts.len(), counts.values().map(|count| (count - each) * (count - each) / each).sum())
}

#[test]
fn wilson_draws_the_192_trees_of_a_3x3_grid_uniformly() {
    // With 191 degrees of freedom, a uniform draw exceeds this once in a thousand.
    const LIMIT: f64 = 257.0;
    let (trees, statistic) = tally_trees("wilson", 500);
    assert_eq!(trees, 192);
    assert!(statistic < LIMIT, "{statistic}");
    assert!(tally_trees("prim", 500).1 > LIMIT, "the test must notice a biased algorithm");
}

#[test]
fn seeds_that_differ_in_any_bit_give_different_mazes() {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut seen = HashSet::new();
    for seed in (0..64).map(|bit| 1 << bit).chain([0, u64::MAX, 1 << 32 | 1]) {
        maze.generate(Settings::new(10, 10), seed, &mut scratch).unwrap();
        assert!(seen.insert(maze.to_string()), "seed {seed}");
    }
}

#[test]
fn kruskal_needs_exactly_its_stated_buffer() {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut generate = |length| {
        let mut buffer = vec![0; length];
        let result = maze.generate_with(
            Settings::new(7, 5),
            Kruskal::new(&mut buffer),
            SeedRng::new(0),
            &mut scratch,
        );
        (result, maze.width())
    };
    assert_eq!(Kruskal::buffer_len(7, 5), 105);
    assert_eq!(generate(104), (Err(GenerateError::BufferTooSmall { needed: 105 }), 0));
    assert_eq!(generate(105), (Ok(()), 7));
}

#[test]
fn wilson_ends_with_a_generator_that_cancels_its_guard() {
    let mut count = 0_u32;
    let murmur = FnRng::new(|| {
        count += 1;
        let word = (count ^ count >> 16).wrapping_mul(0x85eb_ca6b);
        let word = (word ^ word >> 13).wrapping_mul(0xc2b2_ae35);
        assert!(count < 1_000_000, "it does not end");
        word ^ word >> 16
    });
    let mut shop = Workshop::default();
    shop.generate(Settings::new(20, 15), "wilson", murmur).unwrap();
    assert_eq!(shop.judge(mazegen::Kind::Perfect, &|_| false, &mut SeedRng::new(0)), Ok(()));
}

/// The percentages of cells that are dead ends, and of passages that run east to west.
fn texture(newest: u8, horizontal: u8) -> (usize, usize) {
    let (mut shop, mut buffer) = (Workshop::default(), [Cell::new(0, 0); 10_000]);
    let tree =
        GrowingTree::from_buffer(&mut buffer).with_newest(newest).with_horizontal(horizontal);
    let mut rng = SeedRng::new(1);
    shop.maze.generate_with(Settings::new(100, 100), tree, &mut rng, &mut shop.scratch).unwrap();
    assert_eq!(shop.judge(mazegen::Kind::Perfect, &|_| false, &mut rng), Ok(()));
    let grid = grid_of(&shop.maze);
    let open_eastward = grid.rows.iter().flatten().filter(|&walls| walls & 2 == 0).count();
    (grid.all().filter(|&at| grid.is_dead_end(at)).count() / 100, open_eastward / 100)
}

#[test]
fn the_growing_trees_dials_set_the_length_of_corridors_and_the_grain() {
    let dead_ends = [255, 100, 90, 50].map(|newest| texture(newest, 50).0);
    let grain = [0, 20, 50, 80, 100].map(|horizontal| texture(90, horizontal).1);
    // At 100 it is the backtracker, whose share is 10%.
    assert_eq!(dead_ends, [10, 10, 17, 28]);
    assert_eq!(grain, [14, 28, 49, 70, 85]);
}

#[test]
fn the_growing_tree_needs_room_for_every_cell() {
    let generate = |width, height| {
        let (settings, mut buffer) = (Settings::new(width, height), [Cell::new(0, 0); 35]);
        let tree = GrowingTree::from_buffer(&mut buffer);
        Maze::new().generate_with(settings, tree, SeedRng::new(0), &mut Scratch::new())
    };
    assert_eq!(generate(7, 5), Ok(()));
    assert_eq!(generate(6, 6), Err(GenerateError::BufferTooSmall { needed: 36 }));
}

#[test]
fn a_closure_gives_the_words_of_the_generator_that_it_wraps() {
    let (mut inner, mut plain) = (SeedRng::new(3), SeedRng::new(3));
    let mut wrapped = FnRng::new(|| inner.next_u32());
    assert_eq!((wrapped.next_u32(), wrapped.next_u64()), (plain.next_u32(), plain.next_u64()));
    let (mut bytes, mut expected) = ([0; 7], [0; 7]);
    wrapped.fill_bytes(&mut bytes);
    plain.fill_bytes(&mut expected);
    assert_eq!(bytes, expected);
}
