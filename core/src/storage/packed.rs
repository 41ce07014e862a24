//! A maze as bytes, to store in flash or to send. `docs/packed-format.md` describes the format.
//!
//! ```text
//! | 'M' | 'Z' | version | width | height | cells, four a byte | CRC-32 of all before it |
//! ```

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::grid::{self, Capacity, Cell, Direction, Full, Spot};
use crate::storage::{Maze, SizeError};

const MAGIC: [u8; 2] = *b"MZ";
const VERSION: u8 = 1;
const HEADER_LEN: usize = 5;
const CHECKSUM_LEN: usize = 4;
/// The sides that a cell's low bit and high bit stand for. A set bit is an open side.
const STORED_SIDES: [Direction; 2] = [Direction::East, Direction::South];

/// A maze cannot be packed or unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// The buffer is shorter than the packed maze.
    TooShort,
    /// The bytes do not start as a packed maze does.
    NotPacked,
    /// The bytes are in this version of the format, which this release does not know.
    Version(u8),
    /// The checksum is wrong, or the bytes describe no maze.
    Damaged,
    /// The packed maze is over the capacity, or the maze to pack is empty.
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

pub(super) const fn len(width: u8, height: u8) -> usize {
    HEADER_LEN + (width as usize * height as usize).div_ceil(4) + CHECKSUM_LEN
}

pub(super) fn pack<'b, C: Capacity>(
    maze: &Maze<C>,
    buffer: &'b mut [u8],
) -> Result<&'b [u8], PackError> {
    let (width, height) = (maze.width(), maze.height());
    SizeError::check::<C>(width, height).map_err(PackError::Size)?;
    let packed = buffer.get_mut(..len(width, height)).ok_or(PackError::TooShort)?;
    let (body, checksum) = packed.split_last_chunk_mut().ok_or(PackError::TooShort)?;
    let (header, cells) = body.split_first_chunk_mut::<HEADER_LEN>().ok_or(PackError::TooShort)?;
    *header = [MAGIC[0], MAGIC[1], VERSION, width, height];
    let mut walls = stored_walls(width, height);
    for byte in cells {
        *byte = 0;
        for (bit, (cell, side)) in (0..8).zip(&mut walls) {
            *byte |= u8::from(maze.is_open(cell, side)) << bit;
        }
    }
    *checksum = crc32(body).to_le_bytes();
    Ok(packed)
}

pub(super) fn unpack<C: Capacity>(maze: &mut Maze<C>, bytes: &[u8]) -> Result<usize, PackError> {
    let &[first, second, version, width, height] =
        bytes.first_chunk().ok_or(PackError::TooShort)?;
    if [first, second] != MAGIC {
        return Err(PackError::NotPacked);
    } else if version != VERSION {
        return Err(PackError::Version(version));
    }
    SizeError::check::<Full>(width, height).map_err(|_| PackError::Damaged)?;
    let packed = bytes.get(..len(width, height)).ok_or(PackError::TooShort)?;
    let (body, checksum) = packed.split_last_chunk().ok_or(PackError::TooShort)?;
    let bits = || {
        body.iter().skip(HEADER_LEN).flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 != 0))
    };
    let open_walls = || {
        stored_walls(width, height)
            .zip(bits())
            .filter_map(|(wall, is_open)| is_open.then_some(wall))
    };
    let is_inner = |&(cell, side): &(Cell, Direction)| {
        cell.neighbor(side).x < width && cell.neighbor(side).y < height
    };
    // The counts differ if a bit is set for the border, or after the last cell.
    if crc32(body) != u32::from_le_bytes(*checksum)
        || open_walls().filter(is_inner).count() != bits().filter(|&bit| bit).count()
    {
        return Err(PackError::Damaged);
    }
    maze.reset(width, height).map_err(PackError::Size)?;
    open_walls().for_each(|(cell, side)| maze.passages.open(Spot::of(cell), side));
    Ok(packed.len())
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
