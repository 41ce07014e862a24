//! Reading, changing, loading and walking a maze.

use mazegen::Direction::{East, North, South, West};
use mazegen::{
    Cell, CellSet, Direction, Maze, Player, Scratch, SeedRng, Settings, SizeError, Tile, WallFault,
};

use crate::support::{below, maze_of, random_walls};

#[test]
fn the_storage_has_its_documented_size() {
    assert_eq!(size_of::<Maze>(), 2634);
    assert!(size_of::<Scratch>() <= 3300);
}

#[test]
fn directions_have_names() {
    assert_eq!(Direction::ALL.map(|side| side.to_string()), ["north", "east", "south", "west"]);
}

#[test]
fn outside_the_maze_all_is_wall() {
    let mut maze = random_walls(100, 100, 100, &mut SeedRng::new(0));
    maze.generate(Settings::new(3, 2), 0, &mut Scratch::new()).unwrap();
    for maze in [maze, Maze::new()] {
        for cell in (0..=255).flat_map(|y| (0..=255).map(move |x| Cell::new(x, y))) {
            if cell.x >= maze.width() || cell.y >= maze.height() {
                assert!(!maze.contains(cell) && !maze.is_corridor(cell));
                assert_eq!((maze.walls(cell), maze.step(cell, West)), (15, None));
            }
            if cell.x >= maze.tile_width() || cell.y >= maze.tile_height() {
                assert_eq!(maze.tile(cell.x, cell.y), Tile::Wall);
            }
        }
    }
}

#[test]
fn an_inner_wall_changes_for_both_cells() {
    for side in Direction::ALL {
        let mut maze = maze_of("fff fff fff");
        let (middle, other) = (Cell::new(1, 1), Cell::new(1, 1).neighbor(side));
        maze.open_wall(middle, side).unwrap();
        assert_eq!(maze.step(other, side.opposite()), Some(middle));
        assert_eq!(maze.walls(middle), 15 - side.bit());
        assert_eq!(maze.cells().filter(|&cell| maze.is_corridor(cell)).count(), 2);
        for _ in 0..2 {
            maze.close_wall(other, side.opposite()).unwrap();
            assert_eq!(maze.to_string(), "fff\nfff\nfff\n");
        }
    }
}

#[test]
fn the_border_cannot_change() {
    let mut maze = maze_of("d7");
    for (x, side) in [(0, North), (0, West), (0, South), (1, East), (2, West), (255, East)] {
        assert!(maze.open_wall(Cell::new(x, 0), side).is_err());
        assert!(maze.close_wall(Cell::new(x, 0), side).is_err());
    }
    assert_eq!(maze.reset(0, 5), Err(SizeError::Width));
    assert_eq!(maze.load(5, 101, |_| 0, |_| ()), Err(SizeError::Height));
    assert_eq!(format!("{maze:?}"), "Maze 2x1\nd7\n");
}

#[test]
fn equality_is_by_size_and_walls() {
    let mut reused = random_walls(100, 100, 50, &mut SeedRng::new(0));
    reused.reset(2, 1).unwrap();
    assert_eq!(reused, maze_of("ff"));
    assert_ne!(reused, maze_of("d7"));
    assert_ne!(reused, maze_of("fff"));
}

#[test]
fn loading_reports_each_fault_and_stores_a_wall() {
    let rows = [[0x0, 0x3], [0xd, 0x7]];
    let (mut maze, mut faults) = (Maze::new(), Vec::new());
    maze.load(
        2,
        2,
        |cell| rows[usize::from(cell.y)][usize::from(cell.x)],
        |fault| faults.push(fault),
    )
    .unwrap();
    let (left, right) = (Cell::new(0, 0), Cell::new(1, 0));
    use WallFault::{Disagreement, OpenBorder};
    assert_eq!(
        faults,
        [
            OpenBorder(left, North),
            Disagreement(left, South),
            OpenBorder(left, West),
            Disagreement(right, South)
        ]
    );
    assert_eq!(maze.to_string(), "d7\nd7\n");
}

#[test]
fn a_written_maze_loads_back() {
    let mut rng = SeedRng::new(4);
    for side in [1, 7, 8, 9, 100] {
        let maze = random_walls(side, 101 - side, 50, &mut rng);
        assert_eq!(maze_of(&maze.to_string()), maze);
    }
}

#[test]
fn the_tile_map_has_a_tile_for_each_cell_wall_and_corner() {
    let maze = maze_of("93f c47");
    let symbol = |x, y| match maze.tile(x, y) {
        Tile::Floor => ' ',
        Tile::Wall => '#',
        Tile::Closed => 'x',
    };
    let rows: Vec<String> = (0..maze.tile_height())
        .map(|y| (0..maze.tile_width()).map(|x| symbol(x, y)).collect())
        .collect();
    assert_eq!(rows, ["#######", "#   #x#", "# # ###", "#     #", "#######"]);

    let mut wide = Maze::new();
    wide.reset(100, 7).unwrap();
    assert_eq!((wide.tile_width(), wide.tile_height()), (201, 15));
}

#[test]
fn a_player_counts_steps_and_stops_at_the_exit() {
    let maze = maze_of("913 c46");
    let mut player = Player::new(Cell::new(0, 0), Cell::new(1, 1));
    let moves = [North, East, East, East, West].map(|side| player.walk(&maze, side));
    assert_eq!(moves, [false, true, true, false, true]);
    assert_eq!((player.cell(), player.steps(), player.has_arrived()), (Cell::new(1, 0), 3, false));
    assert!(player.walk(&maze, South) && player.has_arrived());
    assert!(!player.walk(&maze, West));
    assert_eq!(player.steps(), 4);
}

#[test]
fn a_tile_map_is_open_exactly_between_floor_tiles() {
    let (mut maze, rng) = (Maze::new(), &mut SeedRng::new(1));
    for (width, height) in [(1, 1), (1, 9), (100, 100), (8, 3), (33, 1)] {
        let (mut asked, mut floor) = (Vec::new(), CellSet::new());
        let is_wall = |tile| {
            asked.push(tile);
            below(rng, 3) == 0 || !floor.insert(tile)
        };
        maze.load_tiles(width, height, is_wall).unwrap();
        assert!(maze.cells().eq(asked));
        for (tile, side) in maze.cells().flat_map(|tile| Direction::ALL.map(|side| (tile, side))) {
            let joins_floor = floor.contains(tile) && floor.contains(tile.neighbor(side));
            assert_eq!(maze.is_open(tile, side), joins_floor, "{tile} {side}");
        }
    }
    let before = maze.clone();
    assert_eq!(maze.load_tiles(101, 1, |_| false), Err(SizeError::Width));
    assert_eq!(maze, before);
}
