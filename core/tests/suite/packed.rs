//! The packed format is stored, so its bytes are pinned.

use mazegen::{Maze, PackError, SeedRng, SizeError, capacity};

use crate::support::{maze_of, random_walls};

/// The board `913 c46`. Its checksum is from Python's `zlib.crc32`.
const BOARD: [u8; 11] = [b'M', b'Z', 1, 3, 2, 0x6f, 0x01, 0x98, 0xf5, 0x96, 0xac];

#[test]
fn the_bytes_are_pinned() {
    let (mut maze, mut buffer) = (Maze::new(), [0xff; 20]);
    assert_eq!(maze_of("913 c46").pack(&mut buffer), Ok(&BOARD[..]));
    assert_eq!((maze.unpack(&buffer), buffer[11]), (Ok(11), 0xff));
    assert_eq!(maze.to_string(), "913\nc46\n");
    assert_eq!([Maze::packed_len(1, 1), Maze::packed_len(100, 100)], [10, 2509]);
}

#[test]
fn any_maze_comes_back() {
    let (mut copy, mut rng) = (Maze::new(), SeedRng::new(1));
    for (width, height) in (1..=100).map(|side| (side, 1 + side % 7)).chain([(100, 100)]) {
        let maze = random_walls(width, height, 50, &mut rng);
        let mut buffer = vec![0xaa; Maze::packed_len(width, height)];
        assert_eq!(maze.pack(&mut buffer[1..]), Err(PackError::TooShort));
        assert_eq!(copy.unpack(maze.pack(&mut buffer).unwrap()), Ok(buffer.len()));
        assert_eq!(copy, maze);
    }
}

#[test]
fn bad_bytes_are_an_error_that_changes_nothing() {
    let mut maze = maze_of("d7");
    let mut error = |bytes: &[u8]| {
        let error = maze.unpack(bytes).unwrap_err();
        assert_eq!(maze.to_string(), "d7\n");
        error
    };
    for length in 0..BOARD.len() {
        assert_eq!(error(&BOARD[..length]), PackError::TooShort);
    }
    for bit in 0..8 * BOARD.len() {
        let mut bytes = [&BOARD[..], &[0; 200]].concat();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let (expected, words) = match bit / 8 {
            0 | 1 => (PackError::NotPacked, "not a packed"),
            2 => (PackError::Version(bytes[2]), "version"),
            _ => (PackError::Damaged, "damaged"),
        };
        assert!(error(&bytes) == expected && expected.to_string().contains(words), "bit {bit}");
    }
    // With a right checksum: the east border, the south border, and a bit after the last cell.
    for bytes in [
        [b'M', b'Z', 1, 3, 2, 0x7f, 0x01, 0xc9, 0xe7, 0x54, 0xe6],
        [b'M', b'Z', 1, 3, 2, 0xef, 0x01, 0xd3, 0x6d, 0x15, 0x97],
        [b'M', b'Z', 1, 3, 2, 0x6f, 0x11, 0xfc, 0xe5, 0x21, 0xb1],
    ] {
        assert_eq!(error(&bytes), PackError::Damaged);
    }
    // With a right checksum: no columns, and no rows.
    assert_eq!(error(&[b'M', b'Z', 1, 0, 2, 0x38, 0x8f, 0x3d, 0x2d]), PackError::Damaged);
    assert_eq!(error(&[b'M', b'Z', 1, 3, 0, 0xd7, 0xbd, 0x1e, 0xe8]), PackError::Damaged);
    // More bytes would not mend a width of 101.
    assert_eq!(error(&[b'M', b'Z', 1, 101, 2]), PackError::Damaged);
}

#[test]
fn a_maze_over_the_capacity_or_an_empty_one_is_a_size_error() {
    assert_eq!(
        Maze::<capacity!(3, 1)>::empty().unpack(&BOARD),
        Err(PackError::Size(SizeError::Height))
    );
    assert_eq!(Maze::<capacity!(3, 2)>::empty().unpack(&BOARD), Ok(11));
    assert_eq!(Maze::new().pack(&mut [0; 20]), Err(PackError::Size(SizeError::Width)));
}
