//! Reads the Makefile and the README. The Makefile is never run, since it may install things.

use itertools::Itertools;

use super::tools::MYPY_FLAGS;
use crate::tester::Outcome;
use crate::tester::note::Note;
use crate::tester::problem::Problem;
use crate::tester::skip::Skip;

const RULES: [&str; 5] = ["install", "run", "debug", "clean", "lint"];
const FIRST_LINE: &str = "this project has been created as part of the 42 curriculum by";
/// A heading counts as a section if it contains the second text, so other spellings pass.
const SECTIONS: [(&str, &str); 3] =
    [("Description", "descri"), ("Instructions", "instru"), ("Resources", "source")];
const ENGLISH_WORDS: [&str; 8] = ["the", "and", "with", "this", "that", "of", "to", "is"];

pub fn makefile(text: &str) -> Outcome {
    let joined = text.replace("\\\n", " ");
    let lines = || joined.lines().filter(|line| !line.starts_with(['\t', '#']));
    let heads = lines().filter_map(|line| line.split_once(':'));
    let heads = heads.filter(|(head, rest)| !head.contains('=') && !rest.starts_with('='));
    let targets = Vec::from_iter(heads.flat_map(|(head, _)| head.split_whitespace()));
    let missing = RULES.iter().filter(|rule| !targets.contains(rule)).join(", ");
    let has_hidden_rules = targets.iter().any(|target| target.contains('$') || *target == "%")
        || lines().any(|line| line.trim_start_matches('-').starts_with("include "));
    let mut outcome = match missing.is_empty() {
        true => Outcome::default(),
        false if has_hidden_rules => Outcome::skipped(Skip::UnreadMakefile(missing)),
        false => Outcome::failed([Problem::MissingRules(missing)]),
    };
    // The flags may also stand in mypy's own configuration.
    let absent = ["flake8", "mypy"].into_iter().chain(MYPY_FLAGS).find(|word| !text.contains(word));
    outcome.notes.extend(absent.map(Note::NoLintWord));
    outcome
}

/// Lists the names of files and folders in which a linter's finding is not the student's: what the
/// exercise supplies, what the Makefile excludes, and what is not handed in.
pub fn not_linted<'a>(makefile: &'a str, gitignore: &'a str) -> Vec<&'a str> {
    let exclusions =
        makefile.lines().filter_map(|line| line.get(line.to_ascii_lowercase().find("exclude")?..));
    let is_in_name = |mark: char| mark.is_alphanumeric() || "._-".contains(mark);
    let excluded = exclusions.flat_map(|text| text.split(|mark| !is_in_name(mark)));
    let ignored = gitignore.lines().map(|line| line.trim().trim_matches('/'));
    let names = excluded.chain(ignored).filter(|name| !["", "."].contains(name));
    names.chain(["mlx", "maze_analyzer.py", "output_validator.py"]).collect()
}

pub fn readme(text: &str) -> Outcome {
    let text = text.to_lowercase();
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let before = first_line.split(char::is_alphabetic).next().unwrap_or_default();
    let is_italic = before.matches(['*', '_']).count() % 2 == 1
        || ["<i>", "<em>"].iter().any(|tag| first_line.contains(tag));
    let first_words = words(first_line).join(" ");
    let mut problems = Vec::new();
    problems
        .extend((!is_italic || !first_words.contains(FIRST_LINE)).then_some(Problem::FirstLine));

    let is_heading =
        |line: &&str| line.trim_start().starts_with(['#', '*', '<']) || words(line).count() <= 4;
    let has_section = |part| text.lines().filter(is_heading).any(|line| line.contains(part));
    let missing = SECTIONS.iter().filter(|(_, part)| !has_section(*part)).map(|it| it.0).join(", ");
    problems.extend((!missing.is_empty()).then_some(Problem::MissingSections(missing)));
    if problems.is_empty() || is_english(&text) {
        Outcome::failed(problems)
    } else {
        Outcome::skipped(Skip::OtherLanguage)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// English prose has one of its commonest words in every 150 bytes. Code blocks are left out.
fn is_english(text: &str) -> bool {
    let prose = text.split("```").step_by(2).join(" ");
    let common = words(&prose).filter(|word| ENGLISH_WORDS.contains(word)).count();
    common >= words(&prose).map(str::len).sum::<usize>() / 150
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(outcome: Outcome) -> String {
        outcome.skip.map_or(outcome.problems.iter().join("; "), |skip| format!("skip: {skip}"))
    }

    #[test]
    fn a_rule_is_a_target_and_not_a_variable_or_a_prerequisite() {
        for (text, expected) in [
            ("install run \\\n debug: x\nclean::\nlint :\n\ta", ""),
            (
                ".PHONY: lint\nrun := a\n# clean:\ninstall debug:\n\tlint: a",
                "rules: run, clean, lint",
            ),
            ("include rules.mk\ninstall run debug clean:", "try make lint yourself"),
        ] {
            let found = summary(makefile(text));
            assert!(
                found.ends_with(expected) && found.is_empty() == expected.is_empty(),
                "{found}"
            );
        }
    }

    #[test]
    fn a_readme_needs_its_first_line_and_sections_if_it_is_in_english() {
        let line = "This project has been created as part of the 42 curriculum by a, b";
        let sections = "## 1. DESCRIPTION\n**Instruction**\nRessources\n---\n";
        let french = "Ce projet est un générateur de labyrinthes écrit en Python. ".repeat(9);
        for (text, expected) in [
            (format!("*{line}.*\n{sections}"), ""),
            (format!("\n# _{line}_.\n{sections}"), ""),
            (format!("<p><i>{line}</i></p>\n{sections}"), ""),
            (format!("**{line}**\n{sections}"), "its first line"),
            (format!("# Maze\n*{line}*\n{sections}"), "its first line"),
            (
                format!("*{line}*\n# Description\nRead the instructions and the resources."),
                "it lacks these sections: Instructions, Resources",
            ),
            (french, "skip: it is not in English"),
        ] {
            let found = summary(readme(&text));
            assert!(
                found.starts_with(expected) && found.is_empty() == expected.is_empty(),
                "{text}"
            );
        }
    }
}
