//! Stands in for the module `terminal` on a system without Unix pseudo-terminals.

use std::ffi::OsString;
use std::io;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use super::wait::Activity;

/// This terminal can never be opened, so its other methods are never called.
pub struct PseudoTerminal(());

impl PseudoTerminal {
    pub fn open() -> io::Result<Self> {
        Err(io::Error::other("it needs Linux, macOS or WSL"))
    }

    pub fn start(&mut self, _: &OsString, _: &[OsString]) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn read(&self, _: Duration) -> Vec<u8> {
        Vec::new()
    }

    pub fn write(&self, _: &[u8]) {}

    pub fn has_unread_input(&self) -> bool {
        false
    }

    pub fn discard_input(&self) {}

    pub fn is_raw(&self) -> bool {
        false
    }
}

pub mod processes {
    use super::{Activity, PseudoTerminal};

    pub const PRESUMED_ACTIVITY: Activity = Activity::Unknown;

    pub fn activity(_: u32, _: &PseudoTerminal) -> Activity {
        Activity::Unknown
    }

    pub fn end(_: u32) {}
}

pub fn fatal_signal(_: ExitStatus) -> Option<String> {
    None
}
