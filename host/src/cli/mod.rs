//! Turning the command line into one command.

mod flags;
mod judging;
mod test;

use std::path::{Path, PathBuf};

use clap::Parser;
use flags::{ColorChoice, Flags, USAGE};
use judging::Judging;
use test::TestFlags;

use crate::commands::{Check, Command, Extras, Generate, Presentation, Show};
use crate::formats::config::{self, Overrides};
use crate::formats::export::Tiling;
use crate::io::{Failure, Input, Result, escape};
use crate::render::image::Look;
use crate::ui;

pub fn parse() -> Result<Command> {
    match Flags::try_parse() {
        Ok(flags) if flags.init => Ok(Command::Print(config::EXAMPLE.to_owned())),
        Ok(flags) => command_for(flags),
        Err(error) if error.use_stderr() => Err(Failure::Error(one_line(&error))),
        // In a help text, clap would take `{n}` for a line break.
        Err(answer) => Ok(Command::Print(answer.to_string().replace("{number}", "{n}"))),
    }
}

fn command_for(mut flags: Flags) -> Result<Command> {
    if flags.test.test {
        return test::command_for(flags);
    } else if flags.test.has_options() {
        return misuse("--runs, --timeout and --keep need --test");
    }
    // In the other jobs, `--` only ends the options.
    flags.files.extend(flags.test.command.drain(..).map(PathBuf::from));
    let Flags { files, solution, batch, color, generating, pictures, judging, .. } = flags;
    let Judging { show, check, json, .. } = judging;
    if json && !check {
        return misuse("--json needs --check or --test");
    } else if judging.has_demands() && !check && !show {
        return misuse(
            "--rules, --expect, --strict, --against, --max-dead-ends and --min-loops need --check \
             or --show; --test takes --rules too",
        );
    } else if files.iter().chain(&judging.against).filter(|path| is_dash(path)).count() > 1 {
        return misuse("stdin can be read only once");
    } else if pictures.hollow && pictures.wall_size < 3 {
        return misuse("--hollow needs a --wall-size of 3 or more");
    }
    let look = Look {
        cell_size: pictures.cell_size,
        wall_size: pictures.wall_size,
        is_for_print: pictures.print,
        is_hollow: pictures.hollow,
    };
    let extras = Extras {
        images: pictures.image,
        images_show_path: solution,
        answers: pictures.answer,
        exports: pictures.export,
        look,
        tiling: Tiling { corridor_tiles: pictures.corridor_tiles, tile_size: pictures.tile_size },
    };
    let writes_to_stdout = generating.output.as_deref().is_some_and(is_dash);
    // A drawing would spoil a maze file that goes down a pipe.
    let presentation = Presentation {
        is_batch: batch || writes_to_stdout,
        shows_path: solution,
        has_color: wants_color(color),
    };

    let mut files: Vec<_> = files.into_iter().map(input).collect();
    match (files.pop(), files.is_empty()) {
        (None, _) if check => misuse("--check needs at least one maze file"),
        (Some(last), _) if check => {
            files.push(last);
            Ok(Command::Check(Check { files, demands: judging.demands()?, as_json: json }))
        }
        (Some(file), true) if show => {
            let demands = judging.demands()?;
            let against = judging.against.map(input);
            Ok(Command::Show(Show { file, demands, against, extras, presentation }))
        }
        _ if show => misuse("--show needs exactly one maze file"),
        (config, true) if config.is_some() || !generating.set.is_empty() => {
            let overrides = Overrides {
                entries: generating.set,
                seed: generating.seed,
                output: generating.output,
            };
            Ok(Command::Generate(Generate {
                config,
                overrides,
                writes_to_stdout,
                count: generating.count.map(usize::from),
                difficulty: generating.difficulty,
                extras,
                presentation,
            }))
        }
        (config, _) => Err(Failure::Usage(format!(
            "Usage: {USAGE}\n{}\n\
             To start: a_maze_ing --init > config.txt, or with no file: a_maze_ing --set WIDTH=20\n\
             See a_maze_ing --help for the keys and the options.",
            if config.is_some() {
                "Give only one configuration."
            } else {
                "A maze is missing: give a configuration file, --set KEY=VALUE, or --show MAZE."
            }
        ))),
    }
}

fn misuse(message: &str) -> Result<Command> {
    Err(Failure::Error(message.to_owned()))
}

fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn input(path: PathBuf) -> Input {
    if is_dash(&path) { Input::Stdin } else { Input::File(path) }
}

fn wants_color(choice: ColorChoice) -> bool {
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => {
            ui::has_colors() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        }
    }
}

/// The first paragraph of clap's message.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines: Vec<_> = message
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    format!("{}; see --help", escape(&lines.join(" "), 250))
}
