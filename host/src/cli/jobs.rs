//! Which flags go with which job. clap puts the flags of each struct in a group of its name.

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, Id};

use super::{Flags, misuse};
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

/// Refuses the first flag that the chosen job does not take. Every job takes `--color`.
pub fn check(matches: &ArgMatches) -> Result<()> {
    let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let job = JOBS.iter().find(|(job, _)| is_given(job));
    for flag in Flags::command().get_arguments() {
        let id = flag.get_id().as_str();
        let Some(long) = flag.get_long().filter(|_| is_given(id) && id != "color") else {
            continue;
        };
        let is_among = |names: &[&str]| {
            names.iter().any(|&name| name == id || given_in(matches, name).any(|other| other == id))
        };
        match job {
            Some((job, taken)) if *job != id && !is_among(taken) => {
                return misuse(&format!("--{long} cannot be used with --{job}; see --help"));
            }
            None if !is_among(GENERATING) => {
                let jobs = JOBS.iter().filter(|(_, taken)| is_among(taken));
                let jobs: Vec<_> = jobs.map(|(job, _)| format!("--{job}")).collect();
                return misuse(&format!("to use --{long}, you need {}", jobs.join(" or ")));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Lists the flags of a group that the user gave, by their field names.
pub fn given_in<'a>(matches: &'a ArgMatches, group: &str) -> impl Iterator<Item = &'a Id> {
    matches.try_get_many(group).ok().flatten().into_iter().flatten()
}
