//! Adding loops to a level and placing things in it, judged by the oracle's plain searches.

use mazegen::{Cell, CellSet, Direction, Dungeon, FnRng, Maze, Room, Scratch, SeedRng};

use crate::support::{Workshop, below, grid_of, random_walls};

fn distance(maze: &Maze, from: Cell, to: Cell) -> Option<usize> {
    grid_of(maze).distances((from.x.into(), from.y.into()))[usize::from(to.y)][usize::from(to.x)]
}

/// Each inner wall that stands, and the cells of the loop that opening it would make.
fn loops_on_offer(maze: &Maze) -> Vec<((Cell, Direction), usize)> {
    (maze.cells())
        .flat_map(|cell| [(cell, Direction::East), (cell, Direction::South)])
        .filter(|&(cell, side)| maze.contains(cell.neighbor(side)) && !maze.is_open(cell, side))
        .filter_map(|(cell, side)| {
            Some(((cell, side), distance(maze, cell, cell.neighbor(side))? + 1))
        })
        .collect()
}

#[test]
fn each_loop_opens_one_wall_with_a_long_way_around_until_none_is_left() {
    let (mut scratch, mut total) = (Scratch::new(), 0);
    for seed in 0..200 {
        let rng = &mut SeedRng::new(seed);
        let (width, height) = (1 + below(rng, 9) as u8, 1 + below(rng, 7) as u8);
        let mut maze = random_walls(width, height, 45 + below(rng, 25), rng);
        let min_cells = below(rng, 12);
        let mut at_once = maze.clone();
        let count = at_once.add_loops(255, min_cells as u16, rng.clone(), &mut scratch);

        for _ in 0..count {
            let mut before = maze.clone();
            assert_eq!(maze.add_loops(1, min_cells as u16, &mut *rng, &mut scratch), 1);
            let is_opened = |&((cell, side), _): &_| maze.is_open(cell, side);
            let ((cell, side), cells) =
                loops_on_offer(&before).into_iter().find(is_opened).unwrap();
            before.open_wall(cell, side).unwrap();
            assert!(cells >= min_cells && before == maze, "{seed}");
        }
        assert_eq!(maze, at_once);
        assert!(loops_on_offer(&maze).iter().all(|&(_, cells)| cells < min_cells), "{seed}");
        total += usize::from(count);
    }
    assert!(total > 300, "{total}");
    assert_eq!(Maze::new().add_loops(9, 0, SeedRng::new(0), &mut scratch), 0);
}

#[test]
fn a_dungeon_gets_its_loops_and_its_lock_still_holds() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for seed in 0..1000 {
        let (rng, mut rooms) = (&mut SeedRng::new(seed), [Room::EMPTY; 6]);
        maze.generate_dungeon_with(Dungeon::new(31, 15, 6), &mut *rng, &mut rooms, &mut scratch)
            .unwrap();
        maze.fill_dead_ends([0, 30, 60][seed as usize % 3], &mut *rng, |_| false);
        let (start, goal) = (rooms[0].center(), rooms[5].center());
        let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch).unwrap();
        assert_eq!(maze.add_loops(4, 12, rng, &mut scratch), 4, "{seed}");
        assert!(
            distance(&maze, start, goal).is_none() && distance(&maze, start, lock.key).is_some()
        );
        maze.open_wall(lock.cell, lock.side).unwrap();
        assert!(distance(&maze, start, goal).is_some());
    }
}

#[test]
fn every_free_corridor_gets_an_equal_share_of_the_random_words() {
    let maze = random_walls(9, 7, 25, &mut SeedRng::new(1));
    let is_free = |cell: Cell| cell.x != cell.y;
    let free: Vec<Cell> =
        maze.cells().filter(|&cell| maze.walls(cell) != 15 && is_free(cell)).collect();
    assert!((20..50).contains(&free.len()));
    let share = (1 << 32) / free.len() as u64;
    for (first_word, &cell) in (0..).step_by(share as usize).zip(&free) {
        // The shares are rounded, by less than one word for each cell.
        for word in [first_word + 50, first_word + share - 1] {
            assert_eq!(maze.random_corridor(FnRng::new(|| word as u32), is_free), Some(cell));
        }
    }
    assert_eq!(maze.random_corridor(SeedRng::new(0), |_| false), None);
    assert_eq!(Maze::new().random_corridor(SeedRng::new(0), |_| true), None);
}
