//! Following a ray to the first wall, in fixed point.

use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, Maze};

/// A point and a direction, in fixed point: a cell is [`Ray::ONE`] across. `0, 0` is the maze's top
/// left corner, and `y` grows southward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ray {
    /// The start's distance from the west border.
    pub x: i32,
    /// The start's distance from the north border.
    pub y: i32,
    /// The eastward part of the direction.
    pub dx: i32,
    /// The southward part of the direction.
    pub dy: i32,
}

impl Ray {
    /// One cell. There are 16 bits after the point.
    pub const ONE: i32 = 1 << 16;

    /// A ray from the centre of a cell.
    pub const fn from_center(cell: Cell, dx: i32, dy: i32) -> Self {
        let (x, y) = (cell.x as i32 * Self::ONE, cell.y as i32 * Self::ONE);
        Self { x: x + Self::ONE / 2, y: y + Self::ONE / 2, dx, dy }
    }
}

/// Where a [`Ray`] meets a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Hit {
    /// The last cell that the ray is in.
    pub cell: Cell,
    /// The side of that cell where the wall is.
    pub side: Direction,
    /// The distance from the ray's start to the wall, divided by the length of `dx, dy`, in fixed
    /// point. It is rounded down, and stops at `i32::MAX`.
    ///
    /// If `dx, dy` is [`Ray::ONE`] long, this is the distance in cells. For a first-person view,
    /// make it the camera's direction, of that length, plus a sideways offset for each column of
    /// pixels. This is then the depth in front of the camera, so straight walls do not look curved.
    pub distance: i32,
    /// How far along the wall, from 0 at its left end to 65,535 at its right, for someone who
    /// faces it. It picks the column of a texture.
    pub along: u16,
}

impl<C: Capacity, B: Border> Maze<C, B> {
    /// The first wall that a ray meets. It never slips between two walls that meet. `None` if it
    /// starts outside the maze, has no direction, or crosses 256 rows or columns, by way of
    /// tunnels, and meets no wall.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Ray};
    ///
    /// let mut maze = Maze::new();
    /// maze.reset_open(3, 1)?;
    /// let hit = maze.cast_ray(Ray::from_center(Cell::new(0, 0), Ray::ONE, 0)).ok_or("outside")?;
    /// assert_eq!((hit.cell, hit.side), (Cell::new(2, 0), Direction::East));
    /// assert_eq!((hit.distance, hit.along), (5 * Ray::ONE / 2, 0x8000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cast_ray(&self, ray: Ray) -> Option<Hit> {
        let start = Cell::new((ray.x >> 16).try_into().ok()?, (ray.y >> 16).try_into().ok()?);
        let mut cell = Some(start).filter(|&start| self.contains(start))?;
        let mut across = Motion::new(ray.x, ray.dx, Direction::East);
        let mut down = Motion::new(ray.y, ray.dy, Direction::South);
        // The ray next crosses a line on the axis whose `gap / speed` is smaller. `lead` compares
        // the two with no division: it is positive if the line between columns comes first.
        let mut lead = down.gap * across.speed - across.gap * down.speed;
        loop {
            let is_across = lead >= 0 && across.speed > 0;
            let (crossing, other) =
                if is_across { (&mut across, &down) } else { (&mut down, &across) };
            let Some(next) = self.step(cell, crossing.side) else {
                return hit(cell, crossing, other);
            };
            if B::HAS_TUNNELS && crossing.gap > 256 * ONE {
                return None;
            }
            cell = next;
            crossing.gap += ONE;
            lead += if is_across { -ONE * other.speed } else { ONE * other.speed };
        }
    }
}

const ONE: i64 = Ray::ONE as i64;

/// A ray's motion along one axis.
struct Motion {
    /// The side by which it leaves each cell.
    side: Direction,
    speed: i64,
    /// From the ray's start to the next line between cells.
    gap: i64,
}

impl Motion {
    fn new(position: i32, speed: i32, positive_side: Direction) -> Self {
        let within_cell = i64::from(position) & (ONE - 1);
        if speed < 0 {
            Self { side: positive_side.opposite(), speed: -i64::from(speed), gap: within_cell }
        } else {
            Self { side: positive_side, speed: speed.into(), gap: ONE - within_cell }
        }
    }
}

/// `None` if the ray has no direction.
fn hit(cell: Cell, crossing: &Motion, other: &Motion) -> Option<Hit> {
    // Unsigned division takes less flash, and nothing here is negative.
    let scaled_gap =
        |factor: i64| ((crossing.gap * factor) as u64).checked_div(crossing.speed as u64);
    let distance = scaled_gap(ONE)?.try_into().unwrap_or(i32::MAX);
    // From the hit to the end of the wall that the ray is moving toward.
    let to_end = other.gap - scaled_gap(other.speed)? as i64;
    let along = if other.side == crossing.side.left() { to_end } else { ONE - to_end };
    Some(Hit { cell, side: crossing.side, distance, along: along.try_into().unwrap_or(u16::MAX) })
}
