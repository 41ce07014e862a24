//! Any arcade settings give an error, or a board that the tests' oracle accepts.
#![no_main]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/oracle.rs"]
mod oracle;

use mazegen::{Arcade, Cell, Maze, Pattern, PatternCanvas, Scratch, SeedRng};
use oracle::{Claim, Grid};

libfuzzer_sys::fuzz_target!(|input: ([u8; 2], bool, bool, u64, Vec<[u8; 2]>)| {
    let (size, is_mirrored, has_house, seed, dots) = input;
    let [width, height] = size.map(|side| 8 + side % 16);
    let (mut bits, mut closed) = ([0; Pattern::buffer_len(24, 24)], Vec::new());
    let mut canvas = PatternCanvas::new(width, height, &mut bits).unwrap();
    for [x, y] in dots.into_iter().map(|[x, y]| [x % width, y % height]) {
        for x in [x, if is_mirrored { width - 1 - x } else { x }] {
            canvas.set_closed(Cell::new(x, y), true);
            closed.push((x.into(), y.into()));
        }
    }
    let arcade = Arcade::new(width, height)
        .with_mirror(is_mirrored)
        .with_house(has_house)
        .with_pattern(canvas.pattern());
    let (maze, scratch) = (&mut Maze::new(), &mut Scratch::new());
    if maze.generate_arcade_with(arcade, SeedRng::new(seed), scratch).is_err() {
        return;
    }

    let path = &maze.solve(Cell::new(0, 0), Cell::new(width - 1, 0), scratch).unwrap().to_string();
    let (is_pattern, exit) = (&|at| closed.contains(&at), (usize::from(width) - 1, 0));
    let grid = Grid::parse(&maze.to_string());
    assert_eq!(
        grid.judge(&Claim { is_board: true, is_pattern, entry: (0, 0), exit, path }),
        Ok(())
    );
    assert_eq!(grid.judge_arcade(is_mirrored, has_house), Ok(()), "{maze}");
});
