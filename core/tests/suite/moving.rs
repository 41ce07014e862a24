//! A body that moves freely among the walls.

use mazegen::{Body, Cell, Direction, Maze, Ray, Scratch, SeedRng, Touched};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::moving_reference::Reference;
use crate::support::{maze_of, random_walls, seeded_cases};

const ONE: i32 = Ray::ONE;
const EXTREMES: [i32; 7] = [i32::MIN, -ONE, -1, 0, 1, ONE, i32::MAX];

/// Round lengths make the ties that random ones would never reach.
fn length(most: i32) -> impl Strategy<Value = i32> {
    prop_oneof![0..=most, (0..=8).prop_map(move |eighths| most / 8 * eighths)]
}

fn step(most: i32) -> impl Strategy<Value = (i32, i32)> {
    let part = move || length(2 * most).prop_map(move |length| length - most);
    (part(), part())
}

prop_compose! {
    /// The body may start in a wall.
    fn scene()(
        (width, height, percent_open, seed) in (1..7_u8, 1..7_u8, 30..=100_usize, any::<u64>()),
        (column, row, x, y) in (0..6_u8, 0..6_u8, length(ONE), length(ONE)),
        (size, wall_size, lone_posts) in (length(ONE), length(ONE / 4), any::<bool>()),
    ) -> (Maze, Body) {
        let mut body = Body::new(Cell::new(column % width, row % height), size, wall_size);
        body.x += x % ONE - ONE / 2;
        body.y += y % ONE - ONE / 2;
        body.lone_posts = lone_posts;
        (random_walls(width, height, percent_open, &mut SeedRng::new(seed)), body)
    }
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn a_body_moves_as_the_reference_does(
        (maze, mut body) in scene(),
        steps in vec(prop_oneof![step(8), step(ONE / 4), step(ONE), step(2 * ONE)], 1..8),
    ) {
        let reference = Reference::new(&maze, &body);
        body.slide(&maze, 0, 0);
        for (dx, dy) in steps {
            let mut slow = body;
            prop_assert_eq!(body.slide(&maze, dx, dy), reference.slide(&mut slow, dx, dy));
            prop_assert_eq!(body, slow);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(4000))]

    #[test]
    fn no_speed_takes_a_body_into_a_wall_or_through_one(
        (maze, mut body) in scene(),
        steps in vec(prop_oneof![step(ONE / 4), step(ONE), step(4 * ONE), any::<(i32, i32)>()], 1..12),
    ) {
        let (reference, scratch) = (Reference::new(&maze, &body), &mut Scratch::new());
        for (dx, dy) in steps {
            let from = body.cell();
            body.slide(&maze, dx, dy);
            prop_assert!(reference.is_clear(&body));
            if body.cell() != from {
                // A way around a wall takes more steps than so short a move allows.
                let cells = |length: i32| length.unsigned_abs().div_ceil(ONE as u32) as usize;
                let path = maze.solve(from, body.cell(), scratch).map(|path| path.len());
                prop_assert!(path.is_ok_and(|steps| steps <= cells(dx) + cells(dy) + 1));
            }
        }
    }

    #[test]
    fn only_a_body_in_a_wall_is_pushed_out_and_it_keeps_its_cell((maze, start) in scene()) {
        let (reference, mut body) = (Reference::new(&maze, &start), start);
        prop_assert_eq!(body.slide(&maze, 0, 0), Touched::default());
        prop_assert!(reference.is_clear(&body));
        prop_assert_eq!((body == start, body.cell()), (reference.is_clear(&start), start.cell()));
    }

    #[test]
    fn in_the_open_a_body_takes_its_exact_step((dx, dy) in step(8 * ONE), size in length(ONE)) {
        let mut maze = Maze::new();
        maze.reset_open(21, 21).unwrap();
        let mut body = Body::new(maze.center(), size, ONE / 8);
        body.lone_posts = false;
        let expected = (body.x + dx, body.y + dy);
        prop_assert_eq!(body.slide(&maze, dx, dy), Touched::default());
        prop_assert_eq!((body.x, body.y), expected);
    }

    #[test]
    fn a_flat_wall_takes_nothing_from_the_step_along_it(
        (along, into) in step(ONE),
        (size, wall_size) in (length(ONE), length(ONE / 4)),
        is_row: bool,
    ) {
        let mut maze = Maze::new();
        let (width, height, dx, dy) = if is_row { (41, 1, along, into) } else { (1, 41, into, along) };
        maze.reset_open(width, height).unwrap();
        let mut body = Body::new(maze.center(), size, wall_size);
        for count in 1..20 {
            let Touched { north, east, south, west } = body.slide(&maze, dx, dy);
            let (position, is_stopped) =
                if is_row { (body.x, east || west) } else { (body.y, north || south) };
            prop_assert_eq!((position, is_stopped), (41 * ONE / 2 + count * along, false));
        }
    }

    #[test]
    fn a_body_that_faces_a_side_corridor_gets_in(
        side in 0..4_usize,
        (size, aim, speed, drift) in (length(ONE), 1 - ONE / 2..ONE / 2, 256..2 * ONE, -4..=4),
    ) {
        let (side, start) = (Direction::ALL[side], Cell::new(3, 3));
        let (maze, mut body) = (junction(start, side), Body::new(start, size, ONE / 8));
        // It starts against the wall, and drifts by up to half of its speed, but not past the opening.
        let drift = if speed < ONE / 64 && aim.abs() < ONE / 4 { speed * drift / 8 } else { 0 };
        let against_wall = (ONE - size - ONE / 8).max(0) / 2;
        let (x, y) = turned(side, against_wall, aim);
        (body.x, body.y) = (body.x + x, body.y + y);
        let (dx, dy) = turned(side, speed, drift);
        (0..=4 * ONE / speed).for_each(|_| _ = body.slide(&maze, dx, dy));
        prop_assert_eq!(body.cell(), start.neighbor(side));
    }

    #[test]
    fn a_diagonal_push_takes_the_first_opening(
        side in 0..4_usize,
        (size, speed, sign) in (length(ONE), 1024..3 * ONE, prop_oneof![Just(-1), Just(1)]),
    ) {
        let (side, middle) = (Direction::ALL[side], Cell::new(3, 3));
        let (maze, mut body) = (junction(middle, side), Body::new(middle, size, ONE / 8));
        let (x, y) = turned(side, 0, -2 * sign * ONE);
        (body.x, body.y) = (body.x + x, body.y + y);
        let (dx, dy) = turned(side, speed, sign * speed);
        (0..=5 * ONE / speed).for_each(|_| _ = body.slide(&maze, dx, dy));
        prop_assert_eq!(body.cell(), middle.neighbor(side));
    }
}

/// A straight corridor of five cells, with one more cell at one side of its middle.
fn junction(middle: Cell, side: Direction) -> Maze {
    let mut maze = Maze::new();
    maze.reset(7, 7).unwrap();
    maze.open_wall(middle, side).unwrap();
    for arm in [side.left(), side.right()] {
        maze.open_wall(middle, arm).unwrap();
        maze.open_wall(middle.neighbor(arm), arm).unwrap();
    }
    maze
}

/// The `x` and `y` of a move forward and to the right, for someone who faces that side.
fn turned(side: Direction, forward: i32, right: i32) -> (i32, i32) {
    let (x, y) = side.offset();
    let (x, y) = (i32::from(x), i32::from(y));
    (forward * x - right * y, forward * y + right * x)
}

#[test]
fn each_side_tells_when_it_stopped_the_body() {
    let maze = maze_of("f");
    for side in Direction::ALL {
        let mut body = Body::new(Cell::new(0, 0), ONE / 2, ONE / 4);
        let (dx, dy) = turned(side, ONE / 8, 0);
        assert_eq!(body.slide(&maze, dx, dy), Touched::default());
        let Touched { north, east, south, west } = body.slide(&maze, dx, dy);
        assert_eq!([north, east, south, west], Direction::ALL.map(|other| other == side));
        assert_eq!((body.x, body.y), (ONE / 2 + dx, ONE / 2 + dy));
    }
}

#[test]
fn a_body_in_a_post_is_pushed_out_the_shorter_way() {
    let maze = maze_of("93 c6");
    let (deep, shallow, clear) = (15 * ONE / 16, 13 * ONE / 16, 3 * ONE / 4);
    for (start, end) in [((deep, shallow), (deep, clear)), ((shallow, deep), (clear, deep))] {
        let mut body = Body::new(Cell::new(0, 0), ONE / 4, ONE / 4);
        (body.x, body.y) = start;
        body.slide(&maze, 0, 0);
        assert_eq!((body.x, body.y), end);
    }
}

#[test]
fn only_a_step_of_over_128_cells_is_halved() {
    let mut maze = Maze::new();
    maze.reset_open(100, 1).unwrap();
    for (step, column) in [(128 * ONE, 99), (129 * ONE, 65)] {
        let mut body = Body::new(Cell::new(0, 0), ONE / 2, 0);
        body.slide(&maze, step, 0);
        assert_eq!(body.cell().x, column);
    }
}

#[test]
fn extreme_values_leave_the_body_in_the_maze() {
    let mut open = Maze::new();
    open.reset_open(100, 100).unwrap();
    let pairs = || EXTREMES.into_iter().flat_map(|a| EXTREMES.map(|b| (a, b)));
    for maze in [Maze::new(), maze_of("f"), open] {
        for ((x, y), (dx, dy)) in pairs().flat_map(|at| pairs().map(move |step| (at, step))) {
            let mut body = Body::new(Cell::new(255, 255), dx, y);
            (body.x, body.y) = (x, y);
            body.slide(&maze, dx, dy);
            let Cell { x, y } = body.cell();
            assert!(
                body.x > 0 && x < maze.width().max(1) && body.y > 0 && y < maze.height().max(1)
            );
        }
    }
}

#[cfg(feature = "embedded-graphics")]
mod pixels {
    use embedded_graphics::pixelcolor::Rgb888;
    use embedded_graphics::prelude::*;
    use mazegen::draw::{Style, View};

    use super::*;
    use crate::panel::area;

    proptest! {
        #![proptest_config(seeded_cases(4000))]

        #[test]
        fn a_body_stops_at_the_pixel_beside_the_wall(
            (cell_size, wall_size, size) in (1..=255_u8, 1..=255_u8, 0..255_u8),
            (x, y, scroll) in (0..100_u8, 0..100_u8, (0..999, 0..999)),
        ) {
            let (mut maze, cell, size) = (Maze::new(), Cell::new(x, y), 1 + size % cell_size);
            maze.reset(100, 100).unwrap();
            let mut style = Style::<Rgb888>::dark().with_sizes(cell_size, wall_size);
            style.lone_posts = x < y;
            let mut view = View::new(&maze, style, area(-3, 9, 128, 64));
            view.scroll_by(scroll.into());
            let (mut body, floor) = (view.body(cell, size), view.cell_area(cell));
            prop_assert_eq!(body.lone_posts, style.lone_posts);
            body.slide(&maze, -ONE, -ONE);
            prop_assert_eq!(view.body_area(&body).top_left, floor.top_left);
            body.slide(&maze, ONE, ONE);
            prop_assert_eq!(view.body_area(&body).bottom_right(), floor.bottom_right());
            prop_assert_eq!(view.body_area(&body).size, Size::new_equal(size.into()));
        }

        #[test]
        fn a_body_that_is_put_on_a_pixel_is_centred_there(
            (cell_size, wall_size, size) in (any::<u8>(), any::<u8>(), 1..=255_u8),
            point in (-400..400, -400..400),
        ) {
            let style = Style::<Rgb888>::dark().with_sizes(cell_size, wall_size);
            let view = View::new(&maze_of("93 c6"), style, area(-3, 9, 128, 64));
            let mut body = view.body(Cell::new(0, 0), size);
            (body.x, body.y) = view.position_at(point.into());
            prop_assert_eq!(view.body_area(&body).center(), point.into());
        }
    }

    #[test]
    fn the_middle_pixel_of_a_cell_is_exactly_its_centre() {
        let view = View::new(&maze_of("93 c6"), Style::<Rgb888>::dark(), area(-3, 9, 128, 64));
        let cell = Cell::new(1, 0);
        assert_eq!(view.position_at(view.cell_area(cell).center()), (3 * ONE / 2, ONE / 2));
    }

    #[test]
    fn extreme_pixels_and_positions_stop_at_the_limits() {
        for (cell_size, start) in [0, 255].into_iter().flat_map(|a| EXTREMES.map(|b| (a, b))) {
            let style = Style::<Rgb888>::dark().with_sizes(cell_size, cell_size);
            let view = View::new(&maze_of("f"), style, area(start, start, 0, 0));
            let mut body = view.body(Cell::new(255, 255), 255);
            (body.x, body.y) = view.position_at(Point::new(i32::MIN, i32::MAX));
            assert!(start == i32::MIN || body.x == i32::MIN);
            assert!(start == i32::MAX || body.y == i32::MAX);
            for size in EXTREMES {
                body.size = size;
                let Point { x, y } = view.body_area(&body).top_left;
                assert!(x <= y);
            }
        }
    }
}
