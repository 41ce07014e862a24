//! The counts that end a report on several files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::Judgement;
use crate::model::{Rule, Verdict};

#[derive(Default)]
pub struct Tally {
    pub files: usize,
    pub passed: usize,
    unreadable: usize,
    verdicts: BTreeMap<Verdict, usize>,
    /// For each rule, this counts the files that break it.
    rules: BTreeMap<Rule, usize>,
}

impl Tally {
    /// `None` is an unreadable file.
    pub fn add(&mut self, judgement: Option<&Judgement>) {
        self.files += 1;
        let Some(Judgement { verdict, faults, .. }) = judgement else {
            self.unreadable += 1;
            return;
        };
        self.passed += usize::from(faults.is_empty());
        *self.verdicts.entry(*verdict).or_default() += 1;
        for rule in faults.iter().map(|fault| fault.rule()).collect::<BTreeSet<_>>() {
            *self.rules.entry(rule).or_default() += 1;
        }
    }

    pub fn text(&self) -> String {
        let verdicts = self.verdicts.iter().map(|(verdict, &files)| (verdict.word(), files));
        let mut text = format!(
            "\n{} of {} files pass\n  verdicts: {}\n",
            self.passed,
            self.files,
            commonest_first(verdicts.chain([("unreadable", self.unreadable)]))
        );
        if !self.rules.is_empty() {
            text +=
                &format!("  files that break a rule: {}\n", commonest_first(self.rules.clone()));
        }
        text
    }
}

fn commonest_first(counts: impl IntoIterator<Item = (impl Display, usize)>) -> String {
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, files)| files > 0).collect();
    counts.sort_by_key(|&(_, files)| std::cmp::Reverse(files));
    counts.iter().map(|(name, files)| format!("{files} {name}")).collect::<Vec<_>>().join(", ")
}
