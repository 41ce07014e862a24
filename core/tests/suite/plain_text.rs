//! Text without `write!`, for the vectors. On AVR, Rust 1.95's `write!` prints garbage whenever its
//! arguments fall on an odd address.

use core::fmt::{Error, Result, Write};

use mazegen::{Cell, Full, Maze, Path, Tunnels};

pub trait Plain {
    fn put(&self, out: &mut dyn Write) -> Result;
}

/// Writes each value in turn.
macro_rules! put {
    ($out:expr, $($value:expr),+) => {
        [$(&$value as &dyn crate::plain_text::Plain),+].iter().try_for_each(|value| value.put($out))
    };
}
pub(crate) use put;

/// A number, and its least count of hex digits.
pub struct Hex(pub u32, pub u32);

/// The FNV-1a hash of what is written to it.
pub struct Digest(u32);

impl Digest {
    pub fn new() -> Self {
        Self(0x811c_9dc5)
    }
}

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> Result {
        self.0 = text
            .bytes()
            .fold(self.0, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Ok(())
    }
}

macro_rules! plain {
    ($($type:ty),+ => |$value:pat_param, $out:ident| $body:expr) => {
        $(impl Plain for $type {
            fn put(&self, $out: &mut dyn Write) -> Result {
                let $value = self;
                $body
            }
        })+
    };
}

plain!(&str => |text, out| out.write_str(text));
plain!(bool => |&value, out| out.write_str(if value { "true" } else { "false" }));
plain!(u8, u16, usize, u64 => |&number, out| put_number(number as _, 10, 1, out));
plain!(Hex => |&Hex(number, digits), out| put_number(number.into(), 16, digits, out));
plain!(Digest => |digest, out| Hex(digest.0, 8).put(out));
plain!(Cell => |cell, out| put!(out, cell.x, ",", cell.y));
plain!(Path<'_>, Path<'_, Full, Tunnels> => |path, out| {
    path.clone().try_for_each(|step| out.write_char(step.letter()))
});
plain!(Maze => |maze, out| maze.cells().try_for_each(|cell| {
    put!(out, Hex(maze.walls(cell).into(), 1), if cell.x + 1 == maze.width() { "\n" } else { "" })
}));

fn put_number(number: u64, radix: u32, digits: u32, out: &mut dyn Write) -> Result {
    let (rest, last) =
        if radix == 16 { (number >> 4, number & 15) } else { (number / 10, number % 10) };
    if rest > 0 || digits > 1 {
        put_number(rest, radix, digits.saturating_sub(1), out)?;
    }
    out.write_char(char::from_digit(last as u32, radix).ok_or(Error)?)
}
