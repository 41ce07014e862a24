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
use crate::storage::{CellSet, Maze, SizeError};

pub(super) const MAZE: Layout = Layout { magic: *b"MZ", bits_per_cell: 2, min_side: 1 };
pub(super) const SET: Layout = Layout { magic: *b"MS", bits_per_cell: 1, min_side: 0 };
const VERSION: u8 = 1;
const HEADER_LEN: usize = 5;
const CHECKSUM_LEN: usize = 4;
/// The sides that a cell's low bit and high bit stand for. A set bit is an open side.
const STORED_SIDES: [Direction; 2] = [Direction::East, Direction::South];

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
    /// The packed maze or set is over the capacity, or the maze to pack is empty.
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
    bits_per_cell: u8,
    min_side: u8,
}

/// Packed bytes whose header and checksum are right.
struct Contents<'b> {
    width: u8,
    height: u8,
    cells: &'b [u8],
}

impl Layout {
    #[inline(always)] // The compiler must see that no division here can panic.
    pub const fn len(&self, width: u8, height: u8) -> usize {
        let cells_per_byte = 8 / self.bits_per_cell as usize;
        HEADER_LEN + (width as usize * height as usize).div_ceil(cells_per_byte) + CHECKSUM_LEN
    }

    #[inline(always)]
    fn write<'b>(
        &self,
        (width, height): (u8, u8),
        mut bits: impl Iterator<Item = bool>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], PackError> {
        let packed = buffer.get_mut(..self.len(width, height)).ok_or(PackError::TooShort)?;
        let (body, checksum) = packed.split_last_chunk_mut().ok_or(PackError::TooShort)?;
        let (header, cells) =
            body.split_first_chunk_mut::<HEADER_LEN>().ok_or(PackError::TooShort)?;
        *header = [self.magic[0], self.magic[1], VERSION, width, height];
        for byte in cells {
            *byte = (0..8).zip(&mut bits).fold(0, |byte, (at, bit)| byte | u8::from(bit) << at);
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
        if crc32(body) != u32::from_le_bytes(*checksum) {
            return Err(PackError::Damaged);
        }
        Ok(Contents { width, height, cells: body.get(HEADER_LEN..).unwrap_or_default() })
    }
}

impl Contents<'_> {
    /// Those of `items` whose bit is set. There is one bit for each item, in the same order.
    fn chosen<T>(&self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let bits = self.cells.iter().flat_map(|byte| (0..8).map(move |at| byte >> at & 1 != 0));
        items.zip(bits).filter_map(|(item, bit)| bit.then_some(item))
    }

    fn count_ones(&self) -> usize {
        self.cells.iter().map(|byte| byte.count_ones() as usize).sum()
    }
}

pub(super) fn pack_maze<'b, C: Capacity>(
    maze: &Maze<C>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], PackError> {
    let (width, height) = (maze.width(), maze.height());
    SizeError::check::<C>(width, height).map_err(PackError::Size)?;
    let bits = stored_walls(width, height).map(|(cell, side)| maze.is_open(cell, side));
    MAZE.write((width, height), bits, buffer)
}

pub(super) fn unpack_maze<C: Capacity>(
    maze: &mut Maze<C>,
    bytes: &[u8],
) -> Result<usize, PackError> {
    let contents @ Contents { width, height, .. } = MAZE.read(bytes)?;
    let open_walls = || contents.chosen(stored_walls(width, height));
    let is_inner = |&(cell, side): &(Cell, Direction)| {
        cell.neighbor(side).x < width && cell.neighbor(side).y < height
    };
    // The counts differ if a bit is set for the border, or after the last cell.
    if open_walls().filter(is_inner).count() != contents.count_ones() {
        return Err(PackError::Damaged);
    }
    maze.reset(width, height).map_err(PackError::Size)?;
    open_walls().for_each(|(cell, side)| maze.passages.open(Spot::of(cell), side));
    Ok(MAZE.len(width, height))
}

pub(super) fn pack_set<'b, C: Capacity>(
    set: &CellSet<C>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], PackError> {
    let (width, height) = size_around(set.iter());
    SET.write((width, height), grid::cells(width, height).map(|cell| set.contains(cell)), buffer)
}

pub(super) fn unpack_set<C: Capacity>(
    set: &mut CellSet<C>,
    bytes: &[u8],
) -> Result<usize, PackError> {
    let contents @ Contents { width, height, .. } = SET.read(bytes)?;
    let members = || contents.chosen(grid::cells(width, height));
    // The counts differ if a bit is set after the last cell.
    if members().count() != contents.count_ones() || size_around(members()) != (width, height) {
        return Err(PackError::Damaged);
    }
    SizeError::check::<C>(width.max(1), height.max(1)).map_err(PackError::Size)?;
    set.clear();
    set.extend(members());
    Ok(SET.len(width, height))
}

/// The size of the smallest grid that holds these cells.
fn size_around(cells: impl Iterator<Item = Cell>) -> (u8, u8) {
    cells.fold((0, 0), |(width, height), cell| (width.max(cell.x + 1), height.max(cell.y + 1)))
}

/// The wall that each stored bit stands for, in the order of the bits.
fn stored_walls(width: u8, height: u8) -> impl Iterator<Item = (Cell, Direction)> {
    grid::cells(width, height).flat_map(|cell| STORED_SIDES.map(|side| (cell, side)))
}

/// The CRC of zlib and PNG, a bit at a time: a table would take a kilobyte of flash.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| if crc & 1 == 0 { crc >> 1 } else { crc >> 1 ^ 0xedb8_8320 };
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
