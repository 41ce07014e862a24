//! The walls are exported as a header for C, C++ and Arduino sketches.

use std::path::Path;

use itertools::Itertools;
use mazegen::Cell;

use crate::model::Solved;

/// Keeps only the ASCII letters and digits of the file's name, so that the header stays valid.
pub fn identifier(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let mut words: Vec<_> = stem
        .split(|mark: char| !mark.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
        words.insert(0, "maze");
    }
    words.join("_")
}

/// The names are in lower case, because names such as `INT_WIDTH` are standard macros. The numbers
/// share one enum, because compilers warn when members of two are compared.
pub fn encode(Solved { maze, entry, exit, .. }: &Solved, name: &str) -> String {
    let (width, height) = (maze.width(), maze.height());
    let end = |(end, cell): (&str, &Option<Cell>)| {
        cell.map(|Cell { x, y }| format!("    {name}_{end}_x = {x}, {name}_{end}_y = {y},\n"))
    };
    let ends: String = [("entry", entry), ("exit", exit)].into_iter().filter_map(end).collect();
    let row = |y| {
        let cells = (0..width).map(|x| format!("{:#x}", maze.walls(Cell::new(x, y)))).join(", ");
        format!("    {{{cells}}},\n")
    };
    let rows: String = (0..height).map(row).collect();
    format!(
        r"/* A maze from a_maze_ing. A cell's walls are its bits: 1 north, 2 east, 4 south and 8 west. */
#pragma once

#include <stdint.h>
#ifdef __AVR__
#include <avr/pgmspace.h>
#endif

enum {{
{ends}    {name}_width = {width}, {name}_height = {height}
}};

/* On an AVR, such as an Uno, this is in flash: read it only with {name}_walls_at. */
static const uint8_t {name}_walls[{name}_height][{name}_width]
#ifdef __AVR__
    PROGMEM
#endif
= {{
{rows}}};

/* Outside the maze, all is wall. */
static inline uint8_t {name}_walls_at(int x, int y) {{
    if (x < 0 || x >= {name}_width || y < 0 || y >= {name}_height) return 0xf;
#ifdef __AVR__
    return pgm_read_byte(&{name}_walls[y][x]);
#else
    return {name}_walls[y][x];
#endif
}}
"
    )
}
