//! Tunnels, locks, loops, sight and bodies together. The judge is a plain maze that holds copies of
//! the tunnelled one side by side, where each tunnel is an ordinary passage.

use std::collections::HashSet;

use mazegen::{Body, Cell, CellSet, CostMap, Direction, Dungeon, Full, GenerateError, Maze, Ray};
use mazegen::{Room, Scratch, SeedRng, Settings, Sight, SizeError, SolveError, Tile, Tunnels};

use crate::support::random_walls;

type Tunnelled = Maze<Full, Tunnels>;
const ONE: i32 = Ray::ONE;

/// Three by three copies of a maze that has a tunnel in this row and this column.
fn unrolled(maze: &Tunnelled, crossing: Cell) -> Maze {
    let (width, height) = (maze.width(), maze.height());
    let walls = |at: Cell| {
        let [own, west, east, north, south] =
            [(at.x, at.y), (0, at.y), (width - 1, at.y), (at.x, 0), (at.x, height - 1)]
                .map(|(x, y)| Cell::new(x % width, y % height));
        let is_mouth = |end, other| own == end && maze.walls(end) != 15 && maze.walls(other) != 15;
        let (in_row, in_column) = (own.y == crossing.y, own.x == crossing.x);
        let mouths = [
            in_column && is_mouth(north, south),
            in_row && is_mouth(east, west),
            in_column && is_mouth(south, north),
            in_row && is_mouth(west, east),
        ];
        (0..4).fold(maze.walls(own), |walls, bit| walls & !(u8::from(mouths[bit]) << bit))
    };
    let mut plain = Maze::new();
    plain.load(3 * width, 3 * height, walls, drop).unwrap();
    plain
}

struct Level {
    maze: Tunnelled,
    plain: Maze,
}

impl Level {
    fn new(maze: Tunnelled, crossing: Cell) -> Self {
        Self { plain: unrolled(&maze, crossing), maze }
    }

    /// The same cell in the middle copy.
    fn lift(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.maze.width(), cell.y + self.maze.height())
    }

    fn fold(&self, cell: Cell) -> Cell {
        Cell::new(cell.x % self.maze.width(), cell.y % self.maze.height())
    }

    fn step(&self, cell: Cell, side: Direction) -> Option<Cell> {
        self.plain.step(self.lift(cell), side).map(|next| self.fold(next))
    }

    /// The cells that can be reached without this one step.
    fn region(&self, start: Cell, shut: Option<(Cell, Direction)>) -> HashSet<Cell> {
        let (mut region, mut pending) = (HashSet::from([start]), vec![start]);
        while let Some(cell) = pending.pop() {
            let sides = Direction::ALL.into_iter().filter(|&side| shut != Some((cell, side)));
            let around = sides.filter_map(|side| self.step(cell, side));
            pending.extend(around.filter(|&next| region.insert(next)));
        }
        region
    }

    fn judge_tiles(&self) {
        let Self { maze, plain } = self;
        for (x, y) in
            (0..maze.tile_width()).flat_map(|x| (0..maze.tile_height()).map(move |y| (x, y)))
        {
            assert_eq!(maze.tile(x, y), plain.tile(x + 2 * maze.width(), y + 2 * maze.height()));
        }
    }

    fn judge_sight(&self, from: Cell, radius: u8) {
        let (mut seen, mut unrolled) = (CellSet::new(), CellSet::new());
        self.maze.reveal(from, radius, &mut seen);
        let eye = self.lift(from);
        self.plain.reveal(eye, radius, &mut unrolled);
        let offset = |cell: Cell| {
            (i32::from(cell.x) - i32::from(eye.x), i32::from(cell.y) - i32::from(eye.y))
        };
        for facing in [None].into_iter().chain(Direction::ALL.map(Some)) {
            let is_wanted = |&cell: &Cell| {
                let (dx, dy) = offset(cell);
                let is_ahead = match facing {
                    None => true,
                    Some(Direction::North) => -dy >= dx.abs(),
                    Some(Direction::East) => dx >= dy.abs(),
                    Some(Direction::South) => dy >= dx.abs(),
                    Some(Direction::West) => -dx >= dy.abs(),
                };
                is_ahead
                    && dx.abs() < self.maze.width().into()
                    && dy.abs() < self.maze.height().into()
            };
            let expected: CellSet =
                unrolled.iter().filter(is_wanted).map(|cell| self.fold(cell)).collect();
            let sight = Sight::new(from, radius);
            let sight = facing.map_or(sight, |facing| sight.facing(facing));
            assert!(self.maze.cells().filter(|&cell| sight.sees(&self.maze, cell)).eq(&expected));
            assert!(facing.is_some() || seen == expected);
        }
    }

    /// Slides a body at random, and casts a ray along each step.
    fn judge_sliding(&self, start: Cell, rng: &mut SeedRng) {
        let [lap_x, lap_y] =
            [self.maze.width(), self.maze.height()].map(|cells| i32::from(cells) * ONE);
        let mut body = Body::new(start, rng.below(ONE as u32) as i32, ONE / 8);
        for _ in 0..30 {
            // The step keeps the twin clear of the outer border.
            let [dx, dy] = [lap_x, lap_y].map(|lap| {
                let most = (lap - ONE / 2).min(ONE) - 1;
                rng.below(2 * most as u32) as i32 - most
            });
            let mut twin = body;
            (twin.x, twin.y) = (body.x + lap_x, body.y + lap_y);
            let hit = self.plain.cast_ray(Ray { x: twin.x, y: twin.y, dx, dy }).unwrap();
            if self.plain.contains(hit.cell.neighbor(hit.side)) {
                let own = self.maze.cast_ray(Ray { x: body.x, y: body.y, dx, dy }).unwrap();
                assert_eq!((own.cell, own.distance), (self.fold(hit.cell), hit.distance));
            }
            let (before, twin_before) = (body, twin);
            assert_eq!(body.slide(&self.maze, dx, dy), twin.slide(&self.plain, dx, dy));
            assert_eq!((body.x, body.y), (twin.x % lap_x, twin.y % lap_y));
            let apart = (twin.x - twin_before.x).abs().max((twin.y - twin_before.y).abs());
            let size = body.size.min(ONE - body.wall_size);
            assert_eq!(twin.overlaps(&self.plain, &twin_before), apart < size);
            assert!(
                lap_x.min(lap_y) <= ONE || body.overlaps(&self.maze, &before) == (apart < size)
            );
        }
    }

    /// Steers a body to the centre of `to`, and returns how often it went through a tunnel.
    fn judge_steering(&self, from: Cell, to: Cell, rng: &mut SeedRng) -> usize {
        let (maze, mut map) = (&self.maze, CostMap::new([0; 31 * 15]));
        map.fill(maze, [to], u16::MAX, |_| Some(1), &mut Scratch::new()).unwrap();
        let speed = ONE / 8 + rng.below(ONE as u32 / 4) as i32;
        let mut body = Body::new(from, rng.below(2 * ONE as u32) as i32, ONE / 8);
        let mut jumps = 0;
        let cells = i32::from(map.cost(maze, from).unwrap());
        for _ in 0..cells * (ONE / speed + 1) {
            let before = body;
            body.move_toward(maze, map.next_cell(maze, body.cell()).unwrap_or(to), speed);
            jumps += usize::from((body.x - before.x).abs() + (body.y - before.y).abs() > speed);
        }
        assert_eq!(body, Body::new(to, body.size, body.wall_size));
        assert_eq!(body.move_toward(maze, to, speed), None);
        jumps
    }

    fn judge_chokepoints(&self, from: Cell, to: Cell) {
        let (work, scratch) = (&mut CellSet::new(), &mut Scratch::new());
        let path = self.maze.solve(from, to, scratch).unwrap();
        let steps = path.clone().cells().zip(path);
        let expected: Vec<_> =
            steps.filter(|&step| !self.region(from, Some(step)).contains(&to)).collect();
        assert!(self.maze.chokepoints(from, to, work, scratch).unwrap().eq(expected));
    }
}

fn tunnels_through(crossing: Cell) -> Tunnels {
    Tunnels::NONE.with_row(crossing.y).with_column(crossing.x)
}

#[test]
fn among_any_walls_a_tunnel_is_a_passage_like_any_other() {
    let mut jumps = 0;
    for seed in 0..300 {
        let rng = &mut SeedRng::new(seed);
        let [width, height] = [(); 2].map(|()| 1 + rng.below(7) as u8);
        let crossing = Cell::new(rng.below(width.into()) as u8, rng.below(height.into()) as u8);
        let walls = random_walls(width, height, 45 + rng.below(56) as usize, rng);
        let level = Level::new(walls.with_tunnels(&tunnels_through(crossing)), crossing);
        level.judge_tiles();
        let Some(from) = level.maze.random_corridor(&mut *rng, |_| true) else { continue };
        let region = level.region(from, None);
        let to = level.maze.random_corridor(&mut *rng, |cell| region.contains(&cell)).unwrap();
        level.judge_sight(from, rng.below(9) as u8);
        level.judge_sliding(from, rng);
        level.judge_chokepoints(from, to);
        jumps += level.judge_steering(from, to, rng);

        let scratch = &mut Scratch::new();
        let ways = |&cell: &Cell| {
            Direction::ALL.into_iter().filter_map(|side| level.step(cell, side)).count()
        };
        let loops = region.iter().map(ways).sum::<usize>() / 2 + 1 - region.len();
        assert_eq!(usize::from(level.maze.analyze(from, scratch).loops()), loops);
    }
    assert!(jumps > 50, "{jumps}");
}

#[test]
fn a_dungeon_keeps_its_tunnels_and_neither_they_nor_its_loops_lead_round_the_lock() {
    let (scratch, mut locked) = (&mut Scratch::new(), 0);
    for seed in 0..150 {
        let (rng, mut rooms) = (&mut SeedRng::new(seed), [Room::EMPTY; 6]);
        let crossing = Cell::new(rng.below(21) as u8, rng.below(11) as u8);
        let mut maze = Maze::new().with_tunnels(&tunnels_through(crossing));
        maze.generate_dungeon_with(Dungeon::new(21, 11, 6), &mut *rng, &mut rooms, scratch)
            .unwrap();
        maze.fill_dead_ends([60, 100][seed as usize % 2], &mut *rng, |_| false);
        assert!(maze.is_open(Cell::new(0, crossing.y), Direction::West), "{seed}");
        assert!(maze.is_open(Cell::new(crossing.x, 0), Direction::North), "{seed}");
        let (start, goal) = (rooms[0].center(), rooms[5].center());
        Level::new(maze.clone(), crossing).judge_chokepoints(start, goal);
        let lock = match maze.add_lock(start, goal, &mut CellSet::new(), scratch) {
            Err(SolveError::NoChokepoint) => continue,
            lock => lock.unwrap(),
        };
        locked += 1;
        maze.add_loops(6, 8, &mut *rng, scratch);

        let mut level = Level::new(maze, crossing);
        let region = level.region(start, None);
        assert!(region.contains(&lock.key) && !region.contains(&goal), "{seed}");
        level.judge_sight(Cell::new(0, crossing.y), 5);
        level.judge_sliding(Cell::new(crossing.x, 0), rng);
        level.judge_steering(start, lock.key, rng);
        level.maze.open_wall(lock.cell, lock.side).unwrap();
        Level::new(level.maze, crossing).judge_steering(lock.key, goal, rng);
    }
    assert!(locked > 50, "{locked}");
}

#[test]
fn a_seed_and_the_stored_forms_are_the_same_with_tunnels() {
    let (mut plain, scratch) = (Maze::new(), &mut Scratch::new());
    let mut maze = Maze::new().with_tunnels(&tunnels_through(Cell::new(3, 4)));
    let settings = Settings::new(9, 9).with_kind(mazegen::Kind::PacMan);
    plain.generate(settings, 1, scratch).unwrap();
    maze.generate(settings, 1, scratch).unwrap();
    assert_eq!(maze.to_string(), plain.to_string());
    assert_eq!(maze.pack(&mut [0; 99]), plain.pack(&mut [0; 99]));
    maze.unpack(plain.pack(&mut [0; 99]).unwrap()).unwrap();
    assert_eq!((maze.tile(0, 9), plain.tile(0, 9)), (Tile::Floor, Tile::Wall));
}

#[test]
fn a_tunnel_outside_the_maze_is_an_error() {
    let (settings, scratch) = (Settings::new(9, 5), &mut Scratch::new());
    let none = Tunnels::NONE;
    for outside in
        [none.with_row(5), none.with_row(200), none.with_column(9), none.with_column(255)]
    {
        let outside = outside.with_row(0).with_column(0);
        let result = Maze::new().with_tunnels(&outside).generate(settings, 1, scratch);
        assert_eq!(result, Err(GenerateError::Size(SizeError::TunnelOutside)));

        let mut maze = Maze::new().with_tunnels(&none);
        maze.set_tunnels(&none.with_row(4).with_column(8)).unwrap();
        maze.generate(settings, 1, scratch).unwrap();
        let before = maze.clone();
        assert_eq!((maze.set_tunnels(&outside), maze), (Err(SizeError::TunnelOutside), before));

        let mut plain = Maze::new();
        plain.generate(settings, 1, scratch).unwrap();
        let found = plain.with_tunnels(&outside).distances_to(Cell::new(0, 0), scratch).err();
        assert_eq!(found, Some(SolveError::EmptyMaze));
    }
}

#[test]
fn a_ray_along_an_open_row_with_a_tunnel_meets_no_wall() {
    let mut maze = Maze::new().with_tunnels(&Tunnels::NONE.with_row(0));
    maze.reset_open(3, 1).unwrap();
    assert_eq!(maze.cast_ray(Ray::from_center(Cell::new(0, 0), i32::MIN, 1)), None);
}

#[test]
fn a_steered_body_tells_where_it_heads() {
    let mut maze = Maze::new();
    maze.reset_open(3, 3).unwrap();
    for side in Direction::ALL {
        let mut body = Body::new(maze.center(), ONE / 2, 0);
        assert_eq!(body.move_toward(&maze, maze.center().neighbor(side), ONE / 4), Some(side));
        assert_eq!(body.move_toward(&maze, maze.center(), -1), None);
    }
}
