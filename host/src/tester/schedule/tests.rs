use std::collections::HashSet;

use super::*;

const CONFIG: &str = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nPERFECT=True\n";

/// The lines win over those of `CONFIG`.
fn steps(lines: &str, random_cases: usize) -> Vec<Step> {
    Schedule::new(ConfigText::new(&format!("{CONFIG}{lines}")), 1, random_cases, true).steps
}

fn cases<'a>(steps: &'a [Step], name: &'a str) -> impl Iterator<Item = &'a Case> {
    steps.iter().filter(move |step| step.name.starts_with(name)).filter_map(|step| {
        match &step.task {
            Task::OwnConfig(case) | Task::Run(case) | Task::Compare { case, .. } => Some(case),
            _ => None,
        }
    })
}

fn configs<'a>(steps: &'a [Step], name: &'a str) -> impl Iterator<Item = &'a ConfigText> {
    cases(steps, name).flat_map(|case| &case.config)
}

#[test]
fn the_students_configuration_must_work_if_its_ends_are_on_the_border() {
    let must_work = |line| cases(&steps(line, 0), "your").all(|case| case.wanted == Wanted::Maze);
    for line in ["ENTRY=0,5", "ENTRY=5,0", "ENTRY=19,5", "ENTRY=5,14"] {
        assert!(must_work(line), "{line}");
    }
    for line in ["ENTRY=18,13", "EXIT=1,1", "ENTRY=20,0", "ENTRY=0,15", "EXIT=0,0"] {
        assert!(!must_work(line), "{line}");
    }
    for (line, has_forty_two) in [("WIDTH=15", true), ("WIDTH=14", false), ("HEIGHT=10", false)] {
        let steps = steps(&format!("EXIT=1,0\n{line}"), 0);
        assert_eq!(cases(&steps, "your").all(|it| it.wanted == Wanted::Maze), has_forty_two);
    }
}

#[test]
fn a_seed_may_be_refused_if_it_is_0_or_was_a_comment() {
    for (line, name, must_work) in [
        ("SEED=1", "another", true),
        ("SEED=1", "the seed 0", false),
        ("#SEED=1", "another", false),
    ] {
        let steps = steps(line, 0);
        assert_eq!(cases(&steps, name).next().unwrap().wanted == Wanted::Maze, must_work);
    }
}

#[test]
fn a_case_has_the_values_that_its_name_promises() {
    let steps = steps("SEED=1", 0);
    let values = |name, key| Vec::from_iter(configs(&steps, name).flat_map(|it| it.value(key)));
    assert_eq!(steps.len(), 57);
    assert_eq!(values("ends in other", "ENTRY"), ["0,14", "19,14"]);
    assert_eq!(values("ends in other", "EXIT"), ["19,0", "0,0"]);
    assert_eq!(values("the same seed", "SEED"), values("usual", "SEED"));
    assert_ne!(values("another seed", "SEED"), values("usual", "SEED"));
    assert_eq!(values("the seed 0", "SEED"), ["0"]);
    assert_eq!(values("HEIGHT is negative", "HEIGHT"), ["-5"]);
    assert_eq!(values("ENTRY is left", "ENTRY"), ["-1,0"]);
    let small = steps.iter().filter(|step| step.groups.contains(&Group::Small));
    assert_eq!(small.map(|step| step.name.as_str()).next(), Some("small (11x9, perfect)"));
}

#[test]
fn random_cases_have_every_pair_of_corners_and_moderate_sizes() {
    assert_eq!([3, 4].map(|cases| steps("", cases).len()), [60, 61]);
    let steps = steps("", 400);
    let mut pairs = HashSet::new();
    for config in configs(&steps, "random") {
        let asked = config.asked().unwrap();
        assert!((5..=25).contains(&asked.width.value) && (5..=20).contains(&asked.height.value));
        let ends = ["ENTRY", "EXIT"].map(|key| config.cell(key).unwrap());
        assert_ne!(ends[0], ends[1]);
        pairs.insert(ends.map(|cell| (cell.x == 0, cell.y == 0)));
    }
    assert_eq!(pairs.len(), 12);
}
