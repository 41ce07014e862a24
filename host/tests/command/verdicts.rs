//! Verdicts on what the exercise allows, in each of its versions.

use serde_json::{Value, json};

use crate::support::{BOARD, Folder, PERFECT, assert_mentions};

/// This maze is valid and has loops, but has too many dead ends for a board.
const IMPERFECT: &str = "9117\nc003\nd6ee\n\n0,0\n3,2\nESEES\n";

/// Returns the exit code and the report. The configuration is the file's own, with `PERFECT=False`.
fn check(file: &str, options: &str) -> (i32, Value) {
    let rows: Vec<_> = file.lines().take_while(|line| !line.is_empty()).collect();
    let (width, height) = (rows[0].len(), rows.len());
    let lines = format!("WIDTH={width}\nHEIGHT={height}\nEXIT=random");
    let run =
        Folder::configured(&lines).with("a", file).run(&format!("--check --json {options} a"));
    (run.code.unwrap(), serde_json::from_str(&run.stdout).unwrap())
}

#[test]
fn strict_takes_either_letter_case_with_no_note() {
    assert_eq!(check(&BOARD.to_uppercase(), "--strict"), check(BOARD, "--strict"));
    assert_eq!(check(&BOARD.to_uppercase(), ""), check(BOARD, "--strict"));
}

#[test]
fn the_classic_rules_ask_nothing_of_loops_or_dead_ends() {
    let one_loop = "953\nc56\n\n0,0\n2,1\nEES\n";
    let open_border = IMPERFECT.replace("9117", "8117");
    for (file, options, code, verdict) in [
        (IMPERFECT, "", 0, "imperfect"),
        (one_loop, "", 0, "imperfect"),
        (BOARD, "", 0, "imperfect"),
        (PERFECT, "", 0, "perfect"),
        (&open_border, "", 1, "invalid"),
        (IMPERFECT, "--against config.txt", 0, "imperfect"),
        (PERFECT, "--against config.txt", 0, "perfect"),
        (IMPERFECT, "--expect perfect", 1, "imperfect"),
        (IMPERFECT, "--expect pacman", 1, "imperfect"),
        (BOARD, "--expect pacman", 0, "imperfect"),
    ] {
        let (found, report) = check(file, &format!("--rules classic {options}"));
        assert_eq!((found, &report["verdict"]), (code, &json!(verdict)), "{file} {options}");
        assert_eq!(report["notes"], json!([]));
    }
    let error = Folder::empty().run("--check --rules classic --min-loops 1 a").error();
    assert_mentions(&error, &["--rules pacman"]);
}

#[test]
fn a_note_names_the_classic_rules_only_where_they_would_help() {
    let open_border = IMPERFECT.replace("9117", "8117");
    for (file, options, verdict, has_note) in [
        (IMPERFECT, "", "invalid", true),
        (IMPERFECT, "--rules pacman", "invalid", true),
        (PERFECT, "--against config.txt", "perfect", true),
        (IMPERFECT, "--expect perfect", "invalid", false),
        (&open_border, "", "invalid", false),
    ] {
        let (code, report) = check(file, options);
        assert_eq!((code, &report["verdict"]), (1, &json!(verdict)));
        assert_eq!(report["notes"].to_string().contains("--rules classic"), has_note, "{options}");
    }
}

#[test]
fn the_classic_rules_are_not_advised_for_a_file_that_would_still_fail() {
    let folder = Folder::configured("").with("a", PERFECT).with("b", IMPERFECT.trim_end());
    let report = folder.run("--check --against config.txt a").stdout;
    assert_mentions(&report, &["the width is 3", "no loop", "but a Pac-Man board was expected"]);
    assert_eq!(report.matches("no loop").count(), 1, "{report}");
    assert!(!(report + &folder.run("--check --strict b").stdout).contains("classic"));
}

#[test]
fn loops_against_a_perfect_configuration_are_said_once() {
    let folder = Folder::configured("WIDTH=3\nHEIGHT=2\nEXIT=2,1\nPERFECT=True").with("a", BOARD);
    let run = folder.run("--check --against config.txt a");
    assert_eq!((run.code, run.stdout.matches("problem:").count()), (Some(1), 1), "{run:?}");
    assert_mentions(&run.stdout, &["2 loops, where a perfect maze has none"]);
    let json = folder.run("--check --json --against config.txt a").stdout;
    assert_eq!(json.matches(r#""rule":"#).count(), 1, "{json}");
    assert_mentions(&json, &[r#""rule":"loop""#]);
    let run = folder.run("--show a --against config.txt");
    assert_eq!(run.stderr.matches("loops").count(), 1, "{run:?}");
    assert_mentions(&run.stderr, &["2 loops, where a perfect maze has none"]);
}

#[test]
fn the_verdict_names_the_expected_kind_only_if_the_maze_is_of_another() {
    let folder = Folder::empty().with("board", BOARD).with("perfect", PERFECT.trim_end());
    for (arguments, verdict) in [
        ("--expect pacman board", "Pac-Man board"),
        ("--expect perfect board", "Pac-Man board, but a perfect maze was expected"),
        ("--expect perfect --strict perfect", "perfect maze, but not as asked"),
    ] {
        let report = folder.run(&format!("--check {arguments}")).stdout;
        assert_mentions(&report, &[&format!("verdict: {verdict}\n")]);
    }
}

#[test]
fn a_board_that_was_expected_is_called_one_under_the_classic_rules() {
    let run = Folder::empty().with("a", BOARD).run("--check --expect pacman --rules classic a");
    assert_mentions(&run.quiet(), &["verdict: imperfect maze, and a Pac-Man board as expected\n"]);
}

#[test]
fn a_board_that_was_expected_but_not_configured_is_not_as_asked() {
    let folder = Folder::configured("WIDTH=3\nHEIGHT=2\nEXIT=2,1\nPERFECT=True").with("a", BOARD);
    let report = folder.run("--check --expect pacman --against config.txt a").stdout;
    assert_mentions(&report, &["problem:", "verdict: Pac-Man board, but not as asked\n"]);
}

#[test]
fn show_names_the_classic_rules_too() {
    let folder = Folder::empty().with("a", IMPERFECT).with("b", IMPERFECT.replace("9117", "8117"));
    assert_mentions(&folder.run("--show --batch a").stderr, &["dead ends", "--rules classic"]);
    assert!(!folder.run("--show --batch b").stderr.contains("classic"));
    folder.run("--show --batch --rules classic a").quiet();
}

#[test]
fn a_configuration_is_not_taken_for_a_maze_file() {
    let error = Folder::configured("").run("--show config.txt").error();
    assert_eq!(error, "config.txt: is a configuration, not a maze file");
}

#[test]
fn a_comment_in_the_footer_is_a_note_even_with_strict() {
    let file = "913\nc46\n\n0,0   # entry  (x,y)\n2,1   # exit   (x,y)\nEES # path\n";
    for options in ["", "--strict"] {
        let (code, report) = check(file, options);
        assert_eq!((code, &report["notes"]), (0, &json!(["a # comment in the footer is ignored"])));
    }
}

#[test]
fn text_after_the_path_is_not_taken_for_a_step() {
    for path in ["EES\nDone in 2s", "EES\n\nDone in 2s", "EES Done in 2s", "E\nES\nDone in 2s"] {
        let (code, report) = check(&BOARD.replace("EES", path), "");
        let problems = json!(["there is text after the path: 'Done in 2s'"]);
        assert_eq!((code, &report["problems"]), (1, &problems));
    }
}

#[test]
fn a_note_names_closed_cells_that_are_too_few_to_spell_anything() {
    let lines = "PERFECT=True\nWIDTH=8\nHEIGHT=12\nEXIT=7,11\nPATTERN_FILE=p";
    let lone = "a closed cell that touches no other is likely a bug";
    let few = "closed cells that are too few to spell anything are likely a bug";
    for (pattern, notes) in [
        ("##..", json!([format!("{few}: 2,6; 3,6")])),
        ("###.\n###.", json!([format!("{few}: 2,5; 3,5; 2,6; 3,6; 4,5; and 1 other")])),
        ("###.\n###.\n###.", json!([format!("{few}: 2,5; 3,5; 2,6; 3,6; 4,5; and 4 others")])),
        ("#...\n....\n...#", json!([format!("{lone}: 2,5; 5,7")])),
        ("##..\n##..\n##..\n##..\n##.#", json!([format!("{lone}: 5,8")])),
        ("#...\n#..#\n#..#\n.#.#\n.#.#\n...#", json!([])),
    ] {
        let (code, report) = check(&Folder::configured(lines).with("p", pattern).maze(), "");
        assert_eq!((code, &report["notes"]), (0, &notes), "{pattern}");
    }
}

#[test]
fn all_that_we_generate_passes_against_its_own_configuration() {
    let sizes = ["", "WIDTH=9\nHEIGHT=8\nEXIT=8,7", "WIDTH=8\nHEIGHT=7\nEXIT=farthest"];
    let kinds = ["PERFECT=True", "ALGORITHM=prim", "BOARD=arcade"];
    let patterns = ["", "PATTERN=42", "PATTERN=none", "PATTERN_TEXT=I", "PATTERN_FILE=dot"];
    let mut made = 0;
    for lines in sizes.map(|size| kinds.map(|kind| format!("{size}\n{kind}"))).concat() {
        for pattern in patterns {
            let folder = Folder::configured(&format!("{lines}\n{pattern}")).with("dot", "#..");
            if folder.batch().code == Some(0) {
                made += 1;
                for rules in ["pacman", "classic"] {
                    let options = format!("--strict --against config.txt --rules {rules}");
                    let report = folder.run(&format!("--check {options} maze.txt")).quiet();
                    assert!(!report.contains("note:"), "{lines} {pattern} {report}");
                }
            }
        }
    }
    assert!(made >= 30, "too few of the 45 configurations are possible: {made}");
}

#[test]
fn a_shape_may_close_most_cells_beside_its_42() {
    let lines =
        "WIDTH=45\nHEIGHT=45\nENTRY=border\nEXIT=border\nPERFECT=True\nPATTERN=42\nSHAPE_FILE=s";
    let folder = Folder::configured(lines).with("s", "..#..\n..#..\n#####\n..#..\n..#..");
    folder.maze();
    assert_eq!(folder.run("--check --strict maze.txt").code, Some(1));
    folder.run("--check --strict --against config.txt maze.txt").quiet();
}

#[test]
fn a_configuration_that_asks_for_the_42_still_demands_it() {
    let (code, report) =
        check(&Folder::configured("PATTERN=none").maze(), "--strict --against config.txt");
    assert_eq!((code, &report["faults"][0]["rule"]), (1, &json!("pattern")));
    assert_eq!(report["notes"], json!([]), "the fault says it already");
}

#[test]
fn a_report_on_several_files_ends_with_a_tally() {
    let folder = Folder::empty().with("a", BOARD).with("b", IMPERFECT).with("c", "813\nc46");
    let report = folder.run("--check a b b c missing").stdout;
    let tally = "\n\n1 of 5 files pass
  verdicts: 3 invalid, 1 pacman, 1 unreadable
  files that break a rule: 2 dead_end, 1 open_border, 1 entry, 1 exit, 1 path\n";
    assert!(report.ends_with(tally), "{report}");
    assert!(!folder.run("--check a").quiet().contains("files pass"));
    let report = folder.run("--check a a").quiet();
    assert!(report.ends_with("2 of 2 files pass\n  verdicts: 2 pacman\n"), "{report}");
}

#[test]
fn the_legend_says_when_the_entry_is_the_exit() {
    let drawing = Folder::empty().with("a", BOARD.replace("2,1", "0,0")).run("--show a").stdout;
    assert!(drawing.contains("= entry is exit") && !drawing.contains("must be open"), "{drawing}");
}
