//! The rules, played on the host, and each panel's layout. `tests/chase.rs` has the public API.

extern crate std;

use std::collections::HashSet;
use std::vec::Vec;

use embedded_graphics::pixelcolor::BinaryColor;
use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, SeedRng};

use super::Chase;
use super::board::{Plan, Scratch};
use super::game::{Game, Stage};
use super::ghost::{Ghost, Mood, Prey};
use super::layout::Layout;
use super::mover::{Mover, PITCH, lap};
use crate::Button;

/// The board of 240x240 pixels.
const PLAN: Plan = Plan::within(13, 12).unwrap();
/// That one, the smallest, the flattest and the largest.
const PLANS: [(u32, u32); 4] = [(13, 12), (9, 9), (21, 9), (21, 15)];

fn seeded(plan: Plan, seed: u64) -> Game {
    let mut game = Game::new(plan);
    game.seed = seed;
    game
}

/// A person's game that has just begun, on a board with no inner walls.
fn open_game() -> Game {
    let mut game = Game::new(PLAN);
    game.tick(Some(Button::Hint));
    game.board.maze.reset_open(PLAN.width, PLAN.height).unwrap();
    game.ghosts.iter_mut().for_each(|ghost| ghost.wait = u16::MAX);
    game.stage = Stage::Playing;
    game
}

fn random_press(rng: &mut SeedRng) -> Option<Button> {
    Direction::ALL.get(rng.next_u32() as usize % 60).copied().map(Button::Arrow)
}

#[test]
fn the_autopilot_clears_levels_on_many_seeds() {
    let clears = |seed: &u64| {
        let mut game = seeded(PLAN, seed << 32);
        while !matches!(game.stage, Stage::Cleared | Stage::Over) {
            game.tick(None);
            assert!(game.age < 30_000, "seed {seed} makes no progress");
        }
        game.stage == Stage::Cleared
    };
    let cleared = (0..100).filter(clears).count();
    assert!(cleared >= 75, "{cleared}");
}

#[test]
fn nothing_passes_through_a_wall_and_every_pellet_can_be_reached() {
    let (mut rng, mut seen) = (SeedRng::new(1), HashSet::new());
    for seed in 0..40 {
        let (width, height) = PLANS[seed as usize / 2 % PLANS.len()];
        let plan = Plan::within(width, height).unwrap();
        let mut game = seeded(plan, seed << 32);
        for _ in 0..4000 {
            let movers = |game: &Game| {
                [game.player]
                    .into_iter()
                    .chain(game.ghosts.map(|ghost| ghost.mover))
                    .collect::<Vec<_>>()
            };
            let (before, moods) = (movers(&game), game.ghosts.map(|ghost| ghost.mood));
            game.tick(random_press(&mut rng).filter(|_| seed % 2 == 0));
            if game.age == 0 && game.stage == Stage::Ready {
                let mut scratch = Scratch::empty();
                let distances =
                    game.board.maze.distances_to(game.player.cell, &mut scratch).unwrap();
                let is_reachable = |cell| {
                    distances
                        .path_from(cell)
                        .is_some_and(|path| !path.cells().any(|cell| plan.house.contains(cell)))
                };
                assert!(game.board.pellets.iter().all(is_reachable));
                continue;
            }
            assert!(!plan.house.contains(game.player.next));
            for (old, new) in before.iter().zip(movers(&game)) {
                assert!(
                    new.is_on_cell()
                        || game.board.maze.step(new.cell, new.heading) == Some(new.next)
                );
                let ((old_x, old_y), (x, y)) = (old.position(&plan), new.position(&plan));
                assert!(
                    (x - old_x).abs().min(lap(&plan) - (x - old_x).abs()) + (y - old_y).abs() <= 4
                );
                seen.extend((x > lap(&plan) - PITCH).then_some("a trip through the tunnel"));
            }
            for (old, ghost) in moods.into_iter().zip(game.ghosts) {
                let enters =
                    ghost.mover.cell == plan.above_door() && plan.house.contains(ghost.mover.next);
                assert!(!enters || ghost.mood == Mood::Eaten);
                if old == Mood::Eaten && ghost.mood != Mood::Eaten {
                    assert!(plan.house.contains(ghost.mover.cell));
                    seen.insert("an eaten ghost at home");
                }
            }
            seen.extend((game.stage == Stage::Over).then_some("the end of a game"));
            seen.extend((game.level == 2).then_some("a second level"));
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn a_ghost_met_head_on_is_never_passed() {
    for level in 1..=12 {
        // From the tunnel's row too, where they meet at its ends.
        for (x, y, gap) in [(6, 0, 1), (6, 0, 2), (6, 0, 3), (0, 5, 1), (0, 5, 2), (1, 5, 3)] {
            for mood in [Mood::Hunting, Mood::Frightened] {
                let mut game = open_game();
                game.level = level;
                game.fright = 1000;
                game.player = Mover::at(Cell::new(x, y), Direction::West);
                let mut mover =
                    Mover::at(Cell::new((x + PLAN.width - gap) % PLAN.width, y), Direction::East);
                for cell in game.board.maze.cells().filter(|cell| cell.y == y) {
                    _ = [Direction::North, Direction::South]
                        .map(|side| game.board.maze.close_wall(cell, side));
                }
                mover.advance(Direction::East, &game.board);
                game.ghosts[0] = Ghost { mover, mood, wait: 0, ..game.ghosts[0] };
                assert!((0..20).any(|_| {
                    game.tick(None);
                    game.lives == 2 || game.ghosts[0].mood == Mood::Eaten
                }));
                assert_eq!(game.lives == 2, mood == Mood::Hunting);
            }
        }
    }
}

#[test]
fn a_turn_pressed_early_is_taken_at_the_first_opening() {
    let mut game = open_game();
    game.player = Mover::at(Cell::new(8, 0), Direction::West);
    (5..=8).for_each(|x| game.board.maze.close_wall(Cell::new(x, 0), Direction::South).unwrap());
    game.tick(Some(Button::Arrow(Direction::South)));
    (0..48).for_each(|_| game.tick(None));
    assert_eq!(
        (game.player.cell, game.player.heading, game.score),
        (Cell::new(4, 1), Direction::South, 50)
    );
}

#[test]
fn each_ghost_has_a_target_of_its_own_and_leaves_in_turn() {
    let (game, mut scratch) = (open_game(), Scratch::empty());
    let mut targets = |x, is_left_alone| {
        let prey = Prey {
            player: Mover::at(Cell::new(x, 8), Direction::South),
            hunter: Cell::new(5, 7),
            is_left_alone,
        };
        Ghost::all_in(PLAN.house)
            .map(|ghost| ghost.target(&prey, &game.board, &mut scratch).unwrap())
    };
    assert_eq!(
        targets(7, false),
        [Cell::new(7, 8), Cell::new(7, 11), Cell::new(9, 9), PLAN.corners()[3]]
    );
    assert_eq!((targets(1, false)[3], targets(7, true)), (Cell::new(1, 8), PLAN.corners()));

    let (mut game, mut order) = (seeded(PLAN, 1), Vec::new());
    for _ in 0..500 {
        game.tick(None);
        let is_new = |&index: &usize| {
            !PLAN.house.contains(game.ghosts[index].mover.cell) && !order.contains(&index)
        };
        order.extend((0..4).find(is_new));
    }
    assert_eq!(order, [0, 1, 2, 3]);
}

#[test]
fn each_panel_has_the_board_and_the_cells_that_the_manual_gives() {
    for (size, expected) in [
        ((128, 64), [21, 9, 5, 1]),
        ((160, 128), [13, 9, 8, 4]),
        ((240, 135), [19, 9, 8, 4]),
        ((240, 240), [13, 12, 12, 6]),
        ((320, 240), [17, 12, 12, 6]),
    ] {
        let Layout { plan, art, .. } = Layout::new(size.into()).unwrap();
        assert_eq!([plan.width, plan.height, art.side, art.wall], expected);
    }
}

#[test]
fn one_colour_tells_a_ghosts_moods_apart_at_each_size() {
    for size in [(128, 64), (160, 128), (240, 240)] {
        let frames = [Mood::Hunting, Mood::Frightened, Mood::Eaten].map(|mood| {
            let mut chase = Chase::for_size(size.into()).unwrap();
            chase.advance(None);
            chase.game.fright = 1000;
            chase.game.ghosts[0].mood = mood;
            chase.next_strip(&mut [BinaryColor::Off; 240 * 240]).unwrap().1.to_vec()
        });
        assert_eq!(HashSet::from(frames).len(), 3, "{size:?}");
    }
}
