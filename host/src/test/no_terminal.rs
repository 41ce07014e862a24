//! What stands in for `terminal.rs` on a system without Unix pseudo-terminals.

use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

pub enum PseudoTerminal {}

pub enum Program {}

impl PseudoTerminal {
    pub fn open() -> io::Result<Self> {
        Err(io::Error::other("it needs Linux, macOS or WSL"))
    }

    pub fn start(&mut self, _: &OsString, _: &[OsString]) -> io::Result<Program> {
        match *self {}
    }

    pub fn read(&self, _: Duration) -> Vec<u8> {
        match *self {}
    }
}

/// The real one closes when it is dropped, and its user drops it by name.
impl Drop for PseudoTerminal {
    fn drop(&mut self) {}
}

impl Program {
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        match *self {}
    }

    pub fn end(self) {}
}

pub fn fatal_signal(_: ExitStatus) -> Option<String> {
    None
}
