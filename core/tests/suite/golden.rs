//! A seed gives the same maze in every release. If this fails, fix the code and not the vectors.

use std::fmt::Write;

use mazegen::rand_core::Rng;
use mazegen::{Dungeon, Maze, Scratch, SeedRng};

use crate::plain_text::{Digest, put};

/// Compares what a module writes with the text file of the same name.
macro_rules! assert_golden {
    ($name:ident) => {
        let mut text = String::new();
        crate::$name::write(&mut text, &mut Maze::new(), &mut Scratch::new()).unwrap();
        let golden = include_str!(concat!(stringify!($name), ".txt"));
        assert!(text.lines().eq(golden.lines()), "{text}");
    };
}

#[test]
fn every_seed_gives_the_maze_that_it_always_gave() {
    assert_golden!(vectors);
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
    assert_golden!(game_vectors);
}

#[test]
fn every_seed_gives_the_dungeon_and_the_routes_that_it_always_gave() {
    assert_golden!(dungeon_vectors);
}

#[test]
fn every_seed_gives_the_loops_and_the_cost_maps_that_it_always_gave() {
    assert_golden!(roguelike_vectors);
}

#[test]
fn the_same_steps_move_a_body_to_the_places_that_they_always_did() {
    assert_golden!(moving_vectors);
}

/// Only crowded dungeons reach the limits on where a plot is cut.
#[test]
fn every_seed_gives_the_crowded_dungeon_that_it_always_gave() {
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    let mut rooms = [mazegen::Room::EMPTY; 255];
    let mut digest = Digest::new();
    for side in 7..=40 {
        for least in 2..=6 {
            let count = ((side + 1) / (least + 1_u8)).pow(2);
            let dungeon = Dungeon::new(side, side, count).with_room_sides(least..=9);
            maze.generate_dungeon_with(
                dungeon,
                mazegen::SeedRng::new(side.into()),
                &mut rooms,
                &mut scratch,
            )
            .unwrap();
            write!(digest, "{maze}").unwrap();
        }
    }
    let mut text = String::new();
    put!(&mut text, digest).unwrap();
    assert_eq!(text, "5614a14f");
}
