//! What holds for any input: editing then searching, loading, packing, sets and patterns.

use std::collections::BTreeSet;

use mazegen::{Cell, CellSet, Direction, GenerateError, Kind, Maze, Pattern, PatternCanvas};
use mazegen::{Scratch, SeedRng, Settings, WallFault, capacity};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::oracle::Grid;
use crate::support::{ALGORITHMS, Workshop, cell, grid_of, random_walls, seeded_cases};

/// Some lie outside the mazes of these tests.
fn any_cell() -> impl Strategy<Value = Cell> {
    (0..13_u8, 0..9_u8).prop_map(|(x, y)| Cell::new(x, y))
}

fn any_maze() -> impl Strategy<Value = Maze> {
    (1..=100_u8, 1..=20_u8, 0..=100_usize, any::<u64>()).prop_map(|(width, height, open, seed)| {
        random_walls(width, height, open, &mut SeedRng::new(seed))
    })
}

proptest! {
    #![proptest_config(seeded_cases(256))]

    #[test]
    fn a_search_after_any_edits_equals_the_oracles(
        (width, height) in (1..=12_u8, 1..=8_u8),
        edits in vec((any_cell(), select(&Direction::ALL), any::<bool>()), 0..200),
        ends in any::<[Index; 2]>(),
    ) {
        let (mut maze, mut scratch) = (Maze::<capacity!(12, 8)>::empty(), Scratch::empty());
        maze.reset_open(width, height)?;
        let mut model: Grid = grid_of(&maze);
        for (cell, side, is_open) in edits {
            let result = if is_open { maze.open_wall(cell, side) } else { maze.close_wall(cell, side) };
            let both = [(cell, side), (cell.neighbor(side), side.opposite())];
            prop_assert_eq!(result.is_ok(), both.iter().all(|(at, _)| at.x < width && at.y < height));
            for (at, side) in both.into_iter().filter(|_| result.is_ok()) {
                let bits = &mut model.rows[usize::from(at.y)][usize::from(at.x)];
                *bits = if is_open { *bits & !side.bit() } else { *bits | side.bit() };
            }
        }
        prop_assert_eq!(&grid_of(&maze), &model);

        let all: Vec<_> = model.all().collect();
        let [entry, exit] = ends.map(|index| *index.get(&all));
        let expected = model.first_shortest_path(entry, exit).filter(|_| model.rows[exit.1][exit.0] != 15);
        let path = maze.solve(cell(entry), cell(exit), &mut scratch).ok();
        let letters = path.map(|path| path.map(|step| step.letter()).collect());
        prop_assert_eq!(letters, expected);
    }

    #[test]
    fn loading_reads_each_cell_once_and_reports_each_fault(width in 1..=12_u8, height in 1..=8_u8, bits in vec(any::<u8>(), 96)) {
        let (mut maze, mut stream, mut faults) = (Maze::new(), bits.iter(), Vec::new());
        maze.load(width, height, |_| *stream.next().unwrap(), |fault| faults.push(fault))?;
        prop_assert_eq!(stream.len(), 96 - maze.cells().count());

        let is_open = |at: Cell, side: Direction| bits[usize::from(at.y * width + at.x)] & side.bit() == 0;
        let mut expected = Vec::new();
        for (at, side) in maze.cells().flat_map(|at| Direction::ALL.map(|side| (at, side))) {
            let is_inner = maze.contains(at.neighbor(side));
            let is_agreed = is_inner && is_open(at.neighbor(side), side.opposite());
            prop_assert_eq!(maze.is_open(at, side), is_open(at, side) && is_agreed);
            if is_open(at, side) && !is_agreed {
                expected.push(if is_inner { WallFault::Disagreement(at, side) } else { WallFault::OpenBorder(at, side) });
            }
        }
        prop_assert_eq!(faults, expected);
    }

    #[test]
    fn a_packed_maze_comes_back_and_a_damaged_one_changes_nothing(
        maze in any_maze(),
        place in any::<Index>(),
        damage in 1..=255_u8,
    ) {
        let mut bytes = maze.pack(&mut [0; Maze::packed_len(100, 20)])?.to_vec();
        let mut copy = Maze::new();
        prop_assert_eq!(copy.unpack(&bytes), Ok(bytes.len()));
        prop_assert!(copy.unpack(&bytes[..place.index(bytes.len())]).is_err());
        *place.get_mut(&mut bytes) ^= damage;
        prop_assert!(copy.unpack(&bytes).is_err());
        prop_assert_eq!(copy, maze);
    }

    #[test]
    fn a_collected_set_gives_its_cells_back_in_reading_order(cells in vec(any_cell(), 0..60)) {
        let set: CellSet<capacity!(12, 8)> = cells.iter().copied().collect();
        let inside = cells.iter().filter(|at| at.x < 12 && at.y < 8);
        let expected: BTreeSet<_> = inside.map(|at| (at.y, at.x)).collect();
        prop_assert!((&set).into_iter().map(|at| (at.y, at.x)).eq(expected.iter().copied()));
        prop_assert!(set.into_iter().map(|at| (at.y, at.x)).eq(expected));
    }

    #[test]
    fn any_drawing_can_be_carved_around_once_what_it_cuts_off_is_closed(
        (width, height) in (1..=12_u8, 1..=8_u8),
        closed in vec(any_cell(), 0..60),
        algorithm in select(ALGORITHMS),
        seed in any::<u64>(),
    ) {
        let (mut shop, mut bits) = (Workshop::default(), [0; Pattern::buffer_len(12, 8)]);
        let mut canvas = PatternCanvas::new(width, height, &mut bits).unwrap();
        closed.iter().for_each(|&at| canvas.set_closed(at, true));
        canvas.close_cut_off(&mut shop.scratch).unwrap();
        let pattern = canvas.pattern();
        let result = shop.generate(Settings::new(width, height).with_pattern(pattern), algorithm, SeedRng::new(seed));

        let all = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
        if all.filter(|&at| !pattern.is_closed(at)).count() < 2 {
            prop_assert_eq!(result, Err(GenerateError::TooFewCorridors));
        } else {
            prop_assert_eq!(result, Ok(()));
            prop_assert!(closed.iter().all(|&at| !shop.maze.is_corridor(at)));
            let verdict = shop.judge(Kind::Perfect, &|at| pattern.is_closed(cell(at)), &mut SeedRng::new(seed));
            prop_assert_eq!(verdict, Ok(()));
        }
    }
}
