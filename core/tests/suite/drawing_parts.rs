//! The fast drawing against a plain one, and pictures of hollow walls and tunnels.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{
    Backtracker, Cell, Direction, Generator, Maze, SeedRng, Settings, Tunnels, capacity,
};

use crate::panel::{Panel, area, mock};
use crate::reference_drawing::Reference;
use crate::support::{Workshop, below, maze_of, random_walls};

fn random_area(rng: &mut SeedRng) -> Rectangle {
    let [x, y] = [(); 2].map(|()| below(rng, 40) as i32 - 20);
    area(x, y, below(rng, 330) as u32, below(rng, 70) as u32)
}

fn random_scene(rng: &mut SeedRng) -> (Maze, Style<Rgb888>) {
    let (most_cells, most_pixels) = [(100, 3), (12, 12), (4, 256)][below(rng, 3)];
    let [width, height] = [(); 2].map(|()| 1 + below(rng, most_cells) as u8);
    let mut style =
        Style::dark().with_sizes(below(rng, most_pixels) as u8, below(rng, most_pixels) as u8);
    style.symbols = below(rng, 2) == 0;
    (random_walls(width, height, [0, 30, 50, 100][below(rng, 4)], rng), style)
}

fn scrolled(mut view: View<Rgb888>, rng: &mut SeedRng) -> View<Rgb888> {
    view.scroll_by(Point::new(below(rng, 300) as i32, below(rng, 300) as i32));
    view
}

#[test]
fn mazes_and_paths_equal_the_reference_at_any_style_scroll_and_clip() {
    let (rng, mut pixels) = (&mut SeedRng::new(1), 0);
    for _ in 0..600 {
        let ((maze, style), place) = (random_scene(rng), random_area(rng));
        let view = scrolled(View::new(&maze, style, place), rng);
        let start = Cell::new(below(rng, 14) as u8, below(rng, 14) as u8);
        let steps: Vec<_> = (0..30).map(|_| Direction::ALL[below(rng, 4)]).collect();
        let [mut fast, mut plain] = [random_area(rng); 2].map(Panel::new);

        view.maze(&maze).draw(&mut fast).unwrap();
        assert!(fast.calls <= 1);
        pixels += fast.sent;
        view.path(start, steps.iter().copied()).draw(&mut fast).unwrap();
        let reference = Reference::new(&maze, style, place, &view);
        reference.maze(&mut plain);
        reference.path(start, &steps, &mut plain);
        assert!(fast.pixels == plain.pixels, "{style:?} {place:?} {maze:?}");
    }
    assert!(pixels > 400_000, "{pixels}");
}

#[test]
fn the_widest_rows_and_small_storage_equal_the_reference() {
    let screen = area(0, 0, 26_000, 300);
    let closed = random_walls(100, 1, 100, &mut SeedRng::new(0));
    let style = Style::<Rgb888>::dark().with_sizes(255, 1);
    let view = View::new(&closed, style, screen);
    let [mut fast, mut plain] = [(); 2].map(|()| Panel::new(area(0, 30, 26_000, 4)));
    view.maze(&closed).draw(&mut fast).unwrap();
    Reference::new(&closed, style, screen, &view).maze(&mut plain);
    assert!(fast.sent > 100_000 && fast.pixels == plain.pixels);

    let (open, mut small) =
        (random_walls(16, 8, 100, &mut SeedRng::new(0)), Maze::<capacity!(16, 8)>::empty());
    small.load(16, 8, |cell| open.walls(cell), drop).unwrap();
    let (style, screen) = (style.with_sizes(3, 2), area(0, 0, 128, 64));
    let view = View::new(&small, style, screen);
    let [mut fast, mut plain] = [(); 2].map(|()| Panel::new(screen));
    view.maze(&small).draw(&mut fast).unwrap();
    Reference::new(&open, style, screen, &view).maze(&mut plain);
    assert!(fast.sent > 0 && fast.pixels == plain.pixels);
}

#[test]
fn a_point_gives_the_nearest_cell() {
    let maze = maze_of("913 c46");
    let view = View::new(&maze, Style::<Rgb888>::dark().with_sizes(2, 2), area(10, 0, 16, 10));
    let columns: Vec<_> =
        (10..26).map(|x| view.cell_at(Point::new(x, 5)).map_or(9, |cell| cell.x)).collect();
    assert_eq!(columns, [9, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 9]);
    assert_eq!(view.cell_at(Point::new(12, 5)), Some(Cell::new(0, 1)));
    assert_eq!(
        View::new(&Maze::new(), Style::<Rgb888>::dark(), area(0, 0, 2, 2)).cell_at(Point::zero()),
        None
    );
}

#[test]
fn the_cells_that_fit_are_those_that_size_of_allows() {
    let style = Style::<Rgb888>::dark();
    assert_eq!(style.cells_in(Size::new(320, 240)), (28, 21));
    assert_eq!(style.cells_in(Size::new(12, 13)), (0, 1));
    assert_eq!(style.with_sizes(0, 0).cells_in(Size::new(9999, 8)), (100, 3));
}

#[test]
fn hollow_walls_are_rounded_outlines() {
    let (maze, mut display) = (maze_of("953 c56"), mock());
    let mut style = Style::monochrome(BinaryColor::On, BinaryColor::Off).with_sizes(2, 4);
    style.hollow = true;
    let view = View::new(&maze, style, area(0, 0, 22, 16));
    view.maze(&maze).draw(&mut display).unwrap();
    display.assert_pattern(&[
        ".####################.",
        "#....................#",
        "#....................#",
        "#..################..#",
        "#..#..............#..#",
        "#..#..............#..#",
        "#..#...########...#..#",
        "#..#..#........#..#..#",
        "#..#..#........#..#..#",
        "#..#...########...#..#",
        "#..#..............#..#",
        "#..#..............#..#",
        "#..################..#",
        "#....................#",
        "#....................#",
        ".####################.",
    ]);
}

#[test]
fn tunnels_open_the_border_and_carry_the_path_and_lone_posts_can_hide() {
    let (maze, mut display) = (maze_of("913 c46"), mock());
    let mut style = Style::<Rgb888>::dark().with_sizes(1, 1);
    (style.wall, style.floor, style.path, style.lone_posts) =
        (Rgb888::WHITE, Rgb888::BLACK, Rgb888::RED, false);
    let maze = maze.with_tunnels(&Tunnels::NONE.with_row(1).with_column(1));
    let view = View::new(&maze, style, area(0, 0, 7, 5));
    view.maze(&maze).draw(&mut display).unwrap();
    view.path(Cell::new(0, 1), [Direction::West, Direction::North].into_iter())
        .draw(&mut display)
        .unwrap();
    display.assert_pattern(&["WWWKWWW", "WKKKKRW", "WKKKKRW", "RRKKKRR", "WWWKWWW"]);
}

#[test]
fn a_row_or_a_column_alone_opens_its_two_ends() {
    let (maze, style) = (maze_of("913 c46"), Style::<Rgb888>::dark().with_sizes(1, 1));
    for (tunnels, ends) in [
        (Tunnels::NONE.with_row(0), [(0, 1), (6, 1)]),
        (Tunnels::NONE.with_column(2), [(5, 0), (5, 4)]),
    ] {
        let mut panel = Panel::new(area(0, 0, 7, 5));
        let maze = maze.clone().with_tunnels(&tunnels);
        View::new(&maze, style, panel.screen).maze(&maze).draw(&mut panel).unwrap();
        let is_border = |point: &Point| point.x % 6 == 0 || point.y % 4 == 0;
        let gaps = panel
            .screen
            .points()
            .filter(is_border)
            .filter(|&point| panel.at(point) == Some(style.floor));
        assert!(gaps.eq(ends.map(Point::from)));
    }
}

#[test]
fn events_open_a_tunnel_when_its_ends_are_carved() {
    let Workshop { maze, mut scratch } = Workshop::default();
    let mut maze = maze.with_tunnels(&Tunnels::NONE.with_row(1));
    let mut generator =
        Generator::new(&mut maze, Settings::new(3, 3), Backtracker, SeedRng::new(1), &mut scratch)
            .unwrap();
    let style = Style::<Rgb888>::dark().with_sizes(1, 1);
    let mut panel = Panel::new(area(0, 0, 7, 7));
    let view = View::new(&maze, style, panel.screen);
    let mouths = |panel: &Panel<_>| [0, 6].map(|x| panel.at(Point::new(x, 3)));
    view.maze(&maze).draw(&mut panel).unwrap();
    assert_eq!(mouths(&panel), [Some(style.wall); 2]);
    while let Some(event) = generator.step(&mut maze, &mut scratch) {
        view.event(&maze, event).draw(&mut panel).unwrap();
    }
    assert_eq!(mouths(&panel), [Some(style.floor); 2]);
}

#[test]
fn a_thick_hollow_wall_has_a_thicker_outline_at_its_round_end_too() {
    let (maze, style) = (maze_of("953 c56"), Style::<Rgb888>::arcade().with_sizes(2, 10));
    let mut row = [style.floor; 26];
    View::new(&maze, style, area(0, 0, 46, 34)).fill_row(&maze, Point::new(10, 16), &mut row);
    let outline: Vec<_> = (0..26).filter(|&x| row[x] == style.wall).collect();
    assert_eq!(outline, [2, 3, 22, 23]);
}
