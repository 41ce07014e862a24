//! Drawing a part gives the pixels of drawing the whole, in any style, at any scroll and clip.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, CellSet, Direction, Event, Maze, SeedRng, Tunnels};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::panel::{Panel, area};
use crate::reference_drawing::Reference;
use crate::support::{below, random_walls, seeded_cases};

#[derive(Debug)]
struct Scene {
    maze: Maze,
    style: Style<Rgb888>,
    tunnels: Tunnels,
    /// The view's part of the screen, which may hang over its edges.
    window: Rectangle,
    view: View<Rgb888>,
    screen: Rectangle,
}

impl Scene {
    fn whole(&self) -> Panel<Rgb888> {
        let mut panel = Panel::new(self.screen);
        self.view.maze(&self.maze).draw(&mut panel).unwrap();
        panel
    }
}

fn rectangle() -> impl Strategy<Value = Rectangle> {
    (-12..12, -12..12, 0..260_u32, 0..70_u32)
        .prop_map(|(x, y, width, height)| area(x, y, width, height))
}

prop_compose! {
    fn scene()(
        (width, height, cell_size, wall_size) in prop_oneof![
            (1..=100_u8, 1..=30_u8, 0..3_u8, 0..5_u8),
            (1..5_u8, 1..5_u8, 0..8_u8, 0..8_u8),
            (1..12_u8, 1..5_u8, 0..14_u8, 0..40_u8),
        ],
        percent_open in prop_oneof![Just(0), Just(100), 0..100_usize],
        seed: u64,
        (hollow, lone_posts) in any::<(bool, bool)>(),
        rows in vec(0..4_u8, 0..3),
        columns in vec(0..4_u8, 0..3),
        window in rectangle(),
        screen in rectangle(),
        scroll in (0..300, 0..100),
    ) -> Scene {
        let maze = random_walls(width, height, percent_open, &mut SeedRng::new(seed));
        let mut style = Style::dark().with_sizes(cell_size, wall_size);
        style.hollow = hollow;
        style.lone_posts = lone_posts;
        let tunnels = rows.into_iter().fold(Tunnels::NONE, Tunnels::with_row);
        let tunnels = columns.into_iter().fold(tunnels, Tunnels::with_column);
        let mut view = View::new(&maze, style, window).with_tunnels(tunnels);
        view.scroll_by(scroll.into());
        Scene { maze, style, tunnels, window, view, screen }
    }
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn the_whole_maze_equals_the_reference(scene in scene()) {
        let mut reference = Reference::new(&scene.maze, scene.style, scene.window, &scene.view);
        reference.tunnels = scene.tunnels;
        let mut plain = Panel::new(scene.screen);
        reference.maze(&mut plain);
        prop_assert!(scene.whole().pixels == plain.pixels);
    }

    #[test]
    fn a_rectangle_is_that_part_of_the_whole(scene in scene(), part in rectangle()) {
        let whole = scene.whole();
        let mut partial = Panel::new(scene.screen);
        scene.view.area(&scene.maze, part).draw(&mut partial).unwrap();
        for point in scene.screen.points() {
            prop_assert_eq!(partial.at(point), whole.at(point).filter(|_| part.contains(point)));
            prop_assert_eq!(scene.view.cell_at(point).is_some(), whole.at(point).is_some());
        }
    }

    #[test]
    fn a_filled_row_is_that_row_of_the_whole(scene in scene()) {
        let whole = scene.whole();
        for y in scene.screen.rows() {
            let mut row = vec![Rgb888::MAGENTA; scene.screen.size.width as usize];
            scene.view.fill_row(&scene.maze, Point::new(scene.screen.top_left.x, y), &mut row);
            let expected = |x| whole.at(Point::new(x, y)).unwrap_or(scene.style.floor);
            prop_assert!(scene.screen.columns().map(expected).eq(row));
        }
    }

    #[test]
    fn an_event_brings_the_whole_up_to_date(
        mut scene in scene(),
        edits in vec((0..4_u8, 0..4_u8, 0..4_usize, any::<bool>()), 1..12),
    ) {
        let mut panel = scene.whole();
        for (x, y, side, opens) in edits {
            let cell = Cell::new(x % scene.maze.width(), y % scene.maze.height());
            let side = Direction::ALL[side];
            // A side on the border stays as it is, and its event must draw no gap.
            let event = if opens {
                _ = scene.maze.open_wall(cell, side);
                Event::Opened(cell, side)
            } else {
                _ = scene.maze.close_wall(cell, side);
                Event::Closed(cell, side)
            };
            scene.view.event(&scene.maze, event).draw(&mut panel).unwrap();
            prop_assert!(panel.pixels == scene.whole().pixels);
        }
    }

    #[test]
    fn a_set_shows_its_cells_and_their_walls_once_and_nothing_else(
        scene in scene(),
        percent in prop_oneof![Just(100), 0..100_usize],
        seed: u64,
    ) {
        let Scene { maze, view, screen, .. } = &scene;
        let rng = &mut SeedRng::new(seed);
        let mut set = CellSet::new();
        set.extend(maze.cells().filter(|_| below(rng, 100) < percent));
        let whole = scene.whole();
        let mut expected = Panel::new(*screen);
        for cell in set.iter() {
            let with_walls = view.cell_area(cell).offset(scene.style.wall_size.max(1).into());
            for point in with_walls.intersection(screen).points() {
                let index = whole.index(point);
                expected.pixels[index] = whole.pixels[index];
            }
        }

        // Members outside the maze have no walls to show.
        set.extend([Cell::new(maze.width(), 0), Cell::new(0, maze.height())]);
        let mut fogged = Panel::new(*screen);
        view.cells(maze, &set).draw(&mut fogged).unwrap();
        prop_assert!(fogged.pixels == expected.pixels);
        prop_assert_eq!(fogged.sent, expected.pixels.iter().flatten().count());
    }

    #[test]
    fn the_fog_covers_the_rest_once_with_rock_and_dots(
        scene in scene(),
        percent in prop_oneof![Just(0), 0..30_usize, 0..100_usize],
        seed: u64,
    ) {
        let Scene { maze, view, screen, style, window, .. } = &scene;
        let rng = &mut SeedRng::new(seed);
        let seen: CellSet = maze.cells().filter(|_| below(rng, 100) < percent).collect();
        let is_rock = |&cell: &Cell| {
            let is_near = |other: &Cell| cell.x.abs_diff(other.x).max(cell.y.abs_diff(other.y)) < 2;
            !maze.is_corridor(cell) && seen.iter().filter(is_near).any(|near| maze.is_corridor(near))
        };
        let wall = i32::from(style.wall_size.max(1));
        let origin = view.cell_area(Cell::new(0, 0)).top_left - Point::new(wall, wall);
        let shown = Rectangle::new(origin, style.size_of(maze)).intersection(window).intersection(screen);
        let mut expected = Panel::new(*screen);
        for point in shown.points() {
            let Point { x, y } = point - origin;
            let color = if y % 2 == 0 && x % 4 == y % 4 { style.trail } else { style.floor };
            let index = expected.index(point);
            expected.pixels[index] = Some(color);
        }
        for cell in maze.cells().filter(is_rock) {
            for point in view.cell_area(cell).offset(wall).intersection(&shown).points() {
                let index = expected.index(point);
                expected.pixels[index] = Some(style.closed);
            }
        }
        view.cells(maze, &seen).draw(&mut expected).unwrap();

        let mut fogged = Panel::new(*screen);
        view.cells(maze, &seen).draw(&mut fogged).unwrap();
        view.fog(maze, &seen).draw(&mut fogged).unwrap();
        prop_assert!(fogged.pixels == expected.pixels);
        prop_assert_eq!(fogged.sent, shown.points().count());
    }

    #[test]
    fn a_wall_area_has_the_pixels_that_its_wall_changes(
        mut scene in scene(),
        (x, y, side) in (0..4_u8, 0..4_u8, 0..4_usize),
    ) {
        let (cell, side) = (Cell::new(x, y), Direction::ALL[side]);
        // Only the wall's own pixels depend on it in this style.
        let mut style = Style::monochrome(Rgb888::WHITE, Rgb888::BLACK);
        (style.closed, style.cell_size, style.wall_size) =
            (style.floor, scene.style.cell_size, scene.style.wall_size);
        scene.view = View::new(&scene.maze, style, scene.window);
        scene.view.scroll_by(Point::new(3, 2));
        let door = scene.view.wall_area(cell, side);
        if scene.maze.open_wall(cell, side).is_ok() {
            let open = scene.whole();
            scene.maze.close_wall(cell, side).unwrap();
            let closed = scene.whole();
            for point in scene.screen.points().filter(|&point| open.at(point).is_some()) {
                prop_assert_eq!(open.at(point) != closed.at(point), door.contains(point));
            }
            prop_assert_eq!(door, scene.view.wall_area(cell.neighbor(side), side.opposite()));
        }
    }
}
