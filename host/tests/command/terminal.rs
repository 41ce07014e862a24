//! The real binary runs on a pseudo-terminal, and the tests see every frame that it draws.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{Color, Parser, Screen};

use crate::support::{BINARY, Folder};
use crate::waiting::{PATIENCE, send_signal};

/// The view hides the cursor at the end of each frame.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    first_modes: String,
    pub received: Vec<u8>,
}

impl Terminal {
    /// Among the arguments, `NAME=VALUE` sets a variable.
    pub fn start(folder: &Folder, arguments: &str, size: (u16, u16)) -> Self {
        let mut command = Self::command(folder, BINARY);
        for word in arguments.split(' ') {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        Self::spawn(command, size)
    }

    /// Runs a script in a shell with job control. `$0` is the command.
    pub fn start_shell(folder: &Folder, script: &str, size: (u16, u16)) -> Self {
        let mut command = Self::command(folder, "sh");
        command.args(["-m", "-c", script, BINARY]);
        Self::spawn(command, size)
    }

    fn command(folder: &Folder, program: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.cwd(folder.path(""));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command
    }

    fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..Default::default() }).unwrap();
        let first_modes = modes(&*pty.master);
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                // One read can hold many frames. Each is sent alone, so that a test misses none.
                let read = &bytes[..length];
                let mut start = 0;
                for end in
                    (1..=length).filter(|&end| end == length || read[..end].ends_with(END_OF_FRAME))
                {
                    _ = sender.send(read[start..end].to_vec());
                    start = end;
                }
            }
        });
        let (keyboard, parser) = (pty.master.take_writer().unwrap(), Parser::new(rows, cols, 0));
        Self { master: pty.master, keyboard, child, output, parser, first_modes, received: vec![] }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Counts how often the whole screen has been cleared.
    pub fn wipes(&self) -> usize {
        self.received.windows(4).filter(|bytes| bytes == b"\x1b[2J").count()
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) {
        // The end of the last frame may still arrive and wrap, and in one row `vt100` would panic.
        self.parser.screen_mut().set_size(rows.max(2), cols);
        self.master.resize(PtySize { rows, cols, ..Default::default() }).unwrap();
        self.until_wiped();
    }

    /// Returns once the program has started to draw afresh.
    pub fn until_wiped(&mut self) {
        let (wipes, deadline) = (self.wipes(), Instant::now() + PATIENCE);
        while self.wipes() == wipes {
            self.receive(deadline).unwrap();
        }
    }

    /// Signals the job in the foreground.
    pub fn signal(&self, name: &str) {
        send_signal(name, self.master.process_group_leader().unwrap());
    }

    /// Demands that the terminal be as the program found it.
    #[track_caller]
    pub fn assert_given_back(&self) {
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!([self.screen().fgcolor(), self.screen().bgcolor()], [Color::Default; 2]);
        assert_eq!(modes(&*self.master), self.first_modes);
    }

    #[track_caller]
    pub fn until(&mut self, is_there: impl Fn(&Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(self.screen()) {
            let result = self.receive(deadline);
            assert_eq!(result, Ok(()), "the screen stayed at:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn until_text(&mut self, text: &str) {
        self.until(|screen| screen.contents().contains(text));
    }

    /// Waits for the program to end, and demands that it leave the terminal as it found it.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        let end = std::iter::repeat_with(|| self.receive(deadline)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "{}", self.screen().contents());
        self.assert_given_back();
        self.child.wait().unwrap()
    }

    fn receive(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.parser.process(&bytes);
        self.received.extend(bytes);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = self.child.kill();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

/// Returns the part of the maze that a screen shows in half blocks, as `support::positions` writes it.
pub fn half_blocks(screen: &Screen) -> Vec<String> {
    let mark = |color| match color {
        Color::Idx(245) => Some('█'),
        Color::Idx(233) => Some(' '),
        Color::Idx(92) => Some('░'),
        Color::Idx(40) => Some('E'),
        Color::Idx(196) => Some('X'),
        Color::Idx(220) => Some('*'),
        Color::Idx(213) => Some('·'),
        Color::Idx(51) => Some('@'),
        Color::Idx(237) => Some('▒'),
        Color::Idx(_) => Some('?'),
        _ => None,
    };
    let (rows, columns) = screen.size();
    let mut halves = Vec::new();
    for row in 0..rows {
        let cells: Vec<_> = (0..columns).filter_map(|column| screen.cell(row, column)).collect();
        // The legend has half blocks too.
        if cells.iter().all(|cell| !cell.contents().contains(|mark: char| mark.is_ascii_graphic()))
        {
            for half in ["▀", "▄"] {
                let color = |cell: &&vt100::Cell| {
                    mark(if cell.contents() == half { cell.fgcolor() } else { cell.bgcolor() })
                };
                halves.push(cells.iter().filter_map(color).collect::<String>());
            }
        }
    }
    halves.retain(|half| !half.is_empty());
    halves
}
