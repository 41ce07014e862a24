//! A program that uses every public item that release 1.3 added. The test is that it compiles, so
//! nothing calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use maze_firmware::TiltMaze;
use mazegen::draw::Style;

const fn start<P: PixelColor>(style: Style<P>, seed: u64) -> TiltMaze<P> {
    TiltMaze::new(style, seed)
}

fn tick<D: DrawTarget>(game: &mut TiltMaze<D::Color>, display: &mut D) -> Result<(), D::Error> {
    game.tick(0_i16, 0_i16, display)
}

fn traits(game: TiltMaze<BinaryColor>) -> impl Send + Sync + Unpin {
    game
}
