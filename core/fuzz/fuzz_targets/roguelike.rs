//! With any walls: loops join no two regions, a random corridor is free, and a cost map holds the
//! least costs.
#![no_main]

use arbitrary::Arbitrary;
use mazegen::{Cell, CostMap, Direction, Lock, Maze, Room, Scratch, SeedRng, Tunnels, capacity};

#[derive(Arbitrary, Debug)]
struct Input {
    size: [u8; 2],
    seed: u64,
    loops: [u8; 2],
    tunnels: [u8; 2],
    room: [u8; 4],
    index: usize,
    /// Its top bit is dropped, because greater costs may not fit in the table.
    limit: u16,
    walls: [[u8; 12]; 9],
    /// A cost, and how far to shift it right, so that most costs are small.
    costs: [[Option<(u16, u8)>; 12]; 9],
    targets: Vec<[u8; 2]>,
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (mut maze, mut scratch) = (Maze::<capacity!(12, 9)>::empty(), Scratch::empty());
    let walls = |cell: Cell| input.walls[usize::from(cell.y)][usize::from(cell.x)];
    _ = maze.load(input.size[0] % 14, input.size[1] % 11, walls, drop);
    let targets: Vec<Cell> = input.targets.iter().map(|[x, y]| Cell::new(x % 13, y % 10)).collect();
    let rng = &mut SeedRng::new(input.seed);

    let before = maze.clone();
    let count = maze.add_loops(input.loops[0], input.loops[1].into(), &mut *rng, &mut scratch);
    let mut opened = 0;
    for (cell, side) in maze.cells().flat_map(|cell| maze.exits(cell).map(move |side| (cell, side)))
    {
        if !before.is_open(cell, side) {
            let way_around = before.solve(cell, cell.neighbor(side), &mut scratch).unwrap();
            assert!(way_around.len() + 1 >= input.loops[1].into());
            opened += 1;
        }
    }
    assert!(opened == 2 * u32::from(count) && count <= input.loops[0]);

    let [x, y, width, height] = input.room;
    let room = Room::new(Cell::new(x, y), width, height);
    assert!(room.cells().all(|cell| room.contains(cell)));
    assert_eq!(room.contains(room.center()), room.cells().next().is_some());
    let is_wanted = |cell| room.contains(cell) && maze.is_corridor(cell);
    let chosen = maze.random_corridor(rng, |cell| room.contains(cell));
    assert!(chosen.map_or(!maze.cells().any(is_wanted), is_wanted));
    if let (Some(cell), Some(side)) =
        (Cell::from_index(input.index, width), Direction::from_index(x))
    {
        let lock = Lock::new(cell, side, cell);
        assert_eq!((lock.key.index(width), lock.side as u8), (input.index, x));
    }

    let tunnels = Tunnels::NONE.with_row(input.tunnels[0] % 9).with_column(input.tunnels[1] % 12);
    let maze = maze.with_tunnels(&tunnels);
    let cost = |cell: Cell| {
        input.costs[usize::from(cell.y)][usize::from(cell.x)]
            .map(|(cost, shift)| cost >> (shift % 16))
    };
    let mut map = CostMap::new([0; 100]);
    let limit = input.limit & 0x7fff;
    if map.fill(&maze, targets.clone(), limit, cost, &mut scratch).is_err() {
        return assert!(maze.cells().all(|cell| map.cost(&maze, cell).is_none()));
    }
    // The least costs are the only ones that are 0 on a target, and elsewhere the least for
    // entering a neighbour and going on from there.
    for cell in maze.cells() {
        let through = |next| Some(map.cost(&maze, next)?.saturating_add(cost(next)?));
        let least = maze.exits(cell).filter_map(|side| through(maze.step(cell, side)?)).min();
        let least = least.filter(|&least| least <= limit);
        let found = (map.cost(&maze, cell), map.next_cell(&maze, cell).and_then(through));
        assert_eq!(found, if targets.contains(&cell) { (Some(0), None) } else { (least, least) });
    }
});
