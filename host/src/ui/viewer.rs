//! The maze on show, and the commands that both menus give.

use mazegen::{Event, Kind};

use crate::check::{Judgement, kind_name};
use crate::cli::Cli;
use crate::failure::{Failure, Result};
use crate::image::Image;
use crate::maker::Maker;
use crate::palette::Palette;
use crate::scene::{Scene, Solved};
use crate::words::{count, show_path};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Regenerate,
    TogglePath,
    NextColor,
    Quit,
}

pub struct Session {
    pub solved: Solved,
    pub shows_path: bool,
    pub palette: Palette,
    /// Whole lines, as they go to stderr.
    pub notices: Vec<String>,
    file_name: String,
    /// `None` for an invalid maze.
    kind: Option<Kind>,
    /// `None` with `--show`.
    maker: Option<Maker>,
}

impl Session {
    /// Reads the configuration, and writes the first maze.
    pub fn generate(cli: &Cli) -> Result<Self> {
        let mut maker = Maker::new(cli)?;
        Ok(Self {
            solved: maker.write(maker.seed)?,
            shows_path: cli.solution,
            palette: Palette::new(cli.wants_color()),
            notices: maker.recipe.notices(),
            file_name: show_path(&maker.output.path),
            kind: Some(maker.recipe.config.kind),
            maker: Some(maker),
        })
    }

    /// Reads anyone's maze file.
    pub fn open(cli: &Cli) -> Result<Self> {
        let path = cli.files[0].as_path();
        let judgement =
            Judgement::read(path).map_err(|error| Failure::Error(error.in_file(path)))?;
        let (kind, file_name) = (judgement.verdict(), show_path(path));
        let Judgement { maze, footer, mut problems, .. } = judgement;
        if footer.path.is_none() && footer.shortest.is_some() {
            problems
                .push("the path that can be shown is a shortest one, not the file's".to_owned());
        }
        let steps = footer.path.or(footer.shortest).unwrap_or_default();
        let solved = Solved { maze, entry: footer.entry, exit: footer.exit, path: steps };
        if let Some(image) = &cli.image {
            Image::new(image, cli.solution, &[path])?.stage(&solved)?.commit()?;
        }
        let notices =
            problems.iter().map(|problem| format!("Warning: {file_name}: {problem}")).collect();
        let palette = Palette::new(cli.wants_color());
        Ok(Self {
            solved,
            shows_path: cli.solution,
            palette,
            notices,
            file_name,
            kind,
            maker: None,
        })
    }

    /// Each command on offer, with its key and its label.
    pub fn menu(&self) -> Vec<(char, &'static str, Command)> {
        let mut menu = vec![
            ('1', "regenerate", Command::Regenerate),
            ('2', if self.shows_path { "hide path" } else { "show path" }, Command::TogglePath),
            ('3', "wall colour", Command::NextColor),
            ('4', "quit", Command::Quit),
        ];
        menu.retain(|&(_, _, command)| command != Command::Regenerate || self.can_generate());
        menu
    }

    pub fn command_for(&self, key: char) -> Option<Command> {
        let key = if key.eq_ignore_ascii_case(&'q') { '4' } else { key };
        self.menu().into_iter().find(|&(own, ..)| own == key).map(|(.., command)| command)
    }

    /// If a new maze cannot be written, the old one stays, as it does in the file.
    pub fn obey(&mut self, command: Command) -> Result<()> {
        match (command, &mut self.maker) {
            (Command::Regenerate, Some(maker)) => {
                self.solved = maker.write(maker.seed.next())?;
            }
            (Command::TogglePath, _) => self.shows_path = !self.shows_path,
            (Command::NextColor, _) => self.palette.next_wall_color(),
            (Command::Regenerate, None) | (Command::Quit, _) => {}
        }
        Ok(())
    }

    pub fn can_generate(&self) -> bool {
        self.maker.is_some()
    }

    pub fn writes_to_stdout(&self) -> bool {
        self.maker.as_ref().is_some_and(|maker| maker.output.is_stdout())
    }

    /// Each wall that fell or rose in the making of this maze.
    pub fn history(&self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        if let Some(maker) = &self.maker {
            maker.recipe.make(maker.seed, |event| {
                events.extend(Some(event).filter(|event| !matches!(event, Event::Visited(_))))
            })?;
        }
        Ok(events)
    }

    pub fn scene(&self) -> Scene<'_> {
        self.solved.scene(self.shows_path)
    }

    /// The file, the size and kind, the algorithm, the seed and the path's length.
    pub fn facts(&self) -> Vec<String> {
        let Solved { maze, path, .. } = &self.solved;
        let mut facts = vec![
            format!("{}:", self.file_name),
            format!("{}x{} {},", maze.width(), maze.height(), kind_name(self.kind)),
        ];
        if let Some(maker) = &self.maker {
            facts.extend([
                format!("{},", maker.recipe.config.algorithm.name()),
                format!("seed {},", maker.seed),
            ]);
        }
        facts.push(if path.is_empty() {
            "no path".to_owned()
        } else {
            format!("path {}", count(path.len(), "step"))
        });
        facts
    }

    pub fn summary(&self) -> String {
        self.facts().join(" ")
    }
}
