//! A saved game is the packed maze, the packed set of seen cells, and then the game's own fields.

use mazegen::{Cell, CellSet, Direction, Lock, Maze, SeedRng};

use super::{Game, Guard, HEIGHT, MONSTERS, TUNNELS, WIDTH};

/// The generator takes 16 bytes, the guard 11, the lock's side, the key and the wounds 3, and four
/// single cells 8.
const FIELDS_LEN: usize = 16 + 11 + 3 + 8 + 2 * MONSTERS;
pub const SAVE_LEN: usize =
    Maze::packed_len(WIDTH, HEIGHT) + CellSet::packed_len(WIDTH, HEIGHT) + FIELDS_LEN;

impl Game {
    pub fn save(&self, bytes: &mut [u8; SAVE_LEN]) -> Option<()> {
        let mut used = self.maze.pack(bytes).ok()?.len();
        used += self.seen.pack(&mut bytes[used..]).ok()?.len();
        let mut free = bytes[used..].iter_mut();
        let mut put = |field: &[u8]| field.iter().zip(&mut free).for_each(|(from, to)| *to = *from);

        put(&self.rng.as_ref()?.to_bytes());
        let Guard { body, facing, post } = self.guard;
        put(&[post.x, post.y, facing as u8]);
        put(&body.x.to_le_bytes());
        put(&body.y.to_le_bytes());
        put(&[self.lock.side as u8, self.has_key.into(), self.wounds]);
        for cell in
            [self.lock.cell, self.lock.key, self.hero, self.stairs].iter().chain(&self.monsters)
        {
            put(&[cell.x, cell.y]);
        }
        Some(())
    }

    /// After `None`, the game may be half restored, so start a new one. Only the maze and the set
    /// have a checksum.
    pub fn restore(&mut self, bytes: &[u8; SAVE_LEN]) -> Option<()> {
        self.maze.set_tunnels(&TUNNELS).ok()?; // They are not in the packed bytes.
        let mut used = self.maze.unpack(bytes).ok()?;
        used += self.seen.unpack(&bytes[used..]).ok()?;
        let rest = &mut &bytes[used..];

        self.rng = Some(SeedRng::from_bytes(take(rest)?));
        self.guard = Guard::new(take_cell(rest)?);
        self.guard.facing = Direction::from_index(u8::from_le_bytes(take(rest)?))?;
        self.guard.body.x = i32::from_le_bytes(take(rest)?);
        self.guard.body.y = i32::from_le_bytes(take(rest)?);
        let [side, has_key, wounds] = take(rest)?;
        (self.has_key, self.wounds) = (has_key != 0, wounds);
        self.lock = Lock::new(take_cell(rest)?, Direction::from_index(side)?, take_cell(rest)?);
        for cell in [&mut self.hero, &mut self.stairs].into_iter().chain(&mut self.monsters) {
            *cell = take_cell(rest)?;
        }
        Some(())
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (&field, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(field)
}

fn take_cell(bytes: &mut &[u8]) -> Option<Cell> {
    take(bytes).map(|[x, y]| Cell::new(x, y))
}
