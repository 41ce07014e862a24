//! Turning the command line into one command.

mod flags;
mod jobs;
mod judging;
mod test;
mod worksheet;

use std::path::{Path, PathBuf};

use clap::{ArgMatches, CommandFactory, FromArgMatches};
use flags::{ColorChoice, Flags, Generating, USAGE};
use judging::Judging;
use test::TestFlags;
use worksheet::WorksheetFlags;

use crate::commands::{Check, Command, Generate, Presentation, Show, WantedFiles};
use crate::formats::config::{self, Overrides};
use crate::formats::export::Tiling;
use crate::io::{Failure, Input, Result, escape};
use crate::plan::Options;
use crate::render::image::PictureOptions;
use crate::ui;

pub fn parse() -> Result<Command> {
    // In a help text, clap would take `{n}` for a line break.
    let print_help = |text: String| Ok(Command::Print(text.replace("{number}", "{n}")));
    if let Some(text) = jobs::help() {
        return print_help(text);
    }
    let parsed = (Flags::command().try_get_matches())
        .and_then(|matches| Ok((Flags::from_arg_matches(&matches)?, matches)));
    match parsed {
        Ok((flags, _)) if flags.init => Ok(Command::Print(config::EXAMPLE.to_owned())),
        Ok((flags, matches)) => command_for(flags, &matches),
        Err(error) if error.use_stderr() => Err(Failure::Error(one_line(&error))),
        Err(answer) => print_help(answer.to_string()),
    }
}

fn command_for(mut flags: Flags, matches: &ArgMatches) -> Result<Command> {
    jobs::check(matches)?;
    if flags.test.test {
        return test::command_for(flags);
    }
    // In the other jobs, `--` only ends the options.
    flags.files.extend(flags.test.command.drain(..).map(PathBuf::from));
    let Flags { files, viewing, color, generating, worksheet, pictures, levels, judging, .. } =
        flags;
    let is_worksheet = worksheet.worksheet.is_some();
    // A shell splits `--title Room 4`, and its last word is then taken for a file.
    if is_worksheet
        && let Some(word) =
            files.iter().find(|name| !is_dash(name) && matches!(name.try_exists(), Ok(false)))
    {
        let problem = "there is no such configuration; put quotes around a --title with spaces, \
                       and commas between grades";
        return Err(Failure::in_file(word, problem));
    }
    let mut inputs: Vec<_> = files.into_iter().map(input).collect();
    let against = judging.demanded.against.clone().map(input);
    if inputs.iter().chain(&against).filter(|&input| *input == Input::Stdin).count() > 1 {
        return misuse("stdin can be read only once");
    } else if pictures.hollow && pictures.wall_size < 3 {
        return misuse("--hollow needs a --wall-size of 3 or more");
    }
    let picture_options = PictureOptions {
        cell_size: pictures.cell_size,
        wall_size: pictures.wall_size,
        is_for_print: pictures.print,
        is_hollow: pictures.hollow,
    };
    let has_picture = !pictures.image.is_empty() || !pictures.answer.is_empty();
    let warning = |group, is_used: bool, needed| {
        let flag = jobs::given_in(matches, group).find(|_| !is_used)?.as_str().replace('_', "-");
        Some(format!("Warning: --{flag} does nothing without {needed}"))
    };
    let flag_warnings = [
        warning("Pictures", has_picture, "--image or --answer"),
        warning("Levels", !levels.export.is_empty(), "--export"),
    ];
    let files = WantedFiles {
        maze_file: None,
        is_on_stdout: generating.output.as_deref().is_some_and(is_dash),
        images: pictures.image,
        images_show_path: viewing.solution,
        answers: pictures.answer,
        exports: levels.export,
        picture_options,
        tiling: Tiling { corridor_tiles: levels.corridor_tiles, tile_size: levels.tile_size },
        flag_warnings: flag_warnings.into_iter().flatten().collect(),
    };
    let presentation = Presentation {
        // A drawing would spoil a maze file that goes down a pipe.
        is_summary_only: viewing.batch || files.is_on_stdout,
        shows_path: viewing.solution,
        has_color: wants_color(color),
    };

    match inputs.len() {
        0 if judging.check => misuse("--check needs at least one maze file"),
        _ if judging.check => {
            let demands = judging.demands()?;
            Ok(Command::Check(Check { files: inputs, demands, as_json: judging.json }))
        }
        1 if judging.show => {
            let (file, demands) = (inputs.remove(0), judging.demands()?);
            Ok(Command::Show(Show { file, demands, against, files, presentation }))
        }
        _ if judging.show => misuse("--show needs exactly one maze file"),
        0 if generating.set.is_empty() && !is_worksheet => {
            usage("A maze is missing: give a configuration file, --set KEY=VALUE, or --show MAZE.")
        }
        0 | 1 => {
            let Generating { set, seed, output, count, difficulty, fill_shape } = generating;
            let overrides = Overrides { entries: set, seed, output, ..Overrides::default() };
            let options = Options { overrides, fills_shape: fill_shape, shape: None };
            let (config, count) = (inputs.pop(), count.map(usize::from));
            let generate = Generate {
                config,
                options,
                difficulty: difficulty.first().copied(),
                count,
                files,
                presentation,
            };
            if is_worksheet {
                return worksheet.command(generate, difficulty);
            } else if difficulty.len() > 1 {
                return misuse("a list of grades in --difficulty needs --worksheet");
            }
            Ok(Command::Generate(generate))
        }
        _ => usage("Give only one configuration."),
    }
}

fn usage(problem: &str) -> Result<Command> {
    Err(Failure::Usage(format!(
        "Usage: {USAGE}\n{problem}\n\
         To start: a_maze_ing --init > config.txt, or with no file: a_maze_ing --set WIDTH=20\n\
         See a_maze_ing --help for the keys and the options."
    )))
}

fn misuse<T>(message: &str) -> Result<T> {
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

/// Puts the first paragraph of clap's message on one line.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines = message.trim_start_matches("error: ").lines().map(str::trim);
    let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    format!("{}; see --help", escape(&lines.join(" "), 250))
}
