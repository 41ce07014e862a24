//! Drawing a part gives the pixels of drawing the whole, in any style, at any scroll and clip.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888, raw::ToBytes};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use mazegen::draw::{Fog, Marker, Style, View};
use mazegen::{Cell, CellSet, Direction, Event, Full, Maze, SeedRng, Tunnels, capacity};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::panel::{Panel, area};
use crate::reference_drawing::Reference;
use crate::support::{below, random_walls, seeded_cases};

#[derive(Debug)]
struct Scene {
    maze: Maze<Full, Tunnels>,
    style: Style<Rgb888>,
    /// The rows and the columns that have a tunnel.
    tunnels: (Vec<u8>, Vec<u8>),
    /// The view's part of the screen, which may hang over its edges.
    window: Rectangle,
    view: View<Rgb888, Tunnels>,
    screen: Rectangle,
}

impl Scene {
    fn whole(&self) -> Panel<Rgb888> {
        let mut panel = Panel::new(self.screen);
        self.view.maze(&self.maze).draw(&mut panel).unwrap();
        panel
    }

    fn some_cells(&self, percent: usize, seed: u64) -> CellSet {
        let rng = &mut SeedRng::new(seed);
        self.maze.cells().filter(|_| below(rng, 100) < percent).collect()
    }
}

fn ring<P: PixelColor>(center: Point, color: P) -> impl Iterator<Item = Pixel<P>> {
    Circle::with_center(center, 15).into_styled(PrimitiveStyle::with_stroke(color, 1)).pixels()
}

/// Sprites that use each of a target's three ways to draw.
fn draw_sprites<D: DrawTarget>(place: Rectangle, colors: [D::Color; 2], target: &mut D) {
    let stripes = colors.into_iter().cycle();
    assert!(target.fill_solid(&place, colors[1]).is_ok());
    assert!(target.fill_contiguous(&place.translate(Point::new(9, 5)), stripes).is_ok());
    assert!(target.draw_iter(ring(place.center(), colors[0])).is_ok());
}

/// The pixels that the drawables give on a floor, with the sprites on top.
fn drawn<P: PixelColor>(
    (view, maze): (&View<P, Tunnels, impl Fog>, &Maze<Full, Tunnels>),
    (area, floor): (Rectangle, P),
    (sprite, colors): (Rectangle, [P; 2]),
) -> Vec<P> {
    let mut panel = Panel::new(area);
    panel.pixels.fill(Some(floor));
    view.maze(maze).draw(&mut panel).unwrap();
    let solid = sprite.points().map(|point| (point, colors[1]));
    let stripes = sprite.translate(Point::new(9, 5)).points().zip(colors.into_iter().cycle());
    let pixels = solid.chain(stripes).map(|(point, color)| Pixel(point, color));
    let pixels = pixels.chain(ring(sprite.center(), colors[0]));
    for Pixel(point, color) in pixels.filter(|pixel| area.contains(pixel.0)) {
        let index = panel.index(point);
        panel.pixels[index] = Some(color);
    }
    panel.pixels.into_iter().flatten().collect()
}

fn check_strip(scene: &Scene, view: &View<Rgb888, Tunnels, impl Fog>, sprite: Rectangle) {
    let Scene { maze, screen, style, .. } = scene;
    let colors = [Rgb888::RED, Rgb888::GREEN];
    let mut buffer = vec![[1, 2, 3]; 20_000];
    let mut strip = view.strip(maze, *screen, &mut buffer, Rgb888::to_be_bytes).unwrap();
    draw_sprites(sprite, colors, &mut strip);
    let expected = drawn((view, maze), (*screen, style.floor), (sprite, colors));
    assert!(expected.into_iter().map(Rgb888::to_be_bytes).eq(strip.pixels().iter().copied()));
}

fn check_pages(
    scene: &Scene,
    view: &View<BinaryColor, Tunnels, impl Fog>,
    floor: BinaryColor,
    sprite: Rectangle,
) {
    let Scene { maze, screen, .. } = scene;
    let colors = [floor, floor.invert()];
    let mut bytes = vec![0xa5; screen.size.width as usize + 1];
    for top in screen.rows().step_by(8) {
        let mut page = view.page(maze, Point::new(screen.top_left.x, top), &mut bytes);
        draw_sprites(sprite, colors, &mut page);
        let mut panel = Panel::new(page.bounding_box());
        panel.send_page(&page).unwrap();
        let expected = drawn((view, maze), (panel.screen, floor), (sprite, colors));
        assert!(panel.pixels.into_iter().flatten().eq(expected));
    }
}

fn percent_seen() -> impl Strategy<Value = usize> {
    prop_oneof![Just(0), Just(100), 0..30_usize, 0..100_usize]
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
        rows in vec(0..30_u8, 0..3),
        columns in vec(0..100_u8, 0..6),
        window in rectangle(),
        screen in rectangle(),
        scroll in (0..300, 0..100),
    ) -> Scene {
        let maze = random_walls(width, height, percent_open, &mut SeedRng::new(seed));
        let mut style = Style::dark().with_sizes(cell_size, wall_size);
        style.hollow = hollow;
        style.lone_posts = lone_posts;
        let rows: Vec<_> = rows.into_iter().map(|y| y % height).collect();
        let columns: Vec<_> = columns.into_iter().map(|x| x % width).collect();
        let tunnels = rows.iter().copied().fold(Tunnels::NONE, Tunnels::with_row);
        let tunnels = columns.iter().copied().fold(tunnels, Tunnels::with_column);
        let maze = maze.with_tunnels(&tunnels);
        let mut view = View::new(&maze, style, window);
        view.scroll_by(scroll.into());
        Scene { maze, style, tunnels: (rows, columns), window, view, screen }
    }
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn the_whole_maze_equals_the_reference(scene in scene()) {
        let mut reference = Reference::new(&scene.maze, scene.style, scene.window, &scene.view);
        reference.tunnels = scene.tunnels.clone();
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
    fn a_strip_has_the_pixels_of_the_drawables(
        scene in scene(),
        percent in percent_seen(),
        seed: u64,
        sprite in (-12..60, -12..40, 0..50_u32, 0..12_u32),
    ) {
        let sprite = area(sprite.0, sprite.1, sprite.2, sprite.3);
        check_strip(&scene, &scene.view, sprite);
        check_strip(&scene, &scene.view.with_fog(&scene.some_cells(percent, seed)), sprite);
    }

    #[test]
    fn a_page_has_the_pixels_of_the_drawables(
        scene in scene(),
        percent in percent_seen(),
        seed: u64,
        sprite in (-12..60, -12..40, 0..50_u32, 0..12_u32),
        colors: [bool; 4],
    ) {
        let sprite = area(sprite.0, sprite.1, sprite.2, sprite.3);
        let [floor, wall, closed, trail] = colors.map(BinaryColor::from);
        let mut style = Style::monochrome(wall, floor);
        (style.closed, style.trail) = (closed, trail);
        (style.cell_size, style.wall_size) = (scene.style.cell_size, scene.style.wall_size);
        (style.hollow, style.lone_posts) = (scene.style.hollow, scene.style.lone_posts);
        let mut view = View::new(&scene.maze, style, scene.window);
        view.scroll_by(scene.view.scroll());
        check_pages(&scene, &view, floor, sprite);
        check_pages(&scene, &view.with_fog(&scene.some_cells(percent, seed)), floor, sprite);
    }

    #[test]
    fn an_event_brings_the_whole_up_to_date(
        mut scene in scene(),
        edits in vec((0..4_u8, 0..4_u8, 0..4_usize, any::<bool>()), 1..12),
        seed: u64,
    ) {
        let seen = scene.some_cells(30, seed);
        let fogged = scene.view.with_fog(&seen);
        let [mut panel, mut in_fog] = [scene.whole(), Panel::new(scene.screen)];
        fogged.maze(&scene.maze).draw(&mut in_fog).unwrap();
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
            fogged.event(&scene.maze, event).draw(&mut in_fog).unwrap();
            fogged.maze(&scene.maze).draw(&mut panel).unwrap();
            prop_assert!(in_fog.pixels == panel.pixels);
            panel = scene.whole();
        }
    }

    #[test]
    fn a_set_shows_its_cells_and_their_walls_once_and_nothing_else(
        scene in scene(),
        percent in prop_oneof![Just(100), 0..100_usize],
        seed: u64,
    ) {
        let Scene { maze, view, screen, .. } = &scene;
        let mut set = scene.some_cells(percent, seed);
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
    fn fog_covers_the_unseen_cells_with_rock_and_dots_in_any_rectangle(
        scene in scene(),
        percent in percent_seen(),
        seed: u64,
        part in rectangle(),
    ) {
        let Scene { maze, view, screen, style, window, .. } = &scene;
        let mut seen = scene.some_cells(percent, seed);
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

        // Members outside the maze light nothing.
        seen.extend([Cell::new(maze.width(), 0), Cell::new(0, maze.height())]);
        let [mut fogged, mut partial] = [*screen; 2].map(Panel::new);
        view.with_fog(&seen).maze(maze).draw(&mut fogged).unwrap();
        prop_assert!(fogged.pixels == expected.pixels);
        prop_assert_eq!(fogged.sent, shown.points().count());
        view.with_fog(&seen).area(maze, part).draw(&mut partial).unwrap();
        for point in screen.points() {
            prop_assert_eq!(partial.at(point), fogged.at(point).filter(|_| part.contains(point)));
        }
    }

    #[test]
    fn nothing_draws_through_the_fog_with_a_set_of_any_capacity(
        scene in scene(),
        seed: u64,
        (x, y) in (0..4_u8, 0..4_u8),
        steps in vec(0..4_usize, 0..30),
    ) {
        let Scene { maze, view, screen, style, .. } = &scene;
        // Rows of 31 cells start at every bit of a byte.
        let seen: CellSet<capacity!(31, 15)> = scene.some_cells(60, seed).iter().collect();
        let [mut before, mut panel] = [*screen; 2].map(Panel::new);
        view.with_fog(&seen.iter().collect::<CellSet>()).maze(maze).draw(&mut before).unwrap();
        let fogged = view.with_fog(&seen);
        fogged.maze(maze).draw(&mut panel).unwrap();
        fogged.cells(maze, &maze.cells().collect::<CellSet>()).draw(&mut panel).unwrap();
        prop_assert!(panel == before);

        fogged.path(Cell::new(x, y), steps.iter().map(|&step| Direction::ALL[step])).draw(&mut panel).unwrap();
        fogged.marker(Marker::Exit, Cell::new(x, y)).draw(&mut panel).unwrap();
        let with_walls = |cell| view.cell_area(cell).offset(style.wall_size.max(1).into());
        for point in screen.points().filter(|&point| panel.at(point) != before.at(point)) {
            prop_assert!(seen.iter().any(|cell| with_walls(cell).contains(point)), "{point}");
        }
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
        scene.maze.set_tunnels(&Tunnels::NONE).unwrap();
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
