//! Any bytes give an error that changes nothing, or a maze or a set that packs to the same bytes.
#![no_main]

use mazegen::{Capacity, CellSet, Direction, Full, Maze, capacity};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The fuzzer would never find a checksum, so it is also given the right one.
    let mut sealed = bytes.to_vec();
    if let [_, kind, _, width, height, ..] = *bytes {
        let packed_len = if kind == b'S' { CellSet::packed_len } else { Maze::packed_len };
        sealed.resize(packed_len(width, height) - 4, 0);
        sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    }
    for bytes in [bytes, &sealed] {
        unpack::<Full>(bytes);
        unpack::<capacity!(7, 3)>(bytes);
        unpack_set::<Full>(bytes);
        unpack_set::<capacity!(7, 3)>(bytes);
    }
});

fn unpack<C: Capacity>(bytes: &[u8]) {
    let mut maze = Maze::<C>::empty();
    let Ok(length) = maze.unpack(bytes) else { return assert_eq!(maze.width(), 0) };
    assert_eq!(maze.pack(&mut vec![0xff; length]), Ok(&bytes[..length]));
    for (cell, side) in maze.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side))) {
        assert!(maze.step(cell, side).is_none_or(|next| maze.contains(next)));
    }
}

fn unpack_set<C: Capacity>(bytes: &[u8]) {
    let mut set = CellSet::<C>::empty();
    let Ok(length) = set.unpack(bytes) else { return assert!(set.is_empty()) };
    assert_eq!(set.pack(&mut vec![0xff; length]), Ok(&bytes[..length]));
}
