//! Which flags go with which job. clap puts the flags of each struct in a group of its name.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, Id};
use itertools::Itertools;

use super::{Flags, USAGE, misuse};
use crate::io::Result;

/// Each job has its own flag, and the other flags and groups that it takes.
const JOBS: [(&str, &[&str]); 4] = [
    ("check", &["DemandFlags", "rules", "json"]),
    ("show", &["DemandFlags", "rules", "Viewing", "Pictures", "Levels"]),
    ("test", &["TestFlags", "rules", "json", "seed"]),
    ("worksheet", &["WorksheetFlags", "Generating", "Viewing", "Pictures", "Levels"]),
];
/// With none of those jobs, the command generates, and takes these.
const GENERATING: &[&str] = &["Generating", "Viewing", "Pictures", "Levels"];

/// Refuses the first flag that the chosen job does not take.
pub fn check(matches: &ArgMatches) -> Result<()> {
    let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let job = JOBS.iter().find(|(job, _)| is_given(job));
    let command = Flags::command();
    for flag in command.get_arguments() {
        let id = flag.get_id().as_str();
        let Some(long) = flag.get_long().filter(|_| is_given(id)) else { continue };
        match job {
            Some((job, taken)) if *job != id && !is_among(&command, flag, taken) => {
                return misuse(&format!("--{long} cannot be used with --{job}; see --help"));
            }
            None if !is_among(&command, flag, GENERATING) => {
                let jobs = JOBS.iter().filter(|(_, taken)| is_among(&command, flag, taken));
                let jobs: Vec<_> = jobs.map(|(job, _)| format!("--{job}")).collect();
                return misuse(&format!("to use --{long}, you need {}", jobs.join(" or ")));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Returns the help of one job, if the command line names a job and asks for help. clap cannot
/// tell: it stops at `--help`, and fails if `--worksheet` has no value.
pub fn help() -> Option<String> {
    let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
    let has = |flag: &str| {
        words.iter().any(|word| word.to_string_lossy().split('=').next() == Some(flag))
    };
    let &(job, taken) =
        JOBS.iter().find(|(job, _)| (has("--help") || has("-h")) && has(&format!("--{job}")))?;
    let all = Flags::command();
    let in_order = [&[job], taken].concat().into_iter().flat_map(|name| {
        let all = &all;
        all.get_arguments().filter(move |flag| is_among(all, flag, &[name]))
    });
    let own =
        in_order.unique_by(|flag| flag.get_id()).sorted_by_key(|flag| flag.get_id() == "color");
    let usage = USAGE.lines().find(|line| line.contains(&format!("--{job}")))?;
    let mut command = Command::new("a_maze_ing")
        .override_usage(usage.trim())
        .args(
            (0..)
                .zip(own)
                .map(|(place, flag)| flag.clone().display_order(place).help_heading(None)),
        )
        .mut_args(|flag| flag.hide_short_help(false))
        .next_line_help(true)
        .disable_help_flag(true)
        .after_help("a_maze_ing --help has the other jobs, and the keys of a configuration.");
    Some(command.render_help().to_string())
}

/// Every job takes `--color`.
fn is_among(command: &Command, flag: &Arg, names: &[&str]) -> bool {
    let id = flag.get_id();
    let mut groups = command.get_groups().filter(|group| names.contains(&group.get_id().as_str()));
    id == "color"
        || names.contains(&id.as_str())
        || groups.any(|group| group.get_args().any(|member| member == id))
}

/// Lists the flags of a group that the user gave, by their field names.
pub fn given_in<'a>(matches: &'a ArgMatches, group: &str) -> impl Iterator<Item = &'a Id> {
    matches.try_get_many(group).ok().flatten().into_iter().flatten()
}
