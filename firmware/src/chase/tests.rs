//! The rules and the drawing, played on the host.

extern crate std;

use std::collections::HashSet;
use std::vec::Vec;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, SeedRng};

use super::board::{ABOVE_DOOR, CORNERS, HOUSE, Scratch, WIDTH};
use super::game::{Game, Stage};
use super::ghost::{Ghost, Mood, Prey};
use super::mover::{LAP, Mover, PITCH};
use super::screen::Screen;
use crate::Button;

/// A person's game that has just begun, on a board with no inner walls.
fn open_game() -> Game {
    let mut game = Game::new(0);
    game.tick(Some(Button::Hint));
    game.board.maze.reset_open(WIDTH, game.board.maze.height()).unwrap();
    game.ghosts.iter_mut().for_each(|ghost| ghost.wait = u16::MAX);
    game.stage = Stage::Playing;
    game
}

fn random_press(rng: &mut SeedRng) -> Option<Button> {
    Button::ALL.get(rng.next_u32() as usize % 60).copied()
}

#[test]
fn the_autopilot_clears_levels_on_many_seeds() {
    let clears = |seed: &u64| {
        let mut game = Game::new(seed << 32);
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
        let mut game = Game::new(seed << 32);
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
                        .is_some_and(|path| !path.cells().any(|cell| HOUSE.contains(cell)))
                };
                assert!(game.board.pellets.iter().all(is_reachable));
                continue;
            }
            assert!(!HOUSE.contains(game.player.next));
            for (old, new) in before.iter().zip(movers(&game)) {
                assert!(
                    new.is_on_cell()
                        || game.board.ways().step(new.cell, new.heading) == Some(new.next)
                );
                let ((old_x, old_y), (x, y)) = (old.position(), new.position());
                assert!((x - old_x).abs().min(LAP - (x - old_x).abs()) + (y - old_y).abs() <= 4);
                seen.extend((x > LAP - PITCH).then_some("a trip through the tunnel"));
            }
            for (old, ghost) in moods.into_iter().zip(game.ghosts) {
                let enters = ghost.mover.cell == ABOVE_DOOR && HOUSE.contains(ghost.mover.next);
                assert!(!enters || ghost.mood == Mood::Eaten);
                if old == Mood::Eaten && ghost.mood != Mood::Eaten {
                    assert!(HOUSE.contains(ghost.mover.cell));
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
                (game.level, game.fright) = (level, 1000);
                game.player = Mover::at(Cell::new(x, y), Direction::West);
                let mut mover = Mover::at(Cell::new((x + WIDTH - gap) % WIDTH, y), Direction::East);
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
        Ghost::IN_HOUSE.map(|ghost| ghost.target(&prey, &game.board, &mut scratch).unwrap())
    };
    assert_eq!(targets(7, false), [Cell::new(7, 8), Cell::new(7, 11), Cell::new(9, 9), CORNERS[3]]);
    assert_eq!((targets(1, false)[3], targets(7, true)), (Cell::new(1, 8), CORNERS));

    let (mut game, mut order) = (Game::new(1), Vec::new());
    for _ in 0..500 {
        game.tick(None);
        let is_new = |&index: &usize| {
            !HOUSE.contains(game.ghosts[index].mover.cell) && !order.contains(&index)
        };
        order.extend((0..4).find(is_new));
    }
    assert_eq!(order, [0, 1, 2, 3]);
}

#[test]
fn the_screen_always_equals_a_fresh_drawing() {
    let mut rng = SeedRng::new(2);
    for (size, presses_from) in
        [(Size::new(240, 240), 2600), (Size::new(320, 240), 50), (Size::new(100, 90), 2600)]
    {
        let (mut game, mut screen) = (Game::new(size.width.into()), Screen::new());
        let mut display = SimulatorDisplay::with_default_color(size, Rgb565::GREEN);
        for tick in 0..3600 {
            game.tick(random_press(&mut rng).filter(|_| tick >= presses_from));
            let Ok(()) = screen.update(&game, &mut display);
            // A trace stays until something passes over it, so not every tick needs a look.
            if rng.next_u32().is_multiple_of(12) {
                let mut fresh = SimulatorDisplay::new(size);
                let Ok(()) = Screen::new().update(&game, &mut fresh);
                assert!(fresh == display, "tick {tick}");
            }
        }
    }
}
