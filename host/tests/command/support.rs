//! What the tests share.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_a_maze_ing");
pub const CONFIG: &str =
    "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\nSEED=42\n";
/// The smallest Pac-Man board.
pub const BOARD: &str = "913\nc46\n\n0,0\n2,1\nEES\n";
pub const PERFECT: &str = "d53\nd56\n\n0,0\n0,1\nEESWW\n";

/// A working directory of a test's own.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a `config.txt` of [`CONFIG`] and then these lines, which win.
    pub fn configured(lines: &str) -> Self {
        Self::empty().with("config.txt", format!("{CONFIG}{lines}"))
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("NO_COLOR").stdin(Stdio::null());
        command
    }

    /// The arguments are split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.answer(arguments, "")
    }

    pub fn answer(&self, arguments: &str, input: &str) -> Run {
        let mut command = self.command(BINARY);
        command.args(arguments.split(' ').filter(|word| !word.is_empty()));
        let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = pipes.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    pub fn batch(&self) -> Run {
        self.run("--batch config.txt")
    }

    /// The file from a run that succeeds with nothing to remark.
    #[track_caller]
    pub fn maze(&self) -> String {
        self.batch().quiet();
        self.read("maze.txt")
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Run {
    /// The stdout of a success with an empty stderr.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{self:?}");
        self.stdout
    }

    /// The one line on the stderr of a success.
    #[track_caller]
    pub fn remark(self) -> String {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(0), 1), "{self:?}");
        self.stderr.trim_end().to_owned()
    }

    /// What follows `Error: ` in a failure's one line.
    #[track_caller]
    pub fn error(self) -> String {
        let shape = (self.code, self.stdout.as_str(), self.stderr.lines().count());
        assert_eq!(shape, (Some(1), "", 1), "{self:?}");
        self.stderr.strip_prefix("Error: ").expect(&self.stderr).trim_end().to_owned()
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text:?}");
    }
}

/// The same text as other systems and editors save it.
pub fn as_saved_elsewhere(text: &str) -> Vec<Vec<u8>> {
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        text.trim_end().into(),
        text.replace('\n', " \t\n").into(),
        format!("\n \n{text}\n\n").into(),
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        notepad.into(),
    ]
}

/// What a maze file should look like, worked out from its text alone: a character for each cell,
/// wall and corner.
pub fn positions(file: &str, with_path: bool) -> Vec<String> {
    let (grid, footer) = file.split_once("\n\n").unwrap();
    let (width, height) = (grid.lines().next().unwrap().len(), grid.lines().count());
    let mut rows = vec![vec!['█'; 2 * width + 1]; 2 * height + 1];
    let beside = |(x, y): (usize, usize), side: usize| {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][side]
    };
    let mut put = |(x, y): (usize, usize), mark| rows[y][x] = mark;
    for (y, line) in grid.lines().enumerate() {
        for (x, digit) in line.chars().enumerate() {
            let (walls, at) = (digit.to_digit(16).unwrap(), (2 * x + 1, 2 * y + 1));
            put(at, if walls == 15 { '░' } else { ' ' });
            (0..4)
                .filter(|side| walls >> side & 1 == 0)
                .for_each(|side| put(beside(at, side), ' '));
        }
    }

    let footer: Vec<_> = footer.lines().collect();
    let [entry, exit] = [footer[0], footer[1]].map(|line| {
        let (x, y) = line.split_once(',').unwrap();
        (2 * x.parse::<usize>().unwrap() + 1, 2 * y.parse::<usize>().unwrap() + 1)
    });
    let mut at = entry;
    for letter in footer[2].chars().filter(|_| with_path).flat_map(|letter| [letter; 2]) {
        at = beside(at, "NESW".find(letter).unwrap());
        put(at, '*');
    }
    put(entry, 'E');
    put(exit, 'X');
    rows.into_iter().map(String::from_iter).collect()
}

/// [`positions`] as it is printed: two columns each.
pub fn drawing(file: &str, with_path: bool) -> String {
    let double = |row: &String| row.chars().flat_map(|mark| [mark; 2]).chain(['\n']).collect();
    positions(file, with_path).iter().map::<String, _>(double).collect()
}

/// The rows of a maze file with `#` for each closed cell and `.` for the others.
pub fn closed_cells(file: &str) -> Vec<String> {
    let mark = |digit| if digit == 'f' { '#' } else { '.' };
    let rows = file.lines().take_while(|line| !line.is_empty());
    rows.map(|row| row.chars().map(mark).collect()).collect()
}

/// The last seed that the text shows.
pub fn seed_in(text: &str) -> &str {
    text.rsplit_once("seed ").unwrap().1.split(',').next().unwrap()
}
