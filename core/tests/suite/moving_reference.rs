//! The plainest way to move a body, as the reference for the fast one. It keeps each wall and post
//! as a rectangle, and moves by one unit at a time.

use mazegen::{Body, Maze, Ray, Tile, Touched};

const ONE: i64 = Ray::ONE as i64;

type Xy = [i64; 2];

/// The places where a body's centre may not be: those strictly between the two corners.
#[derive(Clone, Copy)]
struct Obstacle(Xy, Xy);

pub struct Reference {
    obstacles: Vec<Obstacle>,
    /// Half a body and half a wall.
    reach: i64,
}

impl Reference {
    pub fn new(maze: &Maze, body: &Body) -> Self {
        let width = i64::from(body.size.max(0)) + i64::from(body.wall_size.max(0));
        let reach = ((width + 1) / 2).clamp(1, ONE / 2);
        let mut obstacles = Vec::new();
        for y in 0..maze.tile_height() {
            for x in 0..maze.tile_width() {
                let tile = if body.lone_posts {
                    maze.tile(x, y)
                } else {
                    maze.tile_without_lone_posts(x, y)
                };
                if tile == Tile::Wall {
                    let first = [x, y].map(|tile| i64::from(tile / 2) * ONE - reach);
                    let last = [x, y].map(|tile| i64::from(tile.div_ceil(2)) * ONE + reach);
                    obstacles.push(Obstacle(first, last));
                }
            }
        }
        Self { obstacles, reach }
    }

    pub fn is_clear(&self, body: &Body) -> bool {
        self.is_free([body.x.into(), body.y.into()])
    }

    fn is_free(&self, at: Xy) -> bool {
        let covers = |Obstacle(a, b): &Obstacle| (0..2).all(|i| a[i] < at[i] && at[i] < b[i]);
        !self.obstacles.iter().any(covers)
    }

    /// Leaves out the obstacles that one part of a step cannot reach, which only saves time.
    fn around(&self, at: Xy) -> Self {
        let is_near =
            |Obstacle(a, b): &Obstacle| (0..2).all(|i| a[i] - ONE < at[i] && at[i] < b[i] + ONE);
        Self { obstacles: self.obstacles.iter().copied().filter(is_near).collect(), ..*self }
    }

    /// The body must start clear, and the step must be at most 128 cells.
    pub fn slide(&self, body: &mut Body, dx: i32, dy: i32) -> Touched {
        let (mut at, step) = ([body.x, body.y].map(i64::from), [dx, dy].map(i64::from));
        let mut parts = 1;
        while step.iter().any(|length| length.abs() > parts * ONE / 2) {
            parts *= 2;
        }
        let mut is_stopped = [false; 2];
        for part in 0..parts {
            let near = self.around(at);
            let mut left = step.map(|all| (all * (part + 1) / parts - all * part / parts).abs());
            loop {
                let before = left;
                (0..2).for_each(|axis| near.take_turn(&mut at, axis, step, &mut left[axis]));
                if left == before {
                    break;
                }
            }
            (0..2).for_each(|axis| is_stopped[axis] |= left[axis] > 0);
        }
        [body.x, body.y] = at.map(|position| position as i32);
        let [x, y] = is_stopped;
        Touched { north: y && dy < 0, east: x && dx > 0, south: y && dy > 0, west: x && dx < 0 }
    }

    /// A turn is either a slip, or a move until the body is level with the face of any wall.
    fn take_turn(&self, at: &mut Xy, axis: usize, step: Xy, left: &mut i64) {
        let other = 1 - axis;
        let ahead = |mut at: Xy| {
            at[axis] += step[axis].signum();
            at
        };
        if self.is_free(ahead(*at)) {
            while *left > 0 && self.is_free(ahead(*at)) {
                (*at, *left) = (ahead(*at), *left - 1);
                if [self.reach, ONE - self.reach].contains(&(at[axis] % ONE)) {
                    break;
                }
            }
            return;
        }
        let mut centered = *at;
        centered[other] = at[other] / ONE * ONE + ONE / 2;
        if step[axis].abs() >= 2 * step[other].abs() && self.is_free(ahead(centered)) {
            while *left > 0 && !self.is_free(ahead(*at)) {
                at[other] += (centered[other] - at[other]).signum();
                *left -= 1;
                assert!(self.is_free(*at));
            }
        }
    }
}
