//! `uf2 CHIP EXECUTABLE` writes `EXECUTABLE.uf2`. Each chip ignores a file made for the other, and
//! `elf2uf2-rs` 2.2 writes only the RP2040's.

use std::{env, error::Error, fs};

use elf2flash_core::boards::{BoardInfo, RP2040, RP2350};
use elf2flash_core::{NoProgress, elf2uf2};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let (board, executable): (&dyn BoardInfo, _) = match &arguments[..] {
        [chip, executable] if chip == "rp2040" => (&RP2040, executable),
        [chip, executable] if chip == "rp2350" => (&RP2350, executable),
        _ => return Err("usage: uf2 rp2040|rp2350 EXECUTABLE".into()),
    };
    let path = std::path::Path::new(executable).with_extension("uf2");
    elf2uf2(fs::read(executable)?, fs::File::create(&path)?, board, NoProgress)?;
    println!("Copy {} to the board's drive.", path.display());
    Ok(())
}
