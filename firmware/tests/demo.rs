//! The demo, played on simulated displays.

#[expect(dead_code, reason = "the core's tests use the rest")]
#[path = "../../core/tests/suite/panel.rs"]
mod panel;

use std::collections::HashSet;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use maze_firmware::{Button, Demo, Keypad};
use mazegen::draw::Style;
use mazegen::{Cell, Direction, Kind, Maze, Scratch};
use panel::Panel;

type Display = SimulatorDisplay<Rgb888>;

fn with_demo(test: impl FnOnce(&mut Demo<Rgb888>, &mut Display)) {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    test(
        &mut Demo::new(&mut maze, &mut scratch, Style::dark().with_sizes(3, 1)),
        &mut Display::new(Size::new(128, 64)),
    );
}

fn pixels_of(display: &Display, color: Rgb888) -> usize {
    display.bounding_box().points().filter(|&point| display.get_pixel(point) == color).count()
}

fn way_out(demo: &Demo<impl PixelColor>) -> Vec<Direction> {
    let exit = Cell::new(demo.maze().width() - 1, demo.maze().height() - 1);
    demo.maze().solve(demo.player().unwrap().cell(), exit, &mut Scratch::new()).unwrap().collect()
}

#[test]
fn left_alone_it_carves_searches_and_solves_one_board_after_another() {
    with_demo(|demo, display| {
        let (style, mut solved, mut has_searched) =
            (Style::<Rgb888>::dark(), HashSet::new(), false);
        for _ in 0..1600 {
            demo.tick(None, display).unwrap();
            has_searched |= pixels_of(display, style.trail) > 0;
            if pixels_of(display, style.path) > 0 && solved.insert(demo.maze().to_string()) {
                let mut scratch = Scratch::new();
                let analysis = demo.maze().analyze(Cell::new(0, 0), &mut scratch);
                assert_eq!((analysis.kind(), analysis.violations().count()), (Kind::PacMan, 0));
                assert_eq!((demo.maze().width(), demo.maze().height()), (31, 15));
                assert!(std::mem::take(&mut has_searched));
            }
        }
        assert!(solved.len() >= 3);
    });
}

#[test]
fn pages_show_what_ticks_show_even_after_an_error() {
    let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
    let mut storage = [(); 2].map(|()| (Maze::new(), Scratch::new()));
    let [mut ticked, mut paged] =
        storage.each_mut().map(|(maze, scratch)| Demo::new(maze, scratch, style));
    let mut by_ticks = Panel { failing_call: Some(1), ..Panel::of_size(Size::new(128, 64)) };
    let mut by_pages = by_ticks.clone();
    // A whole show, and then a game with the hint on at times.
    for tick in 0..1500 {
        let pressed = match ticked.player() {
            Some(_) if tick % 7 != 0 => Some(Button::Arrow(way_out(&ticked)[0])),
            _ => (tick > 500).then_some(Button::Hint),
        };
        let sent = paged.tick_pages(pressed, |page| by_pages.send_page(page));
        assert_eq!(ticked.tick(pressed, &mut by_ticks), sent);
        assert!(by_pages == by_ticks, "tick {tick}");
    }
    assert!(ticked.maze().width() > 31, "the game must reach a level that scrolls");
}

#[test]
fn the_levels_grow_to_100x100_with_the_player_always_in_sight() {
    with_demo(|demo, display| {
        demo.tick(Some(Button::Hint), display).unwrap();
        let mut widths = Vec::new();
        for _ in 0..7 {
            widths.push(demo.maze().width());
            let color = Style::dark().player;
            let one_player = pixels_of(display, color);
            assert!(one_player >= 9);
            for step in way_out(demo) {
                assert_eq!(pixels_of(display, color), one_player);
                demo.tick(Some(Button::Arrow(step)), display).unwrap();
            }
            assert_eq!(demo.player(), None);
            (0..81).for_each(|_| demo.tick(None, display).unwrap());
        }
        assert_eq!(widths, [11, 20, 31, 50, 75, 100, 100]);
    });
}

#[test]
fn the_hint_starts_where_the_player_stands_and_leaves_no_trace() {
    with_demo(|demo, display| {
        demo.tick(Some(Button::Hint), display).unwrap();
        let (start, color) = (display.clone(), Style::dark().path);
        demo.tick(Some(Button::Hint), display).unwrap();
        let (whole, step) = (pixels_of(display, color), way_out(demo)[0]);
        demo.tick(Some(Button::Arrow(step)), display).unwrap();
        assert!((1..whole).contains(&pixels_of(display, color)));

        for button in
            [Button::Hint, Button::Arrow(step.opposite()), Button::Arrow(Direction::North)]
        {
            demo.tick(Some(button), display).unwrap();
        }
        assert!(display.diff(&start).is_none());
        assert_eq!(demo.player().unwrap().steps(), 2);
    });
}

#[test]
fn an_abandoned_game_gives_way_to_the_show() {
    with_demo(|demo, display| {
        demo.tick(Some(Button::Hint), display).unwrap();
        (0..4800).for_each(|_| demo.tick(None, display).unwrap());
        assert!(demo.player().is_some());
        demo.tick(None, display).unwrap();
        assert!(demo.player().is_none());
    });
}

#[test]
fn it_runs_on_a_display_of_any_size() {
    for (width, height, cells) in [(0, 0, 3), (8, 8, 3), (84, 48, 20), (800, 16, 100)] {
        let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
        let mut demo = Demo::new(
            &mut maze,
            &mut scratch,
            Style::monochrome(BinaryColor::On, BinaryColor::Off),
        );
        let mut display = SimulatorDisplay::new(Size::new(width, height));
        (0..500).for_each(|_| demo.tick(None, &mut display).unwrap());
        assert_eq!(demo.maze().width(), cells);
        Button::ALL.into_iter().for_each(|button| demo.tick(Some(button), &mut display).unwrap());
        assert!(demo.player().is_some());
    }
}

/// `#` is a tick with the contact closed, or with a press.
fn presses(button: Button, contact: &str) -> String {
    let mut keypad = Keypad::default();
    contact
        .chars()
        .map(|level| keypad.poll(|other| other == button && level == '#').map_or('.', |_| '#'))
        .collect()
}

#[test]
fn a_bounce_is_one_press_and_only_arrows_repeat() {
    let arrow = Button::Arrow(Direction::East);
    assert_eq!(presses(arrow, ".#.##.#..#."), ".#.......#.");
    assert_eq!(presses(arrow, "################"), "#.........#...#.");
    assert_eq!(presses(Button::Hint, "################"), "#...............");
}

#[test]
fn the_next_player_starts_at_the_first_level() {
    with_demo(|demo, display| {
        demo.tick(Some(Button::Hint), display).unwrap();
        way_out(demo)
            .into_iter()
            .for_each(|step| demo.tick(Some(Button::Arrow(step)), display).unwrap());
        (0..81).for_each(|_| demo.tick(None, display).unwrap());
        assert_eq!(demo.maze().width(), 20);
        (0..4810).for_each(|_| demo.tick(None, display).unwrap());
        demo.tick(Some(Button::Hint), display).unwrap();
        assert_eq!(demo.maze().width(), 11);
    });
}

#[test]
fn a_wall_size_of_zero_counts_as_one() {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut demo = Demo::new(&mut maze, &mut scratch, Style::dark().with_sizes(3, 0));
    demo.tick(None, &mut Display::new(Size::new(128, 64))).unwrap();
    assert_eq!((demo.maze().width(), demo.maze().height()), (31, 15));
}
