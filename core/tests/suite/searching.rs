//! Paths and distances are right in any maze at all.

use mazegen::{Cell, Direction, Maze, Scratch, SeedRng, SolveError};

use crate::support::{below, cell, grid_of, maze_of, random_walls};

fn assert_distances_are_right(maze: &Maze, target: Cell) {
    let grid = grid_of(maze);
    let expected = grid.distances((target.x.into(), target.y.into()));
    let expected = |cell: Cell| expected[usize::from(cell.y)][usize::from(cell.x)];
    let mut scratch = Scratch::new();
    let distances = maze.distances_to(target, &mut scratch).unwrap();
    for cell in maze.cells() {
        assert_eq!(distances.reaches(cell), expected(cell).is_some());
        assert_eq!(distances.distance(cell).map(usize::from), expected(cell), "{cell}");
        let is_nearer = |&side: &Direction| {
            maze.step(cell, side).is_some_and(|next| expected(next) < expected(cell))
        };
        assert_eq!(distances.next_step(cell), Direction::ALL.into_iter().find(is_nearer));
    }
    assert_eq!(expected(distances.farthest()), maze.cells().filter_map(expected).max());
}

#[test]
fn in_random_walls() {
    let (mut rng, mut scratch) = (SeedRng::new(2), Scratch::new());
    let (mut solved, mut cut_off) = (0, 0);
    for round in 0..400 {
        let [width, height] =
            [(); 2].map(|()| 1 + below(&mut rng, if round % 40 == 0 { 100 } else { 20 }));
        let maze = random_walls(width as u8, height as u8, 45 + round % 56, &mut rng);
        let [entry, exit] = [(); 2].map(|()| (below(&mut rng, width), below(&mut rng, height)));
        if maze.is_corridor(cell(entry)) && maze.is_corridor(cell(exit)) {
            let path =
                maze.solve(cell(entry), cell(exit), &mut scratch).map(|path| path.to_string());
            assert_eq!(
                path,
                grid_of(&maze).first_shortest_path(entry, exit).ok_or(SolveError::Unreachable)
            );
            *(if path.is_ok() { &mut solved } else { &mut cut_off }) += 1;
            assert_distances_are_right(&maze, cell(exit));
        }
    }
    assert!(solved > 100 && cut_off > 5, "{solved} {cut_off}");
}

/// Draws an H whose four tips each carry a smaller H, so that all leaves are equally far away.
fn carve_h_tree(maze: &mut Maze, from: Cell, arm: u8, sides: [Direction; 2]) {
    for side in sides {
        let mut at = from;
        for _ in 0..arm {
            maze.open_wall(at, side).unwrap();
            at = at.neighbor(side);
        }
        match side {
            Direction::East | Direction::West => {
                carve_h_tree(maze, at, arm, [Direction::North, Direction::South])
            }
            _ if arm > 1 => carve_h_tree(maze, at, arm / 2, [Direction::East, Direction::West]),
            _ => {}
        }
    }
}

#[test]
fn in_a_tree_whose_frontier_is_four_times_the_queue() {
    let mut maze = Maze::new();
    maze.reset(63, 63).unwrap();
    let root = maze.center();
    carve_h_tree(&mut maze, root, 16, [Direction::East, Direction::West]);
    let grid = grid_of(&maze);
    assert_eq!(
        grid.distances((31, 31)).iter().flatten().filter(|&&distance| distance == Some(62)).count(),
        1024
    );

    assert_distances_are_right(&maze, root);
    for entry in [(0, 0), (62, 62), (30, 32)] {
        let path = maze.solve(cell(entry), root, &mut Scratch::new()).unwrap().to_string();
        assert_eq!(Some(path), grid.first_shortest_path(entry, (31, 31)));
    }
}

#[test]
fn a_path_knows_its_length_its_cells_and_its_letters() {
    let (maze, mut scratch) = (maze_of("913 c46"), Scratch::new());
    let mut path = maze.solve(Cell::new(0, 0), Cell::new(2, 1), &mut scratch).unwrap();
    assert_eq!((path.len(), path.to_string()), (3, "EES".to_owned()));
    assert!(path.clone().cells().eq([(0, 0), (1, 0), (2, 0), (2, 1)].map(cell)));
    path.next();
    assert_eq!(path.len(), 2);
    assert_eq!(format!("{path:?}"), "Path from 1,0: ES");
    let buffer = &mut [Direction::North; 3];
    assert_eq!(path.copy_to(buffer), Some(&[Direction::East, Direction::South][..]));
    assert_eq!(path.copy_to(&mut buffer[..1]), None);

    let mut stay = maze.solve(Cell::new(1, 1), Cell::new(1, 1), &mut scratch).unwrap();
    assert_eq!((stay.len(), stay.next()), (0, None));
}

#[test]
fn impossible_searches_name_their_cause() {
    let (maze, mut scratch) = (maze_of("d7f d57"), Scratch::new());
    let (start, closed, outside) = (Cell::new(0, 0), Cell::new(2, 0), Cell::new(255, 255));
    let mut solve = |entry, exit| maze.solve(entry, exit, &mut scratch).err();
    assert_eq!(solve(outside, start), Some(SolveError::Outside(outside)));
    assert_eq!(solve(start, outside), Some(SolveError::Outside(outside)));
    assert_eq!(solve(closed, start), Some(SolveError::Closed(closed)));
    assert_eq!(solve(start, closed), Some(SolveError::Closed(closed)));
    assert_eq!(solve(start, Cell::new(0, 1)), Some(SolveError::Unreachable));

    let distances = maze.distances_to(start, &mut scratch).unwrap();
    // Column 104 would be column 0 of the next row, if it were taken for a cell.
    for cell in [outside, closed, Cell::new(104, 0)] {
        assert_eq!((distances.next_step(cell), distances.distance(cell)), (None, None));
    }
}
