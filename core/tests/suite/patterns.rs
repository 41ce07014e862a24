//! Any shape is either carved around or refused for a true reason.

use std::collections::HashSet;
use std::mem::discriminant;

use mazegen::{
    Cell, Direction, GenerateError, Kind, Maze, Pattern, PatternCanvas, Scratch, SeedRng, Settings,
};

use crate::oracle::{Grid, Xy};
use crate::support::{ALGORITHMS, KINDS, Workshop, below, cell, grid_of, random_walls};

/// The grid with no walls but the pattern's.
fn bare_grid(size: Cell, closed: &HashSet<Xy>) -> Grid {
    let mut maze = random_walls(size.x, size.y, 100, &mut SeedRng::new(0));
    for (&at, side) in closed.iter().flat_map(|at| Direction::ALL.map(|side| (at, side))) {
        _ = maze.close_wall(cell(at), side);
    }
    grid_of(&maze)
}

fn region_size(grid: &Grid, start: Xy) -> usize {
    grid.distances(start).iter().flatten().flatten().count()
}

fn assert_is_true(error: GenerateError, kind: Kind, size: Cell, closed: &HashSet<Xy>) {
    let grid = bare_grid(size, closed);
    let free: Vec<Xy> = grid.all().filter(|at| !closed.contains(at)).collect();
    let xy = |cell: Cell| (usize::from(cell.x), usize::from(cell.y));
    let is_true = match (error, kind) {
        (GenerateError::TooFewCorridors, _) => free.len() < 2,
        (GenerateError::CutOff(lost), _) => {
            let (own, distances) = (region_size(&grid, xy(lost)), grid.distances(xy(lost)));
            free.contains(&xy(lost))
                && free
                    .iter()
                    .any(|&(x, y)| distances[y][x].is_none() && region_size(&grid, (x, y)) >= own)
        }
        (GenerateError::CornerClosed(at), Kind::PacMan) => {
            closed.contains(&xy(at))
                && [0, size.x - 1].contains(&at.x)
                && [0, size.y - 1].contains(&at.y)
        }
        (GenerateError::CenterClosed(at), Kind::PacMan) => {
            closed.contains(&xy(at)) && at == Cell::new(size.x / 2, size.y / 2)
        }
        (GenerateError::NoRoomForLoops, Kind::PacMan) => grid.loops_around(free[0]) < 2,
        (GenerateError::TooSmallForBoard, Kind::PacMan) => (size.x - 1) * (size.y - 1) < 2,
        _ => false,
    };
    assert!(is_true, "{error:?} {kind:?} {size} {closed:?}");
}

#[test]
fn a_random_pattern_gives_a_valid_maze_or_a_true_error() {
    let (mut shop, mut rng) = (Workshop::default(), SeedRng::new(3));
    let (mut carved, mut errors) = (0, HashSet::new());
    for (round, algorithm) in (0..12_000).zip(ALGORITHMS.iter().cycle()) {
        let size = [(); 2].map(|()| 1 + below(&mut rng, 11));
        let [width, height] = size.map(|side| 1 + below(&mut rng, side));
        let (left, top) =
            (below(&mut rng, size[0] - width + 1), below(&mut rng, size[1] - height + 1));
        let (size, kind) = (cell(size.into()), KINDS[round / ALGORITHMS.len() % KINDS.len()]);

        let (mut buffer, mut closed) = ([0xff; 32], HashSet::new());
        let mut canvas = PatternCanvas::new(width as u8, height as u8, &mut buffer).unwrap();
        for _ in 0..below(&mut rng, width * height / 2 + 2) {
            let (x, y) = (below(&mut rng, width), below(&mut rng, height));
            canvas.set_closed(cell((x, y)), true);
            closed.insert((left + x, top + y));
        }
        let pattern = canvas.pattern().at(cell((left, top)));
        match shop.generate(
            Settings::new(size.x, size.y).with_kind(kind).with_pattern(pattern),
            algorithm,
            &mut rng,
        ) {
            Ok(()) => {
                assert_eq!(
                    shop.judge(kind, &|at| closed.contains(&at), &mut rng),
                    Ok(()),
                    "{algorithm} {:?}",
                    shop.maze
                );
                assert!(pattern.matches(&shop.maze));
                carved += 1;
            }
            Err(error) => {
                assert_is_true(error, kind, size, &closed);
                errors.insert(discriminant(&error));
            }
        }
    }
    assert!(carved > 5000, "{carved}");
    assert_eq!(errors.len(), 6);
}

#[test]
fn closing_what_is_cut_off_keeps_the_largest_region() {
    let (mut shop, mut rng) = (Workshop::default(), SeedRng::new(5));
    for &algorithm in ALGORITHMS {
        let mut buffer = [0; Pattern::buffer_len(100, 100)];
        let mut canvas = PatternCanvas::new(100, 100, &mut buffer).unwrap();
        let closed: HashSet<Xy> =
            (0..3500).map(|_| (below(&mut rng, 100), below(&mut rng, 100))).collect();
        closed.iter().for_each(|&at| canvas.set_closed(cell(at), true));
        let grid = bare_grid(Cell::new(100, 100), &closed);
        let largest = grid.distances(grid.all().find(|&at| region_size(&grid, at) > 5000).unwrap());

        canvas.close_cut_off(&mut shop.scratch).unwrap();
        shop.generate(Settings::new(100, 100).with_pattern(canvas.pattern()), algorithm, &mut rng)
            .unwrap();
        assert_eq!(shop.judge(Kind::Perfect, &|(x, y)| largest[y][x].is_none(), &mut rng), Ok(()));
    }
}

#[test]
fn of_two_equal_regions_the_later_one_is_cut_off() {
    let divider = Pattern::new(1, 2, &[0x80; 2]).unwrap();
    assert_eq!(
        Settings::new(5, 2).with_pattern(divider).check(&mut Scratch::new()),
        Err(GenerateError::CutOff(Cell::new(3, 0)))
    );
}

#[test]
fn a_pattern_is_centred_rounding_down() {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    // The bits beyond its width and its height do not count.
    let block = Pattern::new(2, 3, &[0xff; 4]).unwrap();
    maze.generate(Settings::new(7, 6).with_pattern(block), 0, &mut scratch).unwrap();
    let closed: Vec<Cell> = maze.cells().filter(|&cell| !maze.is_corridor(cell)).collect();
    assert_eq!((closed.len(), closed[0]), (6, Cell::new(2, 2)));
    assert_eq!((block.width(), block.height()), (2, 3));
    assert!(block.matches(&maze) && !block.at(Cell::new(1, 1)).matches(&maze));

    maze.generate(Settings::new(20, 15).with_pattern(Pattern::FORTY_TWO), 0, &mut scratch).unwrap();
    let closed: Vec<Cell> = maze.cells().filter(|&cell| !maze.is_corridor(cell)).collect();
    assert_eq!((closed.len(), closed[0]), (18, Cell::new(7, 5)));
}

#[test]
fn a_buffer_that_is_too_short_makes_no_pattern() {
    assert!(Pattern::new(9, 2, &[0; 3]).is_none() && Pattern::new(9, 2, &[0; 4]).is_some());
    assert!(PatternCanvas::new(9, 2, &mut [0; 3]).is_none());
    assert!(PatternCanvas::new(101, 1, &mut [0; 99]).is_none());
}

#[test]
fn a_canvas_ignores_cells_outside_it() {
    let mut buffer = [0xff; 3];
    let mut canvas = PatternCanvas::new(3, 2, &mut buffer).unwrap();
    for (x, y, closed) in [
        (3, 0, true),
        (0, 2, true),
        (0, 1, true),
        (0, 1, true),
        (2, 1, true),
        (2, 1, false),
        (1, 1, false),
    ] {
        canvas.set_closed(Cell::new(x, y), closed);
    }
    assert_eq!(buffer, [0, 0x80, 0xff]);
}
