//! With any walls, tunnels and targets, in small storage, the distances are the shortest.
#![no_main]

use mazegen::{Cell, Direction, Maze, Scratch, Tunnels, capacity};

/// The size, the wall bits, each tunnel and whether it is a row, and the targets.
type Input = ([u8; 2], [[u8; 12]; 9], Vec<(bool, u8)>, Vec<[u8; 2]>);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let ([width, height], rows, lines, targets) = input;
    let (mut maze, mut scratch) = (Maze::<capacity!(12, 9)>::empty(), Scratch::empty());
    let walls = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    _ = maze.load(width % 14, height % 11, walls, drop);
    let add = |all: Tunnels, (is_row, line): (bool, u8)| {
        if is_row { all.with_row(line % 9) } else { all.with_column(line % 12) }
    };
    let tunnels = lines.into_iter().fold(Tunnels::NONE, add);
    let targets: Vec<Cell> = targets.into_iter().map(|[x, y]| Cell::new(x % 13, y % 10)).collect();

    let board = maze.clone().with_tunnels(&tunnels);
    let mut table = [0; 12 * 9];
    _ = board.write_distances(targets.clone(), &mut table, &mut scratch);
    let Ok(distances) = board.distances_to_nearest(targets.clone(), &mut scratch) else { return };
    // Shortest distances are the only ones that are 0 on a target, and elsewhere one more than the
    // nearest neighbour's.
    for cell in maze.cells() {
        let after = |side| distances.distance(board.step(cell, side)?);
        let nearest = board.exits(cell).filter_map(after).min();
        let expected =
            if targets.contains(&cell) { Some(0) } else { nearest.map(|steps| steps + 1) };
        assert_eq!(distances.distance(cell), expected);
        assert_eq!(table[cell.index(maze.width())], expected.unwrap_or(u16::MAX));
        assert_eq!(distances.chase(cell, None).and_then(after), nearest);
        for side in Direction::ALL {
            assert!(
                board
                    .step(cell, side)
                    .is_none_or(|next| board.step(next, side.opposite()) == Some(cell))
            );
        }
    }
});
