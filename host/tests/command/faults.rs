//! Faults: named, listed and drawn.

mod marks;
mod mistakes;

use serde_json::{Value, json};

use crate::support::{BOARD, Folder, PERFECT, assert_mentions};

const TWO_LOOPS: &str = "9117\nc003\nd6ee\n\n0,0\n3,2\nESEES\n";

fn check(file: &str, options: &str) -> (Option<i32>, Value) {
    let config = "WIDTH=3\nHEIGHT=2\nENTRY=0,0\nEXIT=farthest\nOUTPUT_FILE=a\nPERFECT=no";
    let run = Folder::empty()
        .with("a.txt", file)
        .with("config.txt", config)
        .run(&format!("--check --json {options} a.txt"));
    (run.code, serde_json::from_str(&run.stdout).unwrap())
}

fn rules(report: &Value) -> Vec<&str> {
    report["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["rule"].as_str().unwrap())
        .collect()
}

#[test]
fn each_fault_has_a_rule_and_cells_and_is_drawn_where_it_is() {
    for (file, rule, cells, row) in [
        ("113\nc46\n\n0,0\n2,1\nEES\n", "open_border", json!([[0, 0]]), " 0 !!EE        ██"),
        (
            "953\nc46\n\n0,0\n2,1\nEES\n",
            "wall_mismatch",
            json!([[1, 1], [1, 0]]),
            "   ██  ██??██  ██",
        ),
        ("913\n802\nc46\n\n0,0\n2,2\nEESS\n", "open_block", json!([[1, 1]]), " 1 ██    33    ██"),
        (
            "d53\nd7e\n\n0,0\n2,1\nEES\n",
            "unreachable",
            json!([[0, 1], [1, 1]]),
            " 1 ██UU  UU██XX██",
        ),
        (TWO_LOOPS, "dead_end", json!([[3, 0], [0, 2], [2, 2], [3, 2]]), " 2 ██DD    ██DD██XX██"),
        ("913\nc46\n\n0,0\n2,1\nESS\n", "path", json!([[1, 1]]), "   ██████%%██████"),
        ("913\nc46\n\n0,0\n2,1\nEE\n", "path", json!([[2, 0]]), " 0 ██EE++++++%%██"),
    ] {
        let (code, report) = check(file, "");
        assert_eq!(
            (code, rules(&report)[0], &report["faults"][0]["cells"]),
            (Some(1), rule, &cells)
        );
        let folder = Folder::empty().with("a.txt", file);
        let drawing = folder.run("--show a.txt --image a.svg").stdout;
        assert!(
            drawing.starts_with("     0   1   2") && drawing.lines().any(|line| line == row),
            "{drawing}"
        );

        let symbol = row.chars().rev().find(|mark| "!?3UD%".contains(*mark)).unwrap();
        assert!(drawing.contains(&format!("   {symbol} ")), "no legend in {drawing}");
        assert!(folder.read("a.svg").matches(&format!(">{symbol}</text>")).count() >= 2);
    }
}

#[test]
fn no_cell_is_left_out_of_the_json() {
    let file = format!("{}\n0,0\n1,0\nE\n", format!("{}\n", "d7".repeat(20)).repeat(30));
    assert_eq!(check(&file, "").1["faults"][0]["cells"].as_array().unwrap().len(), 40 * 30 - 2);
}

#[test]
fn a_maze_meant_to_be_perfect_is_told_of_its_loops() {
    let (code, report) = check(TWO_LOOPS, "--expect perfect");
    assert_eq!(
        (code, rules(&report), &report["verdict"]),
        (Some(1), vec!["loop"], &json!("invalid"))
    );
    assert_eq!(report["faults"][0]["walls"], json!([[0, 1, "east"], [1, 1, "east"]]));
    assert_mentions(report["problems"][0].as_str().unwrap(), &["2 loops", "0,1 east; 1,1 east"]);
    assert_eq!(check("9117\nea83\nd6ee\n\n0,0\n3,2\nEESES\n", "--expect perfect").0, Some(0));

    let (code, report) = check(BOARD, "--expect perfect");
    assert_eq!((code, rules(&report)), (Some(1), vec!["loop"]));
    let run = Folder::empty().with("a.txt", TWO_LOOPS).run("--show --expect perfect a.txt");
    assert!(run.stdout.matches("LL").count() == 2 && !run.stdout.contains("DD"), "{run:?}");
}

#[test]
fn every_fault_has_its_sentence_in_the_json() {
    let cut_off = "+-+-+-+\n|S G| |\n+-+-+ +\n|     |\n+-+-+-+";
    for (file, options, words) in [
        (PERFECT, "--expect pacman", "no loop"),
        (PERFECT, "--against config.txt", "no loop"),
        (BOARD, "--expect perfect", "2 loops"),
        (TWO_LOOPS, "--expect pacman --rules classic", "dead ends"),
        (cut_off, "--expect perfect", "unreachable"),
    ] {
        let (code, report) = check(file, options);
        let problems = report["problems"].as_array().unwrap();
        assert_eq!((code, problems.len(), rules(&report).len()), (Some(1), 1, 1), "{report}");
        assert_mentions(problems[0].as_str().unwrap(), &[words]);
    }
}

#[test]
fn each_leniency_is_a_note_and_fails_strict() {
    for (file, words) in [
        (BOARD.replace("0,0", "(0, 0)"), "plain x,y"),
        (BOARD.replace("2,1", "02,1"), "plain x,y"),
        (BOARD.replace("EES", "ees"), "lower case"),
        (BOARD.replace("EES", "E\nES"), "several lines"),
        (BOARD.replace('\n', "\r\n"), "CR"),
        (BOARD.replace("913", " 913"), "spaces"),
        (BOARD.trim_end().to_owned(), "no line end"),
        (format!("{BOARD}\n"), "blank line"),
        (format!("\n{BOARD}"), "blank line"),
        (format!("\u{feff}{BOARD}"), "byte order mark"),
    ] {
        let (code, report) = check(&file, "");
        assert_eq!((code, report["notes"].as_array().unwrap().len()), (Some(0), 1), "{file:?}");
        assert_mentions(report["notes"][0].as_str().unwrap(), &[words]);
        let (code, report) = check(&file, "--strict");
        assert_eq!(
            (code, rules(&report), &report["verdict"]),
            (Some(1), vec!["format"], &json!("pacman"))
        );
    }
}

#[test]
fn strict_wants_some_closed_cells_but_under_half() {
    let maze = |lines: &str, rows| {
        Folder::configured(lines)
            .with("logo.txt", format!("{}\n", "#".repeat(15)).repeat(rows))
            .maze()
    };
    for (lines, rows, expected) in [
        ("", 0, 0),
        ("PATTERN=none", 0, 1),
        ("PATTERN=none\nWIDTH=8\nEXIT=1,0", 0, 0),
        ("PATTERN_FILE=logo.txt\nPERFECT=1", 9, 0),
        ("PATTERN_FILE=logo.txt\nPERFECT=1", 10, 1),
    ] {
        assert_eq!(check(&maze(lines, rows), "--strict").0, Some(expected), "{lines} {rows}");
    }
}

#[test]
fn against_compares_the_size_the_ends_and_the_kind() {
    assert_eq!(check(BOARD, "--against config.txt").0, Some(0));
    for (file, words) in [
        ("913\nc46\n\n1,0\n2,1\nES\n", "the entry is 1,0"),
        ("9113\nc446\n\n0,0\n2,1\nEES\n", "the width is 4"),
    ] {
        let (code, report) = check(file, "--against config.txt");
        assert!(
            code == Some(1) && report["verdict"] != "invalid" && rules(&report).contains(&"config")
        );
        assert_mentions(&report["problems"].to_string(), &[words]);
    }
    assert_mentions(
        &Folder::empty().run("--check --against none.txt a.txt").error(),
        &["none.txt"],
    );
}

#[test]
fn against_reads_only_the_keys_that_it_compares() {
    let compared = "WIDTH=3\nHEIGHT=2\nENTRY=0,0\nEXIT=2,1\nPERFECT=True\n";
    for lines in
        ["", "SEED=apple", "OUTPUT_FILE=", "BOARD=arcade", "PATTERN_FILE=a\nPATTERN_TEXT=b"]
    {
        let folder = Folder::empty().with("config.txt", format!("{compared}{lines}"));
        let folder = folder.with("a", PERFECT.replace("0,1\nEESWW", "2,1\nEES"));
        folder.run("--check --against config.txt a").quiet();
        folder.run("--show --against config.txt a").quiet();
    }
    for (config, error) in [
        (compared.replace("WIDTH=3", "WIDTH=x"), "c: WIDTH must be an integer, got 'x'"),
        ("WIDTH=3\nHEIGHT=2\nENTRY=0,0".to_owned(), "c: missing mandatory key(s): EXIT, PERFECT"),
    ] {
        assert_eq!(Folder::empty().with("c", config).run("--check --against c a").error(), error);
    }
}

#[test]
fn the_verdict_follows_a_boards_two_limits() {
    for (file, options, verdict) in [
        (TWO_LOOPS, "--max-dead-ends 3", "invalid"),
        (TWO_LOOPS, "--max-dead-ends 4", "pacman"),
        (BOARD, "--min-loops 3", "invalid"),
        ("953\nc56\n\n0,0\n2,1\nEES\n", "--min-loops 1", "pacman"),
        (PERFECT, "--min-loops 9 --max-dead-ends 0", "perfect"),
    ] {
        assert_eq!(check(file, options).1["verdict"], verdict, "{options}");
    }
}
