//! Sight and rays, against plain geometry that tries every wall.

use mazegen::{Cell, CellSet, Direction, Maze, Ray, SeedRng, Tile};

use crate::support::{below, grid_of, random_walls};

type Point = (i64, i64);

/// The two ends of a cell's wall, left and right for someone who faces it. A cell is `size` across.
fn ends(cell: Cell, side: Direction, size: i64) -> [Point; 2] {
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
    [0, 1]
        .map(|end| corners[(side as usize + end) % 4])
        .map(|(x, y)| ((i64::from(cell.x) + x) * size, (i64::from(cell.y) + y) * size))
}

fn walls(maze: &Maze, size: i64) -> Vec<[Point; 2]> {
    let grid = grid_of(maze);
    let sides = maze.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    sides
        .filter(|(cell, side)| {
            grid.rows[usize::from(cell.y)][usize::from(cell.x)] & side.bit() != 0
        })
        .map(|(cell, side)| ends(cell, side, size))
        .collect()
}

/// Which side of the line from `a` to `b` the point is on: 1, -1, or 0 on the line.
fn side_of(a: Point, b: Point, point: Point) -> i64 {
    ((b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)).signum()
}

fn is_clear(walls: &[[Point; 2]], from: Cell, to: Cell) -> bool {
    let [a, b] = [from, to].map(|cell| (2 * i64::from(cell.x) + 1, 2 * i64::from(cell.y) + 1));
    let mut touched = Vec::new();
    for &[p, q] in walls.iter().filter(|&&[p, q]| side_of(p, q, a) != side_of(p, q, b)) {
        match (side_of(a, b, p), side_of(a, b, q)) {
            (0, side) => touched.push((p, side)),
            (side, 0) => touched.push((q, side)),
            (one, other) if one != other => return false,
            _ => {}
        }
    }
    // Two walls that end at one post, on opposite sides of the line, leave no gap.
    !touched.iter().any(|&(post, side)| touched.contains(&(post, -side)))
}

fn in_sight(maze: &Maze, from: Cell, radius: u8) -> CellSet {
    let mut seen = CellSet::new();
    maze.reveal(from, radius, &mut seen);
    seen
}

#[test]
fn a_cell_sees_what_a_straight_line_reaches_and_is_seen_back() {
    let mut seen_in_all = 0;
    for seed in 0..40 {
        let rng = &mut SeedRng::new(seed);
        let maze = random_walls(1 + seed as u8 % 9, 7, 60 + below(rng, 41), rng);
        let walls = walls(&maze, 2);
        let views: Vec<_> = maze.cells().map(|cell| in_sight(&maze, cell, 255)).collect();
        for from in maze.cells() {
            let radius = [0, 1, 2, 3, 5, 255][below(rng, 6)];
            let mut expected = CellSet::new();
            for to in maze.cells() {
                let is_clear = is_clear(&walls, from, to);
                assert_eq!(
                    views[to.index(maze.width())].contains(from),
                    is_clear,
                    "{from} {to} {maze:?}"
                );
                let apart = f64::from(from.x.abs_diff(to.x)).hypot(from.y.abs_diff(to.y).into());
                expected.extend((is_clear && apart <= f64::from(radius) + 1e-9).then_some(to));
            }
            assert_eq!(in_sight(&maze, from, radius), expected);
            seen_in_all += expected.len();
        }
    }
    assert!(seen_in_all > 5000, "{seen_in_all}");
}

#[test]
fn revealing_only_adds_and_sees_nothing_from_outside() {
    let (mut maze, mut seen) = (Maze::new(), CellSet::new());
    maze.reset_open(100, 100).unwrap();
    for outside in [Cell::new(100, 0), Cell::new(255, 255)] {
        maze.reveal(outside, 255, &mut seen);
        assert!(seen.is_empty());
    }
    maze.reveal(Cell::new(0, 0), 1, &mut seen);
    maze.reveal(Cell::new(99, 99), 0, &mut seen);
    assert_eq!(seen.len(), 4);
    maze.reveal(Cell::new(99, 0), 255, &mut seen);
    assert_eq!(seen.len(), 10_000);
}

/// Where the ray's line meets a wall's: in lengths of the direction, and as a share of the wall.
fn meet(ray: Ray, [p, q]: [Point; 2]) -> (f64, f64) {
    let cross = |a: Point, b: Point| (a.0 * b.1 - a.1 * b.0) as f64;
    let direction = (ray.dx.into(), ray.dy.into());
    let (wall, to_wall) =
        ((q.0 - p.0, q.1 - p.1), (p.0 - i64::from(ray.x), p.1 - i64::from(ray.y)));
    (
        cross(to_wall, wall) / cross(direction, wall),
        cross(to_wall, direction) / cross(direction, wall),
    )
}

#[test]
fn a_ray_hits_the_nearest_wall_on_its_line() {
    let one = f64::from(Ray::ONE);
    for seed in 0..60 {
        let rng = &mut SeedRng::new(seed);
        let maze = random_walls(9, 7, 40 + seed as usize, rng);
        let walls = walls(&maze, Ray::ONE.into());
        for round in 0..100 {
            let [x, y] = [9, 7].map(|cells| below(rng, cells << 16) as i32 | 1);
            let scale = [1 << 12, 1 << 17, 1 << 30][round % 3];
            let [dx, dy] = [(); 2].map(|()| (below(rng, 2 * scale) as i32 - scale as i32) | 1);
            let ray = Ray {
                x,
                y,
                dx: dx * i32::from(round % 10 != 0),
                dy: dy * i32::from(round % 10 != 1),
            };
            let hit = maze.cast_ray(ray).unwrap();

            let crossings = walls.iter().map(|&wall| meet(ray, wall));
            let nearest = (crossings
                .filter(|(time, share)| *time > 0.0 && (0.0..=1.0).contains(share)))
            .fold(f64::INFINITY, |nearest, (time, _)| nearest.min(time));
            let (time, share) = meet(ray, ends(hit.cell, hit.side, Ray::ONE.into()));
            assert!(!maze.is_open(hit.cell, hit.side) && time == nearest, "{ray:?} {hit:?}");
            assert!((f64::from(hit.distance) - (time * one).min(i32::MAX.into())).abs() <= 1.0);
            assert!((f64::from(hit.along) - share * one).abs() <= 1.0, "{ray:?} {hit:?}");
        }
    }
}

#[test]
fn a_ray_aimed_at_a_corner_stays_in_its_cell() {
    let (mut maze, middle) = (Maze::new(), Cell::new(1, 1));
    maze.reset_open(3, 3).unwrap();
    Direction::ALL.into_iter().for_each(|side| maze.close_wall(middle, side).unwrap());
    for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let hit = maze.cast_ray(Ray::from_center(middle, dx * Ray::ONE, dy * Ray::ONE)).unwrap();
        assert_eq!((hit.cell, hit.distance), (middle, Ray::ONE / 2));
        assert!(matches!(hit.along, 0 | u16::MAX));
        let outer = Cell::new((1 - dx) as u8, (1 - dy) as u8);
        assert_ne!(maze.cast_ray(Ray::from_center(outer, dx, dy)).unwrap().cell, middle);
    }
}

#[test]
fn extreme_rays_give_a_hit_or_none() {
    let mut maze = Maze::new();
    maze.reset_open(100, 100).unwrap();
    let values = [i32::MIN, -1, 0, 1, 100 * Ray::ONE - 1, 100 * Ray::ONE, i32::MAX];
    let pairs = || values.into_iter().flat_map(|first| values.map(|second| (first, second)));
    for ((x, y), (dx, dy)) in pairs().flat_map(|start| pairs().map(move |way| (start, way))) {
        let is_inside = [x, y].iter().all(|place| (0..100 * Ray::ONE).contains(place));
        assert_eq!(maze.cast_ray(Ray { x, y, dx, dy }).is_some(), is_inside && (dx, dy) != (0, 0));
    }
}

#[test]
fn solid_rock_is_every_tile_that_has_no_floor_beside_it() {
    let rng = &mut SeedRng::new(1);
    for percent_open in [0, 10, 25, 50, 100] {
        let maze = random_walls(12, 9, percent_open, rng);
        let is_floor = |x, y| maze.tile_without_lone_posts(x, y) == Tile::Floor;
        for (x, y) in (0..=255_u8).flat_map(|x| (0..=255_u8).map(move |y| (x, y))) {
            let around = |tile: u8| tile.saturating_sub(1)..=tile.saturating_add(1);
            let expected = match is_floor(x, y) {
                true => Tile::Floor,
                false if around(x).any(|x| around(y).any(|y| is_floor(x, y))) => Tile::Wall,
                false => Tile::Closed,
            };
            assert_eq!(Tile::with_solid_rock(&maze, x, y), expected, "{x},{y}");
        }
    }
}
