//! Stands in for the module `terminal` on a system without Unix pseudo-terminals.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::Screen;
use super::wait::Sample;

/// This terminal can never be started, so its other methods are never called.
pub struct Terminal;

impl Terminal {
    pub fn start(
        _: &Path,
        _: Vec<(&str, OsString)>,
        _: &[OsString],
        _: (u16, u16),
    ) -> io::Result<Self> {
        Err(io::Error::other("--test needs Linux, macOS or WSL"))
    }

    pub fn read(&self, _: Duration) -> Vec<u8> {
        Vec::new()
    }

    pub fn write(&self, _: &str) {}

    pub fn has_unread_input(&self) -> bool {
        false
    }

    pub fn discard_input(&self) {}

    pub fn is_raw(&self) -> bool {
        false
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        None
    }

    pub fn sample(&mut self) -> Sample {
        Sample::default()
    }
}

pub struct Window;

impl Window {
    pub fn new(_: (u16, u16)) -> Self {
        Self
    }

    pub fn push(&mut self, _: &[u8]) {}

    pub fn forget_recent(&mut self) {}

    pub fn whole(&self) -> Screen {
        Screen::default()
    }

    pub fn recent(&self) -> Screen {
        Screen::default()
    }
}

pub fn fatal_signal(_: ExitStatus) -> Option<&'static str> {
    None
}

pub fn was_killed(_: ExitStatus) -> bool {
    false
}
