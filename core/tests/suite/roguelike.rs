//! The game of the dungeon example, which people copy.

#[path = "../../examples/roguelike/mod.rs"]
mod game;

use embedded_graphics::mock_display::MockDisplay;
use game::{Game, SAVE_LEN, Work};

#[test]
fn every_level_can_be_won_and_a_restored_game_goes_on_as_the_saved_one_does() {
    let (mut game, mut work, mut wounds) = (Game::EMPTY, Work::EMPTY, 0);
    for seed in 0..100 {
        game.start(seed << 32, &mut work).unwrap();
        for turn in 0.. {
            let Some(step) = game.autopilot(&mut work) else { break };
            let (mut restored, mut bytes) = (Game::EMPTY, [0xff; SAVE_LEN]);
            if turn % 16 == 0 {
                game.save(&mut bytes).unwrap();
                restored.restore(&bytes).unwrap();
                restored.take_turn(step, &mut { Work::EMPTY }).unwrap();
            }
            game.take_turn(step, &mut work).unwrap();
            assert!(turn < 1000 && (turn % 16 != 0 || restored == game), "{seed}");
        }
        assert!(game.has_won() && game.has_key, "{seed}");
        wounds += u32::from(game.wounds);
    }
    assert!(wounds > 100, "{wounds}");

    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    game.draw(&mut display).unwrap();
    assert_eq!(display.affected_area().size, [64, 64].into());
    assert_eq!(game.restore(&[0xff; SAVE_LEN]), None);
}
