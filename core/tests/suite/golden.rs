//! A seed gives the same maze in every release. If this fails, fix the code and not the vectors.

use std::fmt::Write;

use mazegen::rand_core::Rng;
use mazegen::{Dungeon, SeedRng};

use crate::plain_text::{Digest, put};

#[test]
fn every_seed_gives_the_maze_that_it_always_gave() {
    let mut text = String::new();
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    crate::vectors::write(&mut text, &mut maze, &mut scratch).unwrap();
    assert!(text.lines().eq(include_str!("vectors.txt").lines()), "{text}");
}

#[test]
fn a_seed_gives_the_words_that_it_always_gave() {
    let (mut rng, mut bytes) = (SeedRng::new(42), [0; 5]);
    assert_eq!((rng.next_u32(), rng.next_u64()), (0x9b37_a07d, 0xd673_7da6_b7a0_b7fb));
    rng.fill_bytes(&mut bytes);
    assert_eq!(bytes, [0x42, 0xb5, 0x5c, 0xf4, 0xfc]);
}

#[test]
fn every_seed_gives_the_board_and_the_rows_that_it_always_gave() {
    let mut text = String::new();
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    crate::game_vectors::write(&mut text, &mut maze, &mut scratch).unwrap();
    assert!(text.lines().eq(include_str!("game_vectors.txt").lines()), "{text}");
}

#[test]
fn every_seed_gives_the_dungeon_and_the_routes_that_it_always_gave() {
    let mut text = String::new();
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    crate::dungeon_vectors::write(&mut text, &mut maze, &mut scratch).unwrap();
    assert!(text.lines().eq(include_str!("dungeon_vectors.txt").lines()), "{text}");
}

#[test]
fn every_seed_gives_the_loops_and_the_cost_maps_that_it_always_gave() {
    let mut text = String::new();
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    crate::roguelike_vectors::write(&mut text, &mut maze, &mut scratch).unwrap();
    assert!(text.lines().eq(include_str!("roguelike_vectors.txt").lines()), "{text}");
}

/// Only crowded dungeons reach the limits on where a plot is cut.
#[test]
fn every_seed_gives_the_crowded_dungeon_that_it_always_gave() {
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    let mut rooms = heapless::Vec::<_, 255>::new();
    let mut digest = Digest::new();
    for side in 7..=40 {
        for least in 2..=6 {
            let count = ((side + 1) / (least + 1_u8)).pow(2);
            let dungeon = Dungeon::new(side, side, count).with_room_sides(least..=9);
            maze.generate_dungeon(dungeon, side.into(), &mut rooms, &mut scratch).unwrap();
            write!(digest, "{maze}").unwrap();
        }
    }
    let mut text = String::new();
    put!(&mut text, digest).unwrap();
    assert_eq!(text, "5614a14f");
}
