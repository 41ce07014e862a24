//! How a body moves.
//!
//! The body shrinks to its centre, and each wall grows by as much. Along each axis, a cell then has
//! a *lane* in its middle, where no wall can be, and a margin at each end:
//!
//! ```text
//! 0         margin          ONE - margin        ONE
//! |  margin   |      lane        |    margin     |
//! ```
//!
//! The centre can only meet something as it leaves a lane: the cell's own wall, or a post if it is
//! in a margin of the other axis. Every other wall ends in that post.

use super::{Body, Touched};
use crate::grid::{Capacity, Cell, Direction};
use crate::sight::Ray;
use crate::storage::{Border, Maze};

const ONE: i32 = Ray::ONE;
/// This is longer than any maze, and it limits the time that a step takes.
const LONGEST_STEP: u32 = 128 * ONE as u32;
/// The axes move in turn, so a step is cut into parts to keep it near a straight line.
const LONGEST_PART: u32 = ONE as u32 / 2;

pub(super) fn slide(
    body: &mut Body,
    maze: &Maze<impl Capacity, impl Border>,
    dx: i32,
    dy: i32,
) -> Touched {
    let width = body.size.clamp(0, ONE) + body.wall_size.clamp(0, ONE);
    // With no margin, a centre on a wall's line would be on neither side of it.
    let margin = ((width + 1) >> 1).clamp(1, ONE / 2);
    let walls = Walls { maze, margin, lone_posts: body.lone_posts };

    let (mut across, mut down) = (dx.unsigned_abs(), dy.unsigned_abs());
    while across.max(down) > LONGEST_STEP {
        (across, down) = (across / 2, down / 2);
    }
    let mut halvings = 0;
    while across.max(down) > LONGEST_PART << halvings {
        halvings += 1;
    }
    let mut x = Motion::new(body.x, dx, Direction::East, across >= 2 * down);
    let mut y = Motion::new(body.y, dy, Direction::South, down >= 2 * across);
    walls.push_out(&mut x, &mut y);

    let (mut is_x_stopped, mut is_y_stopped) = (false, false);
    for _ in 0..1_u32 << halvings {
        x.start_part(across, halvings);
        y.start_part(down, halvings);
        // Each turn ends at the edge of a lane, so the other axis cannot miss a tight opening.
        while x.can_move() || y.can_move() {
            if x.can_move() {
                walls.advance(&mut x, &mut y);
            }
            if y.can_move() {
                walls.advance(&mut y, &mut x);
            }
        }
        is_x_stopped |= x.left > 0;
        is_y_stopped |= y.left > 0;
    }
    (body.x, body.y) = (x.position, y.position);
    Touched {
        north: is_y_stopped && dy < 0,
        east: is_x_stopped && dx > 0,
        south: is_y_stopped && dy > 0,
        west: is_x_stopped && dx < 0,
    }
}

/// The centre's motion along one axis.
struct Motion {
    position: i32,
    heading: Direction,
    /// This is 1 for east and south, and -1 for west and north.
    sign: i32,
    /// It is set until the other axis reaches another lane or cell, which saves reading the walls.
    is_blocked: bool,
    /// Whether it may slip around a corner. The other axis is then too slow to undo the slip.
    may_slip: bool,
    /// The distance that remains of this part of the step.
    left: i32,
    /// What rounding has kept from the parts so far, times their number.
    remainder: u32,
}

impl Motion {
    fn new(position: i32, step: i32, forward: Direction, may_slip: bool) -> Self {
        let (heading, sign) = if step < 0 { (forward.opposite(), -1) } else { (forward, 1) };
        Self { position, heading, sign, is_blocked: false, may_slip, left: 0, remainder: 0 }
    }

    fn start_part(&mut self, step: u32, halvings: u32) {
        let total = self.remainder + step;
        self.left = (total >> halvings) as i32;
        self.remainder = total & ((1 << halvings) - 1);
    }

    fn is_x(&self) -> bool {
        matches!(self.heading, Direction::East | Direction::West)
    }

    fn can_move(&self) -> bool {
        self.left > 0 && !self.is_blocked
    }

    /// The column or the row.
    fn index(&self) -> u8 {
        (self.position >> 16) as u8
    }

    /// What to add to the position to bring it into its cell's lane.
    fn to_lane(&self, margin: i32) -> i32 {
        let offset = self.position & (ONE - 1);
        offset.max(margin).min(ONE - margin) - offset
    }
}

struct Walls<'a, C: Capacity, B: Border> {
    maze: &'a Maze<C, B>,
    margin: i32,
    lone_posts: bool,
}

impl<C: Capacity, B: Border> Walls<'_, C, B> {
    /// Moves along one axis, up to the next edge of a lane.
    fn advance(&self, along: &mut Motion, other: &mut Motion) {
        let (margin, start) = (self.margin, along.position);
        let offset = start & (ONE - 1);
        let depth = if along.sign > 0 { offset } else { ONE - offset };
        let to_edge = if depth < margin {
            margin - depth
        } else if depth < ONE - margin {
            ONE - margin - depth
        } else if self.leave_lane(along, other) {
            ONE + margin - depth
        } else {
            return;
        };
        let distance = along.left.min(to_edge);
        along.position += along.sign * distance;
        along.left -= distance;
        if B::HAS_TUNNELS {
            let cells = if along.is_x() { self.maze.width() } else { self.maze.height() };
            let lap = i32::from(cells) * ONE;
            if !(0..lap).contains(&along.position) {
                along.position -= along.sign * lap;
            }
        }
        if distance == to_edge || along.position >> 16 != start >> 16 {
            other.is_blocked = false;
        }
    }

    /// Whether the way out of the lane is free, as it always is for a centre that has already
    /// left. If it is not, this slips or blocks the motion.
    fn leave_lane(&self, along: &mut Motion, other: &mut Motion) -> bool {
        let is_x = along.is_x();
        let cell = |own, other| if is_x { Cell::new(own, other) } else { Cell::new(other, own) };
        if !self.maze.is_open(cell(along.index(), other.index()), along.heading) {
            along.is_blocked = true;
            return false;
        }
        let to_lane = other.to_lane(self.margin);
        let post =
            cell(along.index() + u8::from(along.sign > 0), other.index() + u8::from(to_lane < 0));
        if to_lane == 0 || !self.is_solid(post) {
            return true;
        }
        if along.may_slip {
            let slip = to_lane.min(along.left).max(-along.left);
            other.position += slip;
            along.left -= slip.abs();
        } else {
            along.is_blocked = true;
        }
        false
    }

    /// Puts the centre in the maze and clear of every wall and post. It keeps its cell, if it is in
    /// one.
    fn push_out(&self, x: &mut Motion, y: &mut Motion) {
        let margin = self.margin;
        let inside = |position: i32, cells: u8| position.min(i32::from(cells) * ONE - 1).max(0);
        x.position = inside(x.position, self.maze.width());
        y.position = inside(y.position, self.maze.height());

        let cell = Cell::new(x.index(), y.index());
        let open = self.maze.ways(cell);
        let (right, down) = (x.to_lane(margin), y.to_lane(margin));
        let post = Cell::new(cell.x + u8::from(right < 0), cell.y + u8::from(down < 0));
        let mut moves_x = !open.contains(if right < 0 { Direction::East } else { Direction::West });
        let mut moves_y =
            !open.contains(if down < 0 { Direction::South } else { Direction::North });
        if right != 0 && down != 0 && !moves_x && !moves_y && self.is_solid(post) {
            moves_x = right.abs() <= down.abs();
            moves_y = !moves_x;
        }
        x.position += if moves_x { right } else { 0 };
        y.position += if moves_y { down } else { 0 };
    }

    /// Whether the post at the top left corner of a cell is in the way.
    fn is_solid(&self, post: Cell) -> bool {
        self.lone_posts || !self.maze.is_lone_post(post)
    }
}
