//! What a saved game holds beside the walls. A packed set is stored, so its bytes are pinned.

use mazegen::{Cell, CellSet, Direction, Dungeon, Lock, Maze, PackError, Room, Scratch, SeedRng};
use mazegen::{SizeError, capacity};

use crate::support::below;

const MEMBERS: [Cell; 3] = [Cell::new(1, 0), Cell::new(2, 2), Cell::new(3, 2)];
/// Every checksum in this file is from Python's `zlib.crc32`.
const PACKED: [u8; 11] = [b'M', b'S', 1, 4, 3, 0x02, 0x0c, 0x89, 0x9f, 0x6e, 0xb9];
const EMPTY: [u8; 9] = [b'M', b'S', 1, 0, 0, 0x9e, 0xa1, 0x3b, 0xbe];

#[test]
fn the_bytes_of_a_set_are_pinned_at_every_capacity() {
    let buffer = &mut [0xff; 20];
    let mut set: CellSet = MEMBERS.into_iter().collect();
    let mut small: CellSet<capacity!(4, 3)> = MEMBERS.into_iter().collect();
    assert_eq!(small.pack(buffer), Ok(&PACKED[..]));
    assert_eq!(set.pack(buffer), Ok(&PACKED[..]));
    assert_eq!((small.unpack(&EMPTY), small.len()), (Ok(9), 0));
    assert_eq!((small.unpack(buffer), buffer[11]), (Ok(11), 0xff));
    assert!(small.iter().eq(MEMBERS));
    set.clear();
    assert_eq!(set.pack(buffer), Ok(&EMPTY[..]));
    assert_eq!([CellSet::packed_len(31, 15), CellSet::packed_len(100, 100)], [68, 1259]);
}

#[test]
fn any_set_is_packed_as_the_manual_says_and_comes_back() {
    let (mut copy, rng) = (CellSet::new(), &mut SeedRng::new(1));
    for (width, height) in (1..=100).map(|side| (side, 1 + side % 7)).chain([(100, 100)]) {
        let percent = [3, 50, 100][below(rng, 3)];
        let grid = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
        let members: Vec<Cell> = grid.filter(|_| below(rng, 100) < percent).collect();
        let columns = members.iter().map(|cell| cell.x + 1).max().unwrap_or(0);
        let rows = members.last().map_or(0, |cell| cell.y + 1);
        let mut expected = vec![b'M', b'S', 1, columns, rows];
        expected.resize(5 + (usize::from(columns) * usize::from(rows)).div_ceil(8), 0);
        for bit in members.iter().map(|cell| cell.index(columns)) {
            expected[5 + bit / 8] |= 1 << (bit % 8);
        }

        let set: CellSet = members.into_iter().collect();
        let mut buffer = vec![0xaa; CellSet::packed_len(width, height)];
        assert_eq!(set.pack(&mut buffer[..expected.len() + 3]), Err(PackError::TooShort));
        let packed = set.pack(&mut buffer).unwrap();
        assert_eq!(packed[..packed.len() - 4], expected);
        assert_eq!((copy.unpack(packed), &copy), (Ok(packed.len()), &set));
    }
}

#[test]
fn bad_bytes_are_an_error_that_leaves_the_set_unchanged() {
    let mut set = CellSet::<capacity!(4, 3)>::empty();
    set.insert(Cell::new(0, 0));
    let mut error = |bytes: &[u8]| {
        let error = set.unpack(bytes).unwrap_err();
        assert!(set.iter().eq([Cell::new(0, 0)]));
        error
    };
    for length in 0..PACKED.len() {
        assert_eq!(error(&PACKED[..length]), PackError::TooShort);
    }
    for bit in 0..8 * PACKED.len() {
        let mut bytes = [&PACKED[..], &[0; 200]].concat();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let expected = match bit / 8 {
            0 | 1 => PackError::NotPacked,
            2 => PackError::Version(bytes[2]),
            _ => PackError::Damaged,
        };
        assert_eq!(error(&bytes), expected, "bit {bit}");
    }
    // These have a right checksum: a bit after the last cell, an empty last column, an empty last
    // row, and columns without rows.
    assert_eq!(
        error(&[b'M', b'S', 1, 4, 3, 0x02, 0x1c, 0xed, 0x8f, 0xd9, 0xa4]),
        PackError::Damaged
    );
    assert_eq!(
        error(&[b'M', b'S', 1, 4, 3, 0x02, 0x04, 0xbb, 0x17, 0xb5, 0xb7]),
        PackError::Damaged
    );
    assert_eq!(
        error(&[b'M', b'S', 1, 4, 3, 0x82, 0x00, 0xe9, 0x4b, 0x5b, 0x8b]),
        PackError::Damaged
    );
    assert_eq!(error(&[b'M', b'S', 1, 4, 0, 0x9a, 0x64, 0x57, 0xda]), PackError::Damaged);
    // Erased flash is all ones.
    assert_eq!(error(&[0xff; 20]), PackError::NotPacked);

    for (member, side) in
        [(Cell::new(4, 0), SizeError::Width), (Cell::new(0, 3), SizeError::Height)]
    {
        let large: CellSet = [member].into_iter().collect();
        assert_eq!(error(large.pack(&mut [0; 20]).unwrap()), PackError::Size(side));
    }
    assert_eq!(
        error(crate::support::maze_of("d7").pack(&mut [0; 20]).unwrap()),
        PackError::NotPacked
    );
    assert_eq!(Maze::new().unpack(&PACKED), Err(PackError::NotPacked));
}

#[test]
fn a_cell_and_a_direction_come_back_from_their_numbers() {
    for width in [1, 2, 31, 100, 255] {
        let cells = (0..=255).flat_map(|y| (0..width).map(move |x| Some(Cell::new(x, y))));
        let found = (0..=256 * usize::from(width)).map(|index| Cell::from_index(index, width));
        assert!(found.eq(cells.chain([None])));
    }
    assert_eq!([Cell::from_index(0, 0), Cell::from_index(usize::MAX, 255)], [None, None]);

    use Direction::{East, North, South, West};
    assert_eq!([North, East, South, West].map(|side| side as u8), [0, 1, 2, 3]);
    for number in 0..=255 {
        let expected = [North, East, South, West].get(usize::from(number)).copied();
        assert_eq!(Direction::from_index(number), expected);
    }
}

#[test]
fn rooms_and_locks_are_rebuilt_from_what_they_tell() {
    let (mut maze, mut scratch, mut rooms) = (Maze::new(), Scratch::new(), [Room::EMPTY; 9]);
    let dungeon = Dungeon::new(100, 20, 9);
    maze.generate_dungeon_with(dungeon, SeedRng::new(1), &mut rooms, &mut scratch).unwrap();
    assert_eq!(rooms.map(|room| Room::new(room.top_left(), room.width(), room.height())), rooms);
    let (start, goal) = (rooms[0].center(), rooms[8].center());
    let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch).unwrap();
    assert_eq!(Lock::new(lock.cell, lock.side, lock.key), lock);

    const FAR: Room = Room::new(Cell::new(253, 254), 255, 255);
    assert!(FAR.cells().eq([Cell::new(253, 254), Cell::new(254, 254)]));
    assert_eq!(FAR.center(), Cell::new(254, 254));
}

#[test]
fn a_restored_generator_is_the_saved_one() {
    let mut rng = SeedRng::new(42);
    // Saved games hold these bytes, so they must never change.
    assert_eq!(u128::from_le_bytes(rng.to_bytes()), 0xb1b2_77f5_4304_56c7_2681_475f_e5d9_eed0);
    for _ in 0..1000 {
        assert_eq!(SeedRng::from_bytes(rng.to_bytes()), rng);
        rng.below(2);
    }
}

#[test]
fn a_random_number_is_below_its_bound_and_each_is_as_likely() {
    let (mut rng, mut counts) = (SeedRng::new(1), [0; 6]);
    (0..60_000).for_each(|_| counts[rng.below(6) as usize] += 1);
    assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    assert_eq!((rng.below(0), rng.below(1)), (0, 0));
    assert!((0..99).any(|_| rng.below(u32::MAX) > 1 << 31));
}
