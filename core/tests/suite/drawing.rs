//! Pictures, and what they cost the display.

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Text;
use mazegen::draw::{Fog, Marker, Style, View};
use mazegen::{
    Cell, CellSet, Direction, Event, GenerateError, Generator, Kind, Maze, NoTunnels, Pattern,
    PatternCanvas, Prim, Scratch, SeedRng, Settings,
};

use crate::panel::{Panel, area, mock};
use crate::support::{Workshop, maze_of};

const ONE_BIT: Style<BinaryColor> = Style::monochrome(BinaryColor::On, BinaryColor::Off);

fn draw_solved<D: DrawTarget>(
    view: &View<D::Color, NoTunnels, impl Fog>,
    maze: &Maze,
    target: &mut D,
) -> Result<(), D::Error> {
    let (entry, exit) = (Cell::new(0, 0), Cell::new(maze.width() - 1, maze.height() - 1));
    view.maze(maze).draw(target)?;
    view.path(entry, maze.solve(entry, exit, &mut Scratch::new()).unwrap()).draw(target)?;
    view.marker(Marker::Entry, entry).draw(target)?;
    view.marker(Marker::Exit, exit).draw(target)
}

#[test]
fn one_bit_tells_everything_apart_in_three_pixel_cells() {
    let (maze, mut display) = (maze_of("953f c547"), mock());
    let view = View::new(&maze, ONE_BIT, area(0, 0, 17, 9));
    draw_solved(&view, &maze, &mut display).unwrap();
    view.marker(Marker::Player, Cell::new(1, 1)).draw(&mut display).unwrap();
    display.assert_pattern(&[
        "#################",
        "#.#.........#####",
        "#####.#.#.#.#####",
        "#.#.........#####",
        "#...#####.#.#####",
        "#.....#......#.##",
        "#....#.#..#.#.#.#",
        "#.....#......#.##",
        "#################",
    ]);
}

#[test]
fn in_larger_cells_the_symbols_clear_the_walls() {
    let (maze, mut display) = (maze_of("d557"), mock());
    let view = View::new(&maze, ONE_BIT.with_sizes(8, 1), area(0, 0, 37, 10));
    draw_solved(&view, &maze, &mut display).unwrap();
    view.marker(Marker::Player, Cell::new(2, 0)).draw(&mut display).unwrap();
    display.assert_pattern(&[
        "#####################################",
        "#...................................#",
        "#...##..............######...##..##.#",
        "#...##..............######...##..##.#",
        "#.######.#...##...#.##..##.#...##...#",
        "#.######.#...##...#.##..##.#...##...#",
        "#...##..............######...##..##.#",
        "#...##..............######...##..##.#",
        "#...................................#",
        "#####################################",
    ]);
}

#[test]
fn the_player_is_a_square_ring_as_soon_as_that_clears_the_walls() {
    let (maze, mut display) = (maze_of("f"), mock());
    let view = View::new(&maze, ONE_BIT.with_sizes(5, 1), area(0, 0, 7, 7));
    view.marker(Marker::Player, Cell::new(0, 0)).draw(&mut display).unwrap();
    let corner = view.cell_area(Cell::new(0, 0)).top_left + Point::new(1, 1);
    assert_eq!(display.get_pixel(corner), Some(BinaryColor::On));
}

#[test]
fn a_style_sets_colours_and_sizes_and_a_small_maze_is_centred() {
    let mut style = Style::monochrome(Rgb888::WHITE, Rgb888::BLACK).with_sizes(1, 2);
    (style.closed, style.entry, style.exit) = (Rgb888::MAGENTA, Rgb888::GREEN, Rgb888::RED);
    (style.path, style.trail, style.player) = (Rgb888::BLUE, Rgb888::CYAN, Rgb888::YELLOW);
    let (maze, mut display) = (maze_of("d13f fec7"), mock());
    let view = View::new(&maze, style, area(1, 0, 16, 10));
    draw_solved(&view, &maze, &mut display).unwrap();
    view.trail(Cell::new(1, 1), Direction::North).draw(&mut display).unwrap();
    view.marker(Marker::Player, Cell::new(2, 0)).draw(&mut display).unwrap();
    view.marker(Marker::Player, Cell::new(2, 1)).draw(&mut display).unwrap();
    view.cell(&maze, Cell::new(2, 1)).draw(&mut display).unwrap();
    display.assert_pattern(&[
        "                ",
        "  WWWWWWWWWWWWWW",
        "  WWWWWWWWWWWWWW",
        "  WWGBBCBBYWWMWW",
        "  WWWWWCWWBWWWWW",
        "  WWWWWCWWBWWWWW",
        "  WWMWWCWWKBBRWW",
        "  WWWWWWWWWWWWWW",
        "  WWWWWWWWWWWWWW",
    ]);
    assert_eq!(view.cell_area(Cell::new(1, 1)), area(7, 6, 1, 1));
}

#[test]
fn the_colour_styles_use_eight_different_colours() {
    for style in [Style::<Rgb888>::dark(), Style::light()] {
        let colors = [
            style.floor,
            style.wall,
            style.closed,
            style.entry,
            style.exit,
            style.player,
            style.path,
            style.trail,
        ];
        assert_eq!(std::collections::HashSet::from(colors).len(), 8);
        assert_eq!((style.cell_size, style.wall_size, style.symbols), (9, 2, false));
    }
    assert_eq!(Style::<Rgb888>::light().floor, Rgb888::WHITE);
    assert_eq!(Style::<Rgb888>::light().wall, Rgb888::BLACK);
}

#[test]
fn on_one_bit_the_colour_styles_show_everything_in_ink() {
    let mut arcade = ONE_BIT.with_sizes(12, 6);
    (arcade.hollow, arcade.lone_posts) = (true, false);
    assert_eq!(Style::arcade(), arcade);
    assert_eq!(Style::dark(), ONE_BIT.with_sizes(9, 2));
    let paper = Style::monochrome(BinaryColor::Off, BinaryColor::On);
    assert_eq!(Style::light(), paper.with_sizes(9, 2));
}

#[test]
fn one_bit_tells_fog_from_floor_and_rock() {
    let (maze, mut display) = (maze_of("ffffff fd5557 ffffff"), mock());
    let view = View::new(&maze, ONE_BIT, area(0, 0, 25, 13));
    let seen: CellSet = [Cell::new(1, 1), Cell::new(2, 1)].into_iter().collect();
    view.with_fog(&seen).maze(&maze).draw(&mut display).unwrap();
    display.assert_pattern(&[
        "#################...#...#",
        "#################........",
        "#################.#...#..",
        "#################........",
        "#################...#...#",
        "#####....................",
        "#####.........#...#...#..",
        "#####....................",
        "#################...#...#",
        "#################........",
        "#################.#...#..",
        "#################........",
        "#################...#...#",
    ]);
}

#[test]
fn fog_hides_the_markers_and_the_steps_on_unseen_cells() {
    let (maze, mut display) = (maze_of("d5557"), mock());
    let seen: CellSet = [Cell::new(0, 0), Cell::new(1, 0)].into_iter().collect();
    let view = View::new(&maze, ONE_BIT, area(0, 0, 21, 5)).with_fog(&seen);
    draw_solved(&view, &maze, &mut display).unwrap();
    view.cell(&maze, Cell::new(3, 0)).draw(&mut display).unwrap();
    display.assert_pattern(&[
        "#########...#...#...#",
        "#.#..................",
        "#####.#...#...#...#..",
        "#.#..................",
        "#########...#...#...#",
    ]);
}

#[test]
fn a_strip_needs_a_buffer_that_holds_it() {
    let maze = maze_of("d7");
    let view = View::new(&maze, ONE_BIT, area(0, 0, 9, 5));
    let mut buffer = [7; 7];
    for (width, height) in [(4, 2), (u32::MAX, u32::MAX)] {
        let wanted = area(0, 0, width, height);
        assert!(view.strip(&maze, wanted, &mut buffer, BinaryColor::into_storage).is_none());
    }
    view.strip(&maze, area(0, 0, 3, 2), &mut buffer, BinaryColor::into_storage).unwrap();
    assert_eq!(buffer, [1, 1, 1, 1, 0, 0, 7]);
}

#[test]
fn fitting_takes_the_largest_cells_but_never_under_three_pixels() {
    let (mut maze, oled) = (Maze::new(), Size::new(128, 64));
    for (width, height, cell_size, fits) in [
        (31, 15, 3, true),
        (32, 15, 3, false),
        (31, 16, 3, false),
        (9, 7, 8, true),
        (18, 1, 6, true),
    ] {
        maze.reset(width, height).unwrap();
        let style = ONE_BIT.fit(&maze, oled);
        assert_eq!(style.cell_size, cell_size);
        assert_eq!(View::new(&maze, style, Rectangle::new(Point::zero(), oled)).shows_all(), fits);
    }
    assert_eq!(ONE_BIT.fit(&Maze::new(), Size::new(u32::MAX, u32::MAX)).cell_size, 255);
}

fn board(side: u8) -> Maze {
    let mut shop = Workshop::default();
    let settings =
        Settings::new(side, side).with_kind(Kind::PacMan).with_pattern(Pattern::FORTY_TWO);
    shop.generate(settings, "backtracker", SeedRng::new(1)).unwrap();
    shop.maze
}

#[test]
fn a_scrolled_view_on_an_offset_target_is_a_part_of_the_whole_picture() {
    let (maze, style) = (board(20), Style::<Rgb888>::dark());
    let mut whole = Panel::new(area(0, 0, 222, 222));
    draw_solved(&View::new(&maze, style, whole.screen), &maze, &mut whole).unwrap();

    // The view hangs over the target's left and bottom edges.
    let window = area(-40, 110, 50, 60);
    for (asked, scrolled) in
        [((0, 0), (0, 0)), ((7, 13), (7, 13)), ((-5, 999), (0, 162)), ((i32::MAX, 1), (172, 1))]
    {
        let mut panel = Panel::new(area(-30, 100, 64, 48));
        let mut view = View::new(&maze, style, window);
        view.scroll_by(asked.into());
        assert_eq!(view.scroll(), scrolled.into());
        draw_solved(&view, &maze, &mut panel).unwrap();
        for point in panel.screen.points() {
            let expected = window
                .contains(point)
                .then(|| whole.pixels[whole.index(point - window.top_left + view.scroll())]);
            assert_eq!(panel.pixels[panel.index(point)], expected.flatten(), "{point}");
        }
    }
}

#[test]
fn following_keeps_the_cell_in_sight_with_few_scrolls() {
    let (maze, screen) = (board(100), area(5, 5, 128, 64));
    let mut view = View::new(&maze, ONE_BIT, screen);
    let mut scrolls = 0;
    for cell in (0..100).chain((0..100).rev()).map(|step| Cell::new(step, step)) {
        let before = view.scroll();
        assert_eq!(view.follow(cell), view.scroll() != before);
        scrolls += usize::from(view.scroll() != before);
        assert_eq!(screen.intersection(&view.cell_area(cell)), view.cell_area(cell));
    }
    assert!((30..=50).contains(&scrolls), "{scrolls}");
    view.follow(Cell::new(50, 50));
    assert_eq!(view.cell_area(Cell::new(50, 50)).top_left, Point::new(68, 36));
}

#[test]
fn following_waits_until_the_cell_is_within_a_sixth_of_the_edge() {
    let mut view = View::new(&board(100), ONE_BIT, area(0, 0, 120, 60));
    // Column 24 ends 20 pixels short of the right edge.
    assert_eq!((0..100).find(|&x| view.follow(Cell::new(x, 0))), Some(25));
}

#[test]
fn the_camera_centres_to_the_pixel_and_stops_at_the_edges() {
    for screen in [area(5, -7, 128, 64), area(0, 0, 127, 63)] {
        let mut view = View::new(&board(100), ONE_BIT, screen);
        let middle = |view: &View<_>| view.cell_area(Cell::new(50, 50)).center();
        for offset in (0..9).map(|pixels| Point::new(pixels, -pixels)) {
            assert!(view.center_on(middle(&view) + offset));
            assert_eq!(middle(&view) + offset, screen.center());
            assert!(!view.center_on(screen.center()));
        }
        view.center_on(Point::new(i32::MIN, i32::MAX));
        assert_eq!(view.scroll(), Point::new(0, 401 - screen.size.height as i32));
    }
    assert!(!View::new(&board(9), ONE_BIT, area(0, 0, 128, 64)).center_on(Point::zero()));
}

#[test]
fn drawing_each_event_gives_the_whole_picture_for_a_few_pixels_a_step() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    let settings = Settings::new(31, 15).with_kind(Kind::PacMan).with_pattern(Pattern::FORTY_TWO);
    let mut generator =
        Generator::new(&mut maze, settings, Prim, SeedRng::new(2), &mut scratch).unwrap();
    let mut panel = Panel::of_size(Size::new(128, 64));
    let view = View::new(&maze, ONE_BIT, panel.screen);
    view.maze(&maze).draw(&mut panel).unwrap();
    assert_eq!((panel.calls, panel.sent), (1, 125 * 61));

    while let Some(event) = generator.step(&mut maze, &mut scratch) {
        let before = panel.sent;
        view.event(&maze, event).draw(&mut panel).unwrap();
        assert_eq!(panel.sent - before, if matches!(event, Event::Visited(_)) { 0 } else { 21 });
    }
    let mut fresh = Panel::new(panel.screen);
    view.maze(&maze).draw(&mut fresh).unwrap();
    assert_eq!(panel.pixels, fresh.pixels);
}

#[test]
fn the_first_error_of_the_target_ends_the_drawing() {
    let (maze, mut panel) = (maze_of("953f c547"), Panel::new(area(0, 0, 17, 9)));
    let view = View::new(&maze, ONE_BIT, panel.screen);
    let mut seen = CellSet::new();
    seen.extend([Cell::new(0, 0), Cell::new(2, 1)]);
    let draw = |panel: &mut Panel<_>| {
        draw_solved(&view, &maze, panel)
            .and_then(|()| view.cell(&maze, Cell::new(0, 0)).draw(panel))
            .and_then(|()| view.cells(&maze, &seen).draw(panel))
            .and_then(|()| view.with_fog(&seen).maze(&maze).draw(panel))
    };
    draw(&mut panel).unwrap();
    for call in 1..=panel.calls {
        let mut failing = Panel { calls: 0, failing_call: Some(call), ..panel.clone() };
        assert_eq!((draw(&mut failing), failing.calls), (Err(call), call));
    }
}

#[test]
fn extreme_geometry_draws_nothing_off_the_screen() {
    let maze = board(9);
    for (cell_size, wall_size) in [(0, 0), (255, 255), (2, 1)] {
        for start in [i32::MIN, -1, i32::MAX] {
            for length in [0, 1, u32::MAX] {
                let mut view = View::new(
                    &maze,
                    ONE_BIT.with_sizes(cell_size, wall_size),
                    area(start, start, length, length),
                );
                let mut panel = Panel::new(area(-8, -8, 16, 16));
                view.scroll_by(Point::new(start, start));
                view.center_on(view.wall_area(Cell::new(255, 0), Direction::North).top_left);
                view.follow(Cell::new(255, 0));
                assert_eq!(view.with_fog(&CellSet::new()).maze(&maze).draw(&mut panel), Ok(()));
                let corner = Point::new(start, start);
                let mut bytes = [0; 16];
                let Ok(()) = view.page(&maze, corner, &mut bytes).clear(BinaryColor::On);
                view.fill_row(&maze, corner, &mut [BinaryColor::On; 16]);
                assert_eq!(draw_solved(&view, &maze, &mut panel), Ok(()));
                assert_eq!(view.cell(&maze, Cell::new(255, 255)).draw(&mut panel), Ok(()));
            }
        }
    }
    let mut panel = Panel::new(area(0, 0, 64, 64));
    let view = View::new(&maze, ONE_BIT, panel.screen);
    view.trail(Cell::new(0, 0), Direction::West).draw(&mut panel).unwrap();
    view.trail(Cell::new(255, 0), Direction::East).draw(&mut panel).unwrap();
    view.marker(Marker::Exit, Cell::new(9, 0)).draw(&mut panel).unwrap();
    view.event(&maze, Event::Opened(Cell::new(8, 0), Direction::East)).draw(&mut panel).unwrap();
    assert_eq!(panel.sent, 0);
}

#[test]
fn text_makes_a_pattern_once_its_holes_are_closed() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    let mut buffer = [0; Pattern::buffer_len(20, 15)];
    let mut canvas = PatternCanvas::new(20, 15, &mut buffer).unwrap();
    assert_eq!(canvas.size(), Size::new(20, 15));
    Text::new("O", Point::new(2, 9), MonoTextStyle::new(&FONT_6X10, BinaryColor::On))
        .draw(&mut canvas)
        .unwrap();
    [(-256, 0), (256, 0)]
        .map(|point| Pixel(point.into(), BinaryColor::On))
        .into_iter()
        .draw(&mut canvas)
        .unwrap();

    let (settings, hole) = (Settings::new(20, 15), Cell::new(3, 4));
    assert_eq!(
        settings.with_pattern(canvas.pattern()).check(&mut scratch),
        Err(GenerateError::CutOff(hole))
    );
    canvas.close_cut_off(&mut scratch).unwrap();
    maze.generate(settings.with_pattern(canvas.pattern()), 0, &mut scratch).unwrap();
    assert_eq!(maze.cells().filter(|&cell| !maze.is_corridor(cell)).count(), 5 * 7 - 4);
}
