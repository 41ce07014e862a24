//! The analysis agrees with the oracle, and judges by the rules.

use mazegen::Violation::{self, *};
use mazegen::{Cell, Kind, Maze, Scratch, SeedRng};

use crate::oracle::Xy;
use crate::support::{below, cell, grid_of, maze_of, random_walls};

#[test]
fn the_figures_are_the_oracles_in_random_walls() {
    let (mut rng, mut scratch) = (SeedRng::new(6), Scratch::new());
    for round in 0..500 {
        let [width, height] = [(); 2].map(|()| 1 + below(&mut rng, 14) as u8);
        let maze = random_walls(width, height, 20 + round % 80, &mut rng);
        let grid = grid_of(&maze);
        let is_closed = |(x, y): Xy| grid.rows[y][x] == 15;
        let those = |test: &dyn Fn(Xy) -> bool| {
            grid.all().filter(|&at| test(at)).map(cell).collect::<Vec<_>>()
        };
        let start = grid.all().find(|&at| !is_closed(at)).unwrap_or_default();
        let distances = grid.distances(start);

        let analysis = maze.analyze(Cell::new(0, 0), &mut scratch);
        assert_eq!(usize::from(analysis.loops()), grid.loops_around(start));
        assert!(analysis.closed_cells().eq(those(&is_closed)));
        assert!(
            analysis
                .unreachable()
                .eq(those(&|(x, y)| !is_closed((x, y)) && distances[y][x].is_none()))
        );
        assert!(analysis.real_dead_ends().eq(those(&|at| grid.is_real_dead_end(at))));
        assert!(
            analysis
                .enclosed_dead_ends()
                .eq(those(&|at| grid.is_dead_end(at) && !grid.is_real_dead_end(at)))
        );
        let blocks = those(&|(x, y)| x > 0 && y > 0 && grid.is_hall((x - 1, y - 1)));
        let found = analysis.violations().filter(|found| matches!(found, OpenBlock(_)));
        assert!(found.eq(blocks.into_iter().map(OpenBlock)));
    }
}

fn judge(text: &str, entry: Xy) -> (Kind, Vec<Violation>) {
    let (maze, mut scratch) = (maze_of(text), Scratch::new());
    let analysis = maze.analyze(cell(entry), &mut scratch);
    (analysis.kind(), analysis.violations().collect())
}

#[test]
fn each_rule_has_its_violation() {
    let board = |text, violations: &[Violation]| {
        assert_eq!(judge(text, (1, 0)), (Kind::PacMan, violations.to_vec()), "{text}")
    };
    board("913 c46", &[]);
    board("953 c56", &[TooFewLoops]);
    board("913 802 c46", &[OpenBlock(cell((1, 1)))]);
    board("9117 c46f", &[CornerClosed(cell((3, 1)))]);
    board("91113 c46ee", &[]);
    board("911113 c46eee", &[3, 4, 5].map(|x| DeadEnd(cell((x, 1)))));
    board("91513 82f82 c4546", &[CenterClosed(cell((2, 1)))]);
    board("915513 82ff82 c45546", &[CenterClosed(cell((3, 1)))]);
    board("915153 82f852 c45456", &[]);
    board("951513 852f82 c54546", &[]);
}

#[test]
fn a_perfect_maze_may_have_dead_ends_and_closed_corners() {
    assert_eq!(judge("d1117 feeef", (0, 0)), (Kind::Perfect, vec![]));
    assert_eq!(judge("fd7", (0, 0)), (Kind::Perfect, vec![]));
    assert_eq!(Maze::new().analyze(Cell::new(0, 0), &mut Scratch::new()).violations().count(), 0);
}

#[test]
fn loops_count_only_where_the_entry_reaches() {
    let (kind, violations) = judge("b913 ec46", (0, 0));
    assert_eq!((kind, violations.len()), (Kind::Perfect, 6));
    assert_eq!(
        judge("b913 ec46", (1, 0)),
        (Kind::PacMan, vec![Unreachable(cell((0, 0))), Unreachable(cell((0, 1)))])
    );
}
