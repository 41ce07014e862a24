//! A maze or a set of cells as bytes, to store in flash or to send. `docs/packed-format.md`
//! describes the format.
//!
//! ```text
//! maze   | 'M' | 'Z' | version | width | height | cells, four a byte  | CRC-32 of all before it |
//! set    | 'M' | 'S' | version | width | height | cells, eight a byte | CRC-32 of all before it |
//! ```

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::grid::{self, Capacity, Cell, Direction, MAX_SIDE, Spot};
use crate::storage::{Border, CellSet, Maze, SizeError};

pub(super) const MAZE: Layout = Layout { magic: *b"MZ", bits_per_cell: 2, min_side: 1 };
pub(super) const SET: Layout = Layout { magic: *b"MS", bits_per_cell: 1, min_side: 0 };
const VERSION: u8 = 1;
const HEADER_LEN: usize = 5;
const CHECKSUM_LEN: usize = 4;
/// These bits of a maze's cell are set if that side is open.
const EAST_BIT: usize = 0;
const SOUTH_BIT: usize = 1;

/// A [`Maze`] or a [`CellSet`] cannot be packed or unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// The buffer is shorter than the packed bytes.
    TooShort,
    /// The bytes do not start as those of a packed maze, or of a packed set, do.
    NotPacked,
    /// The bytes are in this version of the format, which this release does not know.
    Version(u8),
    /// The checksum is wrong, or the bytes break a rule of the format.
    Damaged,
    /// The packed maze or set is over the capacity or too small for the tunnels, or the maze to
    /// pack is empty.
    Size(SizeError),
}

impl Display for PackError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => f.write_str("the buffer is shorter than the packed maze"),
            Self::NotPacked => f.write_str("the bytes are not a packed maze"),
            Self::Version(version) => {
                write!(f, "version {version} of the packed format is unknown")
            }
            Self::Damaged => f.write_str("the packed maze is damaged"),
            Self::Size(error) => error.fmt(f),
        }
    }
}

impl Error for PackError {}

/// What differs between a packed maze and a packed set.
pub(super) struct Layout {
    magic: [u8; 2],
    bits_per_cell: usize,
    min_side: u8,
}

/// Packed bytes whose header, checksum and padding are right.
struct Contents<'b> {
    width: u8,
    height: u8,
    bits_per_cell: usize,
    cells: &'b [u8],
}

impl Layout {
    #[inline(always)] // The compiler must see that no division here can panic.
    pub const fn len(&self, width: u8, height: u8) -> usize {
        let cells_per_byte = 8 / self.bits_per_cell;
        HEADER_LEN + (width as usize * height as usize).div_ceil(cells_per_byte) + CHECKSUM_LEN
    }

    #[inline(always)]
    fn write<'b>(
        &self,
        (width, height): (u8, u8),
        bits_of: impl Fn(Cell) -> u8,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], PackError> {
        let packed = buffer.get_mut(..self.len(width, height)).ok_or(PackError::TooShort)?;
        let (body, checksum) = packed.split_last_chunk_mut().ok_or(PackError::TooShort)?;
        let (header, bytes) =
            body.split_first_chunk_mut::<HEADER_LEN>().ok_or(PackError::TooShort)?;
        *header = [self.magic[0], self.magic[1], VERSION, width, height];
        bytes.fill(0);
        for cell in grid::cells(width, height) {
            let bit = cell.index(width) * self.bits_per_cell;
            if let Some(byte) = bytes.get_mut(bit / 8) {
                *byte |= bits_of(cell) << (bit % 8);
            }
        }
        *checksum = crc32(body).to_le_bytes();
        Ok(packed)
    }

    #[inline(always)]
    fn read<'b>(&self, bytes: &'b [u8]) -> Result<Contents<'b>, PackError> {
        let &[first, second, version, width, height] =
            bytes.first_chunk().ok_or(PackError::TooShort)?;
        if [first, second] != self.magic {
            return Err(PackError::NotPacked);
        } else if version != VERSION {
            return Err(PackError::Version(version));
        } else if width.min(height) < self.min_side || width.max(height) > MAX_SIDE {
            return Err(PackError::Damaged);
        }
        let packed = bytes.get(..self.len(width, height)).ok_or(PackError::TooShort)?;
        let (body, checksum) = packed.split_last_chunk().ok_or(PackError::TooShort)?;
        let cells = body.get(HEADER_LEN..).unwrap_or_default();
        let bits = usize::from(width) * usize::from(height) * self.bits_per_cell;
        let padding = cells.get(bits / 8).map_or(0, |byte| byte >> (bits % 8));
        if crc32(body) != u32::from_le_bytes(*checksum) || padding != 0 {
            return Err(PackError::Damaged);
        }
        Ok(Contents { width, height, bits_per_cell: self.bits_per_cell, cells })
    }
}

impl Contents<'_> {
    /// The cells that have this one of their bits set.
    fn cells_with(&self, bit: usize) -> impl Iterator<Item = Cell> {
        grid::cells(self.width, self.height).filter(move |cell| {
            let bit = cell.index(self.width) * self.bits_per_cell + bit;
            self.cells.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 != 0)
        })
    }
}

pub(super) fn pack_maze<'b, C: Capacity>(
    maze: &Maze<C, impl Border>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], PackError> {
    let (width, height) = (maze.width(), maze.height());
    SizeError::check::<C>(width, height).map_err(PackError::Size)?;
    let bits_of = |cell| {
        let sides = maze.open_sides(cell);
        u8::from(sides.contains(Direction::East)) << EAST_BIT
            | u8::from(sides.contains(Direction::South)) << SOUTH_BIT
    };
    MAZE.write((width, height), bits_of, buffer)
}

#[inline(never)] // Its stack is free again before a game restores the rest.
pub(super) fn unpack_maze<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    bytes: &[u8],
) -> Result<usize, PackError> {
    let contents @ Contents { width, height, .. } = MAZE.read(bytes)?;
    if contents.cells_with(EAST_BIT).any(|cell| cell.x + 1 == width)
        || contents.cells_with(SOUTH_BIT).any(|cell| cell.y + 1 == height)
    {
        return Err(PackError::Damaged);
    }
    maze.reset(width, height).map_err(PackError::Size)?;
    for (bit, side) in [(EAST_BIT, Direction::East), (SOUTH_BIT, Direction::South)] {
        contents.cells_with(bit).for_each(|cell| maze.passages.open(Spot::of(cell), side));
    }
    Ok(MAZE.len(width, height))
}

pub(super) fn pack_set<'b, C: Capacity>(
    set: &CellSet<C>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], PackError> {
    SET.write(size_around(set.iter()), |cell| set.contains(cell).into(), buffer)
}

#[inline(never)]
pub(super) fn unpack_set<C: Capacity>(
    set: &mut CellSet<C>,
    bytes: &[u8],
) -> Result<usize, PackError> {
    let contents @ Contents { width, height, .. } = SET.read(bytes)?;
    if size_around(contents.cells_with(0)) != (width, height) {
        return Err(PackError::Damaged);
    }
    SizeError::check::<C>(width.max(1), height.max(1)).map_err(PackError::Size)?;
    set.clear();
    set.extend(contents.cells_with(0));
    Ok(SET.len(width, height))
}

/// The size of the smallest grid that holds these cells.
fn size_around(cells: impl Iterator<Item = Cell>) -> (u8, u8) {
    cells.fold((0, 0), |(width, height), cell| (width.max(cell.x + 1), height.max(cell.y + 1)))
}

/// The CRC of zlib and PNG, a bit at a time: a table would take a kilobyte of flash.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| if crc & 1 == 0 { crc >> 1 } else { crc >> 1 ^ 0xedb8_8320 };
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
