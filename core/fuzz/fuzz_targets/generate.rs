//! Any settings give an error, or a maze that the tests' oracle accepts.
#![no_main]

#[path = "../../tests/suite/algorithm_list.rs"]
mod algorithm_list;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/oracle.rs"]
mod oracle;

use algorithm_list::{ALGORITHMS, with_algorithm};
use arbitrary::Arbitrary;
use mazegen::{Cell, Kind, Maze, Pattern, Scratch, SeedRng, Settings};
use oracle::{Claim, Grid};

#[derive(Arbitrary, Debug)]
struct Input<'a> {
    size: [u8; 2],
    is_board: bool,
    ends: [[u8; 2]; 2],
    algorithm: u8,
    seed: u64,
    top_left: [u8; 2],
    pattern_size: [u8; 2],
    bits: &'a [u8],
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let Input { size: [width, height], top_left: [left, top], is_board, bits, .. } = input;
    let [columns, rows] = input.pattern_size;
    let [entry, exit] = input.ends.map(|[x, y]| Cell::new(x, y));
    let Some(pattern) = Pattern::new(columns, rows, bits) else { return };
    let settings = Settings::new(width, height)
        .with_kind(if is_board { Kind::PacMan } else { Kind::Perfect })
        .with_pattern(pattern.at(Cell::new(left, top)))
        .with_entry(entry)
        .with_exit(exit);

    let (maze, scratch, rng) = (&mut Maze::new(), &mut Scratch::new(), SeedRng::new(input.seed));
    let name = ALGORITHMS[usize::from(input.algorithm) % ALGORITHMS.len()];
    let result =
        with_algorithm!(name, |algorithm| maze.generate_with(settings, algorithm, rng, scratch));
    assert_eq!(result, settings.check(scratch));
    if result.is_err() {
        return;
    }

    let is_pattern = &|(x, y): (usize, usize)| {
        let (x, y) = (x.wrapping_sub(left.into()), y.wrapping_sub(top.into()));
        let is_inside = x < columns.into() && y < rows.into();
        is_inside && bits[y * usize::from(columns).div_ceil(8) + x / 8] << (x % 8) >= 0x80
    };
    assert_eq!(maze.analyze(entry, scratch).violations().next(), None);
    let path = &maze.solve(entry, exit, scratch).unwrap().to_string();
    let [entry, exit] = input.ends.map(|[x, y]| (x.into(), y.into()));
    let claim = Claim { is_board, is_pattern, entry, exit, path };
    assert_eq!(Grid::parse(&maze.to_string()).judge(&claim), Ok(()));
});
