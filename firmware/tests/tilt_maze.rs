//! The tilt maze, played by looking at its display.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics_simulator::SimulatorDisplay;
use maze_firmware::TiltMaze;
use mazegen::draw::{Marker, Style, View};
use mazegen::{Cell, Maze, Scratch, Settings};

type Display = SimulatorDisplay<Rgb888>;

const OLED: Size = Size::new(128, 64);
const EXIT: Cell = Cell::new(10, 4);

/// The maze of a seed, its view, and its picture with no ball.
fn level(seed: u64) -> (Maze, View<Rgb888>, Display) {
    let (mut maze, mut display) = (Maze::new(), Display::with_default_color(OLED, style().floor));
    maze.generate(Settings::new(11, 5), seed, &mut Scratch::new()).unwrap();
    let view = View::new(&maze, style(), display.bounding_box());
    let Ok(()) = view.maze(&maze).draw(&mut display);
    let Ok(()) = view.marker(Marker::Exit, EXIT).draw(&mut display);
    (maze, view, display)
}

fn style() -> Style<Rgb888> {
    Style::dark()
}

/// The ball's place, if the display shows that picture and one whole ball, which is on no wall.
fn ball(display: &Display, picture: &Display) -> Option<Rectangle> {
    let differs = |&point: &Point| display.get_pixel(point) != picture.get_pixel(point);
    let points: Vec<_> = display.bounding_box().points().filter(differs).collect();
    let is_ball = |&point: &Point| {
        display.get_pixel(point) == style().player && picture.get_pixel(point) != style().wall
    };
    let corner = |pick: fn(Point, Point) -> Point| points.iter().copied().reduce(pick);
    let area =
        Rectangle::with_corners(corner(Point::component_min)?, corner(Point::component_max)?);
    (points.iter().all(is_ball) && area.size == Size::new(6, 6)).then_some(area)
}

#[test]
fn tilting_along_the_path_leaves_no_trace_and_brings_the_next_maze() {
    let (mut game, mut display) = (TiltMaze::new(style(), 7), Display::new(OLED));
    let Ok(()) = game.tick(0, 0, &mut display);
    for seed in 7..10 {
        let ((maze, view, picture), scratch) = (level(seed), &mut Scratch::new());
        let to_exit = maze.distances_to(EXIT, scratch).unwrap();
        let mut ticks = 0;
        while let Some(area) = ball(&display, &picture) {
            let cell = view.cell_at(area.center()).unwrap();
            let (x, y) = to_exit.next_step(cell).map_or((1, 1), |step| step.offset());
            let Ok(()) = game.tick(500 * i16::from(x), 500 * i16::from(y), &mut display);
            ticks += 1;
            assert!(ticks < 2000, "the ball is stuck in {cell}");
        }
        let start = ball(&display, &level(seed + 1).2).map(|area| view.cell_at(area.center()));
        assert_eq!(start, Some(Some(Cell::new(0, 0))));
    }
}

#[test]
fn the_ball_bounces_and_comes_to_rest() {
    let (mut game, mut display) = (TiltMaze::new(style(), 7), Display::new(OLED));
    let picture = level(7).2;
    let mut place_after = |tilt, ticks| {
        (0..ticks).for_each(|_| _ = game.tick(tilt, tilt, &mut display));
        ball(&display, &picture).unwrap().top_left
    };
    let in_corner = place_after(i16::MIN, 2);
    let at_rest = place_after(0, 200);
    assert!(at_rest.x > in_corner.x && at_rest.y > in_corner.y);
    assert_eq!(place_after(0, 2000), at_rest);
}

#[test]
fn any_display_any_style_and_any_tilt_can_be_played() {
    for (size, cell_size) in [((0, 0), 9), ((1, 1), 255), ((400, 200), 0)] {
        let mut game = TiltMaze::new(style().with_sizes(cell_size, 0), u64::MAX);
        let mut display = Display::new(size.into());
        for tilt in [i16::MAX, i16::MIN] {
            (0..200).for_each(|_| assert_eq!(game.tick(tilt, tilt, &mut display), Ok(())));
        }
    }
}
