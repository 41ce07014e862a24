//! Each case finds its bug, and passes what the exercise allows.

use super::*;

/// Returns changes that apply a Python expression to the text `t` of each maze.
fn edited(expression: &str) -> String {
    format!("import re\ndef write(t, old=write): old({expression})")
}

fn made_with(options: &str) -> String {
    format!("def make(): return made(*'{options}'.split())")
}

#[test]
#[ignore = "it needs python3"]
fn a_sound_program_passes_every_case_and_a_hundred_random_ones() {
    let report = passes("", "--runs 100");
    assert_mentions(
        &report,
        &["\n164 of 164 cases passed.", "\nPassed. Only the program was judged"],
    );
    assert!(!report.contains("note:"), "{report}");
}

#[test]
fn our_own_view_passes() {
    let folder = Folder::configured("");
    let run = harmless(&folder, &mut command(&folder, "--runs 4", &format!("'{BINARY}'")));
    assert_report(
        run,
        0,
        &["\n68 of 68 cases passed.", "\nPassed in part: --runs left cases out."],
    );
}

#[test]
#[ignore = "it needs python3"]
fn faults_in_the_file_are_named_as_check_names_them() {
    for (changes, rules) in [
        (edited("'%x' % (int(t[0], 16) - 1) + t[1:]"), "open_border"),
        (edited("t + 'Done\\n'"), "path"),
        (edited("t.rstrip()"), "format"),
        (made_with("--set PATTERN=none"), "pattern"),
        (made_with("--set PERFECT=False"), "loop"),
        (made_with("--set EXIT=0,14"), "config"),
    ] {
        fails(&changes, USUAL, &[&format!("FAIL  usual size (20x15, perfect): {rules}\n")]);
    }
}

#[test]
#[ignore = "it needs python3"]
fn a_board_is_demanded_unless_the_rules_are_classic() {
    let changes = made_with("--set PERFECT=True");
    let last_line = "Would fail: too_few_loops. Only version 2.2 of the exercise demands this; \
                     --rules classic lifts it.";
    fails(&changes, "--only usual", &[last_line]);
    passes(&changes, "--only usual --rules classic");
}

#[test]
#[ignore = "it needs python3"]
fn a_42_may_have_any_shape_but_must_be_whole() {
    let changes = "def make(): return made('--set', 'PATTERN_FILE=' + value('PERFECT'))";
    let block = "####\n####\n####\n####\n";
    for (perfect, braided, code, words) in [
        (block, block, 0, "Passed"),
        (block, "####\n####\n####\n##..\n", 1, "the 42 has 14 cells, but 16 in the same maze"),
        (block, "#.###########\n", 0, "Passed"),
        ("###\n###\n", "###\n###\n", 1, "only 6 closed cells, too few to spell 42"),
    ] {
        // The pattern is moved off the centre, which a board needs.
        let [perfect, braided] = [perfect, braided].map(|it| it.to_owned() + &".\n".repeat(6));
        let folder = student(changes).with("True", perfect).with("False", braided);
        assert_report(
            test(&folder, "--only 'usual size (20x15, not' --rules classic"),
            code,
            &[words],
        );
    }
}

#[test]
#[ignore = "it needs python3"]
fn a_bug_on_four_seeds_in_a_hundred_is_found() {
    let changes = edited("t + 'x\\n' if int(value('SEED')) % 25 == 7 else t");
    fails(&changes, "--only random", &["1. path, in ", "case: random "]);
}

#[test]
#[ignore = "it needs python3"]
fn a_seed_must_repeat_and_must_matter_and_must_not_be_needed() {
    let seeded = |seed| format!("def make(): return made('--seed', {seed})");
    for (seed, causes) in [
        ("'random'", &["1. seed, in 2 cases", "one seed gave two different files"][..]),
        ("'1'", &["1. seed, in 2 cases", "2. seed, in 1 case", "three runs gave the same file"]),
    ] {
        fails(&seeded(seed), "--only seed", causes);
    }
    let zero_is_random = seeded("str(int(value('SEED') or 0) or 'random')");
    assert_mentions(&passes(&zero_is_random, "--only seed"), &["note: SEED=0 does not repeat"]);
    passes(&seeded("value('SEED') or str(int(time.time()))"), "--only seed");
}

#[test]
#[ignore = "it needs python3"]
fn a_seed_is_tried_without_a_key_but_fails_only_with_one() {
    let ignores = made_with("--seed random");
    let refuses = "def start(old=start): sys.exit('bad key') if value('SEED') else old()";
    let other_key = "def make(): return made('--seed', value('RNG_SEED') or 'random')";
    let foreign_key = "def make(): return made('--seed', value('SEMILLA'))";
    for (changes, line, code, words) in [
        ("", "", 0, "6 of 6"),
        (other_key, "RNG_SEED=4", 0, "6 of 6"),
        ("def make(): return made('--seed', value('SEED') or '1')", "SEED=random", 0, "6 of 6"),
        (&ignores, "# SEED=42", 1, "one seed gave two"),
        (&ignores, "", 2, "no key for it is known"),
        (&ignores, "SEED=1\nUSE_SEED=False", 2, "no key for it is known"),
        (refuses, "", 2, "1 of 6 cases passed, and 5 could not"),
        (foreign_key, "SEMILLA=4", 2, "it may have had a seed"),
    ] {
        let folder = student(changes).with("config.txt", CONFIG.replace("SEED=42", line));
        assert_report(test(&folder, "--only seed"), code, &[words]);
    }
}

#[test]
#[ignore = "it needs python3"]
fn one_program_with_many_bugs_fails_just_their_cases() {
    let changes = r#"
def start(old=start):
    print("Title", flush=True)
    if not os.path.exists(sys.argv[1]) or sys.argv[1].startswith("other"): sys.argv[1] = "config.txt"
    if value("ENTRY") in ("a,b", "5") or value("WIDTH") == "50" or "/" in value("OUTPUT_FILE"): crash()
    if value('# WIDTH'): sys.exit("bad line")
    if value("WIDTH") in ("0", "5"): sys.exit(1)
    if value("WIDTH") == "abc": os.abort()
    if value("WIDTH") == "22": sys.exit("maximum recursion depth exceeded")
    if value("HEIGHT") == "-5": write(made("--set", "HEIGHT=15"))
    old()
    if value("WIDTH") == "26": crash()
    if value("OUTPUT_FILE") == "othermaze.txt": os.rename("othermaze.txt", "maze.txt")"#;
    let words =
        ["Python's recursion limit", "it wrote maze.txt, not the", "it read config.txt, not"];
    let report = fails(changes, "--runs 0 --no-menu", &words);
    let expected = [
        "FAIL  even sides (22x16, perfect): no_output",
        "FAIL  wide (26x15, perfect): crash",
        "FAIL  too small for the 42 (5x4, perfect): no_output",
        "FAIL  comment lines (20x15, perfect): no_output",
        "FAIL  another file name (20x15, perfect): no_output",
        "FAIL  another OUTPUT_FILE (20x15, perfect): no_output",
        "FAIL  OUTPUT_FILE in a missing folder (20x15, perfect): crash",
        "FAIL  large (50x50, perfect): crash",
        "FAIL  WIDTH is 0: silent",
        "FAIL  HEIGHT is negative: accepted_bad_config",
        "FAIL  WIDTH is not a number: crash",
        "FAIL  ENTRY has letters: crash",
        "FAIL  ENTRY has one number: crash",
        "FAIL  the file does not exist: accepted_bad_config",
    ];
    assert_eq!(not_passed(&report), expected);
}

#[test]
#[ignore = "it needs python3"]
fn what_is_a_matter_of_reading_is_a_note() {
    let refuses = |width| {
        format!("def start(old=start): sys.exit('No') if value('WIDTH') == '{width}' else old()")
    };
    for (changes, only, words) in [
        (refuses(5), "5x4", "refused a small size"),
        (refuses(50), "large", "printed:\n     | No\n"),
        (edited(r"re.sub(r'(\d+),(\d+)', r'(\1, \2)', t)"), "your", "the footer has '(0, 0)'"),
        ("def menu(): sys.exit(3)".to_owned(), "your", "but exited with 3"),
        (made_with("--set PATTERN=none"), "5x4", "the message that the exercise demands"),
    ] {
        assert_mentions(&passes(&changes, &format!("--only {only}")), &["\nnote: ", words]);
    }
}

#[test]
#[ignore = "it needs python3"]
fn row_and_column_is_one_cause() {
    let changes = r#"
import re
def swap(text): return re.sub(r"(-?\d+),(\d+)", r"\2,\1", text)
def make():
    if os.path.exists(sys.argv[1]):
        text = open(sys.argv[1]).read()
        open(sys.argv[1], "w").write(swap(text))
    return swap(made())
def draw(): pass"#;
    let report = fails(changes, "--runs 0 --no-menu", &["1. one mistake", "x,y as row and column"]);
    assert!(!report.contains("\n2. "), "{report}");
}

#[test]
#[ignore = "it needs python3"]
fn a_files_one_mistake_comes_first_and_is_one_cause() {
    let changes = edited("t.rstrip().translate(str.maketrans('NESW', 'SWNE'))");
    let causes =
        ["\n1. one mistake, in 2 cases: each letter of the path is the opposite", "\n2. format"];
    assert!(!fails(&changes, "--only usual", &causes).contains("\n3. "));
}

#[test]
#[ignore = "it needs python3"]
fn their_keys_and_spellings_are_kept() {
    let config = "# mine\nwidth = 20\nheight = 15\nENTRY=(0, 0)\nEXIT=(19, 14)\n\
                  OUTPUT_FILE=maze.txt\nPERFECT=true\nTHEME=dark\n";
    let cases = json(&student("").with("config.txt", config), "--only wide");
    let expected = "width = 26\nheight = 15\nENTRY=(0, 0)\nEXIT=(25, 14)\n\
                    OUTPUT_FILE=maze.txt\nPERFECT=true\nTHEME=dark\nSEED=";
    assert!(cases[0]["config"].as_str().unwrap().starts_with(expected), "{cases:?}");
}

#[test]
#[ignore = "it needs python3"]
fn what_may_not_be_the_programs_fault_is_not_judged() {
    for (changes, words) in [
        ("import no_such_module", "could not import"),
        ("sys.exit('Run make first')", "Mend what it reports"),
        ("sys.exit('Error: bad zoom value')", "your key 'ZOOM'"),
        ("def window():\n import mlx\ndef start(): os.abort()", "xvfb-run"),
        ("os.kill(os.getpid(), 9)", "memory"),
        ("os.rmdir('__pycache__')", "not in the copy"),
    ] {
        let folder = student(changes).with("config.txt", format!("{CONFIG}ZOOM=3"));
        fs::create_dir(folder.path("__pycache__")).unwrap();
        assert_report(test(&folder, ""), 2, &["skip  a first maze\n", "0 of 1 case", words]);
    }
    let folder = student("").with("config.txt", format!("{CONFIG}EXIT=0,0"));
    assert_report(test(&folder, "--only your"), 2, &["the program refused it"]);
    fails("crash()", "", &["FAIL  a first maze: crash\n", "File \"program.py\""]);
    fails("sys.exit()", "", &["FAIL  a first maze: no_output\n"]);
}
