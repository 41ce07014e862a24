//! The maze as a tile map.

use crate::grid::{Capacity, Cell, Direction, Spot};
use crate::storage::{Maze, Tunnels};

/// What stands at one position of the tile map; see [`Maze::tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Tile {
    /// A corridor, or the passage between two.
    Floor,
    /// A wall, or the corner between four cells.
    Wall,
    /// A cell with four walls: part of the pattern, rock, or not carved yet.
    Closed,
}

impl Tile {
    /// Like [`Maze::tile_without_lone_posts`], but rock is solid: each tile that touches no
    /// corridor is [`Closed`](Self::Closed), also outside the map. A [`Wall`](Self::Wall) is then
    /// always next to floor, at a side or at a corner.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Tile};
    ///
    /// let mut maze = Maze::new();
    /// maze.reset(4, 1)?;
    /// maze.open_wall(Cell::new(0, 0), Direction::East)?;
    ///
    /// let row: Vec<Tile> = (0..9).map(|x| Tile::with_solid_rock(&maze, x, 1)).collect();
    /// use Tile::{Closed, Floor, Wall};
    /// assert_eq!(row, [Wall, Floor, Floor, Floor, Wall, Closed, Closed, Closed, Closed]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_solid_rock(maze: &Maze<impl Capacity>, x: u8, y: u8) -> Self {
        let touching = |tile: u8| tile.saturating_sub(1) / 2..tile / 2 + 1;
        let has_corridor = |y| touching(x).any(|x| maze.is_corridor(Cell::new(x, y)));
        if touching(y).any(has_corridor) {
            maze.tile_without_lone_posts(x, y)
        } else {
            Self::Closed
        }
    }

    /// Tiles `2 * x` and `2 * x + 1` of a row of tiles, from one read of the walls. In an even row,
    /// they are a cell's top left post and its north side. In an odd row, they are its west side
    /// and the cell itself.
    #[inline(always)]
    pub(crate) fn pair(maze: &Maze<impl Capacity>, x: u8, row: u8) -> (Self, Self) {
        let cell = Cell::new(x, row / 2);
        if !maze.contains(cell) {
            return (Self::Wall, Self::Wall);
        }
        let sides = maze.passages.at(Spot::of(cell));
        let across = |side| if sides.contains(side) { Self::Floor } else { Self::Wall };
        if row.is_multiple_of(2) {
            (Self::Wall, across(Direction::North))
        } else {
            (across(Direction::West), if sides.is_empty() { Self::Closed } else { Self::Floor })
        }
    }

    /// The tile at `x,y`. The ends of open tunnels are floor. If `lone_posts` is `false`, so is
    /// each post that touches no wall.
    pub(crate) fn at(
        maze: &Maze<impl Capacity>,
        tunnels: &Tunnels,
        lone_posts: bool,
        x: u8,
        y: u8,
    ) -> Self {
        let is_on_edge = |tile: u8, cells: u8| tile == 0 || tile == 2 * cells;
        let is_tunnel = |end, side| tunnels.through(maze, end, side).is_some();
        let is_floor = match (x % 2, y % 2) {
            (0, 0) => !lone_posts && maze.is_lone_post(Cell::new(x / 2, y / 2)),
            (0, _) => {
                is_on_edge(x, maze.width()) && is_tunnel(Cell::new(0, y / 2), Direction::West)
            }
            (_, 0) => {
                is_on_edge(y, maze.height()) && is_tunnel(Cell::new(x / 2, 0), Direction::North)
            }
            _ => false,
        };
        if is_floor { Self::Floor } else { maze.tile(x, y) }
    }
}
