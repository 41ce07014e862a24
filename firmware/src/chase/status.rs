//! The line of text above the board.

use super::game::{Game, Stage};

/// ASCII, so that only the characters that change need to be drawn.
pub type Status = [u8; 34];

pub fn status_of(game: &Game) -> Status {
    let mut line = *b"0000000                 L00       ";
    put_digits(&mut line[..7], game.score.min(9_999_999));
    line[9..22].copy_from_slice(match game.stage {
        Stage::Over => b"  GAME OVER  ",
        _ if game.is_on_autopilot => b"PRESS TO PLAY",
        Stage::Ready => b"  GET READY  ",
        Stage::Cleared => b"  WELL DONE  ",
        _ => b"    CHASE    ",
    });
    put_digits(&mut line[25..27], game.level.min(99).into());
    line.iter_mut().rev().step_by(2).take(game.lives.into()).for_each(|life| *life = b'@');
    line
}

fn put_digits(digits: &mut [u8], mut number: u32) {
    for digit in digits.iter_mut().rev() {
        (*digit, number) = (b'0' + (number % 10) as u8, number / 10);
    }
}
