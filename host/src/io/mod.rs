//! This layer reads and writes files, reports errors and watches for signals.

mod failure;
mod input;
mod json;
mod output;
mod plural;
mod quoting;
pub(crate) mod signals;
mod staging;
mod target;
pub mod text;

pub use failure::{Failure, Result, ignore_closed_stdout, print, print_to_stderr};
pub use input::{Input, InputError};
pub use json::json_line;
pub use output::{Output, write_all, write_all_after};
pub use plural::{count, first_few};
pub use quoting::{escape, quote, quote_char, show_path};
pub use staging::{abandon_writing, copy_to_free_name};
