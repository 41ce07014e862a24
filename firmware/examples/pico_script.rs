//! Plays the demo on the host, for `pico/test` to compare the emulated Pico with.

mod script;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use maze_firmware::{Button, Demo, Keypad};
use mazegen::draw::Style;
use mazegen::{Cell, Direction, Maze, Scratch};
use script::{Panel, print_tick};

struct Script<'a> {
    demo: Demo<'a, BinaryColor>,
    display: Panel<BinaryColor>,
    keypad: Keypad,
}

impl Script<'_> {
    fn hold(&mut self, held: Option<Button>, ticks: u32) {
        for _ in 0..ticks {
            let pressed = self.keypad.poll(|button| Some(button) == held);
            self.demo.tick(pressed, &mut self.display).unwrap();
            print_tick(&mut self.display, held);
        }
    }

    fn tap(&mut self, button: Button) {
        self.hold(Some(button), 3);
        self.hold(None, 2);
    }

    fn way_out(&self) -> Vec<Direction> {
        let (maze, player) = (self.demo.maze(), self.demo.player().expect("a game is on"));
        let exit = Cell::new(maze.width() - 1, maze.height() - 1);
        maze.solve(player.cell(), exit, &mut Scratch::new())
            .expect("the maze is connected")
            .collect()
    }
}

fn main() {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let demo =
        Demo::new(&mut maze, &mut scratch, Style::monochrome(BinaryColor::On, BinaryColor::Off));
    let mut script =
        Script { demo, display: Panel::of_size(Size::new(128, 64)), keypad: Keypad::default() };

    // One whole show, then four levels: the last one scrolls.
    script.hold(None, 480);
    script.tap(Button::Hint);
    for _ in 0..4 {
        script.hold(Some(Button::Arrow(script.way_out()[0])), 20);
        script.hold(None, 2);
        script.tap(Button::Hint);
        script.tap(Button::Hint);
        script.way_out().into_iter().for_each(|step| script.tap(Button::Arrow(step)));
        script.hold(None, 90);
    }
}
