//! Tests of the real binary, in one test program.

mod arguments;
mod batches;
mod check;
mod config;
mod errors;
mod faults;
mod images;
mod keeping;
mod layers;
#[cfg(unix)]
mod letting_go;
mod levels;
#[cfg(unix)]
mod manual;
mod menu;
mod other_forms;
#[cfg(unix)]
mod output;
mod patterns;
mod pdf;
mod pictures;
mod properties;
mod puzzles;
#[cfg(unix)]
mod screen;
mod seeds;
mod shape_files;
mod shape_outlines;
mod shapes;
mod starting;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod test;
mod verdicts;
#[cfg(unix)]
mod waiting;
mod worksheet_mazes;
mod worksheet_pages;
mod worksheets;
