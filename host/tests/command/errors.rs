//! Configurations that are refused.

use crate::support::{CONFIG, Folder, assert_mentions};

/// Also shows that the earlier maze is left alone.
#[track_caller]
fn error_for(config: impl AsRef<[u8]>) -> String {
    let folder = Folder::empty().with("config.txt", config).with("maze.txt", "earlier");
    let error = folder.run("config.txt").error();
    assert_eq!(folder.read("maze.txt"), "earlier");
    assert_eq!(folder.names(), ["config.txt", "maze.txt"]);
    error
}

#[track_caller]
fn error_after(lines: &str) -> String {
    error_for(format!("{CONFIG}{lines}"))
}

#[test]
fn the_exact_messages() {
    assert_eq!(
        error_for(CONFIG.replace("WIDTH=20\nHEIGHT=15\n", "")),
        "config.txt: missing mandatory key(s): WIDTH, HEIGHT"
    );
    assert_eq!(error_after("WIDTH=abc"), "config.txt: WIDTH must be an integer, got 'abc'");
    assert_eq!(error_after("EXIT=0,0"), "config.txt: ENTRY and EXIT must differ");
    assert_eq!(
        error_for("WIDTH=20\nHEIGHT 15\n"),
        "config.txt, line 2: expected KEY=VALUE, got 'HEIGHT 15'"
    );
}

#[test]
fn an_empty_file_lacks_every_key() {
    assert!(error_for("").ends_with(": WIDTH, HEIGHT, ENTRY, EXIT, OUTPUT_FILE, PERFECT"));
}

#[test]
fn skipped_lines_count() {
    for end in ["\n", "\r\n", "\r"] {
        assert_mentions(&error_for(["# a", "", " = 5"].join(end)), &["line 3", "'= 5'"]);
    }
}

#[test]
fn a_bad_value_is_named_with_its_key() {
    for (line, parts) in [
        ("WIDTH=0", &["WIDTH", "'0'", "1 to 100"][..]),
        ("WIDTH=-5", &["WIDTH", "'-5'", "1 to 100"]),
        ("HEIGHT=101", &["HEIGHT", "'101'", "1 to 100"]),
        ("HEIGHT=271", &["HEIGHT", "'271'", "1 to 100"]),
        ("HEIGHT=999999999999999999999999999999999999999999", &["HEIGHT", "1 to 100"]),
        ("WIDTH=", &["WIDTH", "''"]),
        ("WIDTH=20.5", &["WIDTH", "'20.5'", "integer"]),
        ("WIDTH=\"20'", &["WIDTH", "'\"20''"]),
        ("WIDTH=20 # columns", &["'20 # columns'", "comment needs its own line"]),
        ("PERFECT=True # yes", &["'True # yes'", "comment needs its own line"]),
        ("ENTRY=1", &["ENTRY", "'1'", "x,y"]),
        ("ENTRY=1,2,3", &["ENTRY", "'1,2,3'"]),
        ("ENTRY=-1,1", &["ENTRY", "'-1,1'", "x from 0 to 19", "y from 0 to 14"]),
        ("EXIT=19,15", &["EXIT", "'19,15'", "x from 0 to 19", "y from 0 to 14"]),
        ("EXIT=256,1", &["EXIT", "'256,1'", "x from 0 to 19"]),
        ("ENTRY=7,5", &["ENTRY 7,5", "\"42\""]),
        ("EXIT=13,9", &["EXIT 13,9", "\"42\""]),
        ("OUTPUT_FILE=", &["OUTPUT_FILE", "''"]),
        ("PERFECT=maybe", &["PERFECT", "'maybe'", "True or False"]),
        ("SEED=abc", &["SEED", "'abc'"]),
        ("SEED=18446744073709551616", &["SEED", "to 18446744073709551615"]),
        ("SEED=-9223372036854775809", &["SEED", "from -9223372036854775808"]),
        ("WIDTH=2\nHEIGHT=2\nEXIT=1,1", &["2x2", "PERFECT=True"]),
    ] {
        assert_mentions(&error_after(line), parts);
    }
}

#[test]
fn the_first_failure_wins() {
    // Each fault comes with all the later ones, and after them in the file.
    let faults = [
        ("no equals sign", "expected KEY=VALUE"),
        ("SEED=x", "SEED must be"),
        ("HEIGHT=0", "from 1 to 100"),
        ("PATTERN_FILE=absent.txt", "absent.txt"),
        ("ENTRY=50,0\nEXIT=50,0", "inside the maze"),
        ("EXIT=0,0", "must differ"),
        ("HEIGHT=1\nEXIT=1,0", "two loops"),
        ("EXIT=7,5", "closed cell"),
    ];
    for first in 0..faults.len() {
        let lines: Vec<_> = faults[first..].iter().rev().map(|(lines, _)| *lines).collect();
        assert_mentions(&error_after(&lines.join("\n")), &[faults[first].1]);
    }
    assert_mentions(&error_for("WIDTH=x\nno equals sign\0"), &["NUL"]);
    assert_mentions(&error_for("WIDTH=x\nno equals sign"), &["line 2"]);
    assert_mentions(&error_for("WIDTH=x"), &["missing"]);
}

#[test]
fn a_failed_run_gives_no_warning() {
    let lines = "ALGORITHM=eller\nWIDTH=5\nEXIT=1,1\nOUTPUT_FILE=absent/maze.txt";
    assert_mentions(&error_after(lines), &["absent"]);
}

#[test]
fn what_is_not_text_is_named() {
    for key in ["WIDTH", "OUTPUT_FILE", "ALGORITHM", "PATTERN_FILE"] {
        let config = [CONFIG.as_bytes(), key.as_bytes(), b"=caf\xe9"].concat();
        assert_mentions(&error_for(config), &[key, "UTF-8"]);
    }
    assert_mentions(&error_after("# \0"), &["NUL"]);
    let utf_16_with_no_bom: Vec<_> = CONFIG.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_mentions(&error_for(utf_16_with_no_bom), &["UTF-16"]);
    assert_mentions(&error_for(b"\x89PNG\r\n\x1a\n\0\0"), &["is not a text file"]);
}

#[test]
fn the_limit_is_1_mib() {
    let padding = "#".repeat((1 << 20) - CONFIG.len());
    Folder::configured(&padding).maze();
    assert_mentions(&error_after(&(padding + "#")), &["1 MiB"]);
}

#[cfg(unix)]
#[test]
fn an_endless_input_is_refused() {
    let folder = Folder::configured("PATTERN_FILE=/dev/zero");
    for arguments in ["/dev/zero", "--show /dev/zero", "config.txt"] {
        assert_mentions(&folder.run(arguments).error(), &["/dev/zero", "1 MiB"]);
    }
    assert_mentions(&folder.run("--check /dev/zero").stdout, &["1 MiB", "unreadable"]);

    let folder = Folder::configured("");
    let mut command = folder.command(crate::support::BINARY);
    command.arg("config.txt").stdin(std::fs::File::open("/dev/zero").unwrap());
    let run = crate::support::Run::from(command.output().unwrap());
    assert_eq!(run.code, Some(1));
    assert_mentions(&run.stderr, &["Error: ", "1 MiB"]);
}

#[test]
fn a_file_that_cannot_be_read_gives_the_reason() {
    for name in ["absent.txt", "."] {
        assert_mentions(&Folder::empty().run(name).error(), &[name, "os error"]);
    }
}

#[test]
fn quoted_text_is_escaped_and_cut() {
    let error = error_after("WIDTH=\x1b[2J\x07\u{9b}\u{202e}é");
    assert!(error.ends_with(r"got '\u{1b}[2J\u{7}\u{9b}\u{202e}é'"), "{error}");
    let error = error_after(&format!("WIDTH={}", "é".repeat(5000)));
    assert!(error.ends_with(&format!("'{}...'", "é".repeat(100))), "{error}");
    assert!(Folder::empty().run("a\nb").error().starts_with(r"a\nb: "));
}
