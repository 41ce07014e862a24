//! What a configuration forgives, and what it warns of.

use crate::support::{CONFIG, Folder, as_saved_elsewhere, assert_mentions, closed_cells, seed_in};

fn maze(lines: &str) -> String {
    Folder::configured(lines).maze()
}

fn without_seed(lines: &str) -> Folder {
    Folder::empty().with("config.txt", CONFIG.replace("SEED=42\n", lines))
}

#[test]
fn the_shipped_one_gives_a_board_with_the_42() {
    let folder = Folder::empty().with("config.txt", include_str!("../../../config.txt"));
    let file = folder.maze();
    assert!(file.contains("\n\n0,0\n19,14\n"));
    let closed = closed_cells(&file);
    let middle: Vec<_> = closed[5..10].iter().map(|row| &row[7..14]).collect();
    assert_eq!(middle, ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"]);
    assert_eq!(closed.concat().matches('#').count(), 18);
    assert_mentions(&folder.run("--check --expect pacman maze.txt").quiet(), &["20x15", "0 real"]);
}

#[test]
fn harmless_differences_give_the_same_maze() {
    let clean = maze("");
    for lines in [
        "WIDTH=+20\nHEIGHT=015",
        " \tWIDTH \t= \t20 \t",
        "WIDTH=5\nwidth=20\nPERFECT=True\nPerfect=fALSE",
        "PERFECT=0",
        "EXIT=19, 14",
        "EXIT=(19, 14)",
        "ENTRY=[0, 0]\nEXIT=[ 19,14 ]",
        "\n  \n# WIDTH=3\n \t#no equals sign",
        "ALGORITHM=\nPATTERN=\nPATTERN_FILE= ",
        "ALGORITHM=backtracker\nPATTERN=42",
        "WIDTH=\"20\"\nEXIT='19,14'\nOUTPUT_FILE=\"maze.txt\"\nSEED=“42”",
        "WIDTH=abc\nWIDTH=20",
        "COLOR=red\nSPEED=2",
        "SEDD=1",
    ] {
        assert_eq!(maze(lines), clean, "{lines}");
    }
}

#[test]
fn line_ends_and_encodings_give_the_same_maze() {
    let latin_1 = [b"# Cr\xe9\xe9 \xe0 Paris\nAUTHOR=Zo\xeb\n", CONFIG.as_bytes()].concat();
    let clean = maze("");
    for bytes in as_saved_elsewhere(CONFIG).into_iter().chain([latin_1]) {
        assert_eq!(Folder::empty().with("config.txt", &bytes).maze(), clean, "{bytes:?}");
    }
}

#[test]
fn perfect_chooses_the_kind() {
    for (value, kind) in
        [("True", "perfect"), ("tRUE", "perfect"), ("1", "perfect"), ("False", "pacman")]
    {
        let folder = Folder::configured(&format!("PERFECT={value}"));
        folder.maze();
        folder.run(&format!("--check --expect {kind} maze.txt")).quiet();
    }
}

#[test]
fn it_can_have_any_name() {
    for name in ["check", "help", "maze.cfg", "é"] {
        let folder = Folder::empty().with(name, CONFIG);
        folder.run(&format!("--batch {name}")).quiet();
        assert_eq!(folder.read("maze.txt"), maze(""));
    }
}

#[test]
fn equals_and_hash_are_part_of_a_value() {
    let folder = Folder::configured("OUTPUT_FILE=a=b#1.txt");
    folder.batch().quiet();
    assert_eq!(folder.names(), ["a=b#1.txt", "config.txt"]);
}

#[test]
fn a_comment_after_the_output_file_is_part_of_its_name() {
    let folder = Folder::configured("OUTPUT_FILE=maze.txt # result");
    assert_mentions(&folder.batch().remark(), &["Warning: ", "'maze.txt # result'", "own line"]);
    assert_eq!(folder.names(), ["config.txt", "maze.txt # result"]);
}

#[test]
fn a_typo_of_an_absent_key_is_pointed_out() {
    for (typo, key) in
        [("SEDD", "SEED"), ("sed", "SEED"), ("SEDE", "SEED"), ("ALGORITM", "ALGORITHM")]
    {
        let remark = without_seed(&format!("{typo}=42")).batch().remark();
        assert_mentions(&remark, &["Warning: ", &format!("mean {key}?")]);
    }
    without_seed("SPEED=2").batch().quiet();
}

#[test]
fn algorithms_have_several_spellings() {
    let mut mazes = Vec::new();
    for spellings in [
        &["backtracker", "DFS", "recursive_backtracker", "backtracking"][..],
        &["prim", "Prims", "Prim's"],
        &["kruskal", "KRUSKAL"],
        &["wilson", "wilsons"],
        &["hunt-and-kill", "hunt_and_kill", "Hunt and Kill"],
    ] {
        let expected = maze(&format!("ALGORITHM={}", spellings[0]));
        for spelling in spellings {
            let folder = Folder::configured(&format!("ALGORITHM={spelling}"));
            assert_mentions(&folder.batch().quiet(), &[spellings[0]]);
            assert_eq!(folder.read("maze.txt"), expected, "{spelling}");
        }
        assert!(!mazes.contains(&expected));
        mazes.push(expected);
    }
}

#[test]
fn an_unknown_choice_is_a_warning_and_the_default() {
    for (line, parts) in [
        ("ALGORITHM=eller", ["'eller'", "backtracker, prim, kruskal, wilson, hunt-and-kill"]),
        ("PATTERN=heart", ["'heart'", "42, none"]),
        ("ALGORITHM=prim # fast", ["'prim # fast'", "own line"]),
    ] {
        let folder = Folder::configured(line);
        let remark = folder.batch().remark();
        assert!(remark.starts_with("Warning: config.txt: "));
        assert_mentions(&remark, &parts);
        assert_eq!(folder.read("maze.txt"), maze(""));
    }
}

#[test]
fn these_mean_no_seed() {
    for line in ["", "SEED=", "SEED=None", "seed=RANDOM"] {
        let folder = without_seed(line);
        let [first, second] = [(); 2].map(|()| folder.batch().quiet());
        assert_ne!(seed_in(&first), seed_in(&second));
    }
}

#[test]
fn options_win_over_keys() {
    let folder = Folder::configured("");
    folder.run("--batch --seed -7 --output other.txt config.txt").quiet();
    assert_eq!(folder.names(), ["config.txt", "other.txt"]);
    assert_eq!(folder.read("other.txt"), maze("SEED=-7"));

    let folder = Folder::empty().with("config.txt", CONFIG.replace("OUTPUT_FILE", "OTHER"));
    assert_mentions(&folder.run("--output other.txt config.txt").error(), &["OUTPUT_FILE"]);
}

#[test]
fn a_warning_names_the_line_to_write_and_the_seed_keeps_its_maze() {
    for (line, advice) in [
        ("ALGO=prims", "Write ALGORITHM=prim"),
        ("algo=rb", "Write ALGORITHM=backtracker"),
        ("ALGO=1", "did you mean ALGORITHM?"),
        ("ALGORITHM=rb", "Write ALGORITHM=backtracker"),
        ("ALGORITHM=hak", "Write ALGORITHM=hunt-and-kill"),
        ("ALGORITHM=Kruksal", "Write ALGORITHM=kruskal"),
        ("BOARD=arcad", "Write BOARD=arcade"),
        ("ALGORITHM=eller", "using backtracker"),
        ("DIFFICULTY=Hard", "use the option --difficulty hard"),
        ("difficulty=3", "--difficulty easy, medium or hard"),
        ("SHAPE=heart.txt", "write SHAPE_FILE=heart.txt"),
        ("SHAPE=heart.txt # mine", "write SHAPE_FILE=heart.txt"),
        ("SHAPE='heart.txt'\t# mine", "write SHAPE_FILE=heart.txt"),
        ("SHAPE='heart #2.txt'", "write SHAPE_FILE=heart #2.txt"),
        ("DIFFICULTY=hard # x", "use the option --difficulty hard"),
        ("ALGO=prims # x", "Write ALGORITHM=prim"),
        ("SHAPE=Heart # not star.txt", "use --worksheet with --shape heart"),
        ("SHAPE=square", "name a picture in SHAPE_FILE, or use --worksheet with --shape"),
    ] {
        let folder = Folder::configured(line);
        let remark = folder.batch().remark();
        assert!(remark.ends_with(advice), "{remark}");
        assert_eq!(folder.read("maze.txt"), maze(""));
    }
}

#[test]
fn a_pattern_key_from_set_replaces_all_of_the_files() {
    for (in_file, set, expected) in [
        ("PATTERN_TEXT=I", "PATTERN=none", "PATTERN=none"),
        ("PATTERN_FILE=absent", "PATTERN=42", ""),
        ("PATTERN_FILE=absent", "PATTERN_TEXT=I", "PATTERN_TEXT=I"),
        ("", "PATTERN_TEXT=I --set PATTERN=none", "PATTERN_TEXT=I"),
        // A key with no value is absent, and so replaces only itself.
        ("PATTERN_TEXT=I", "PATTERN_FILE=", "PATTERN_TEXT=I"),
    ] {
        let folder = Folder::configured(in_file);
        folder.run(&format!("--batch config.txt --set {set}")).quiet();
        assert_eq!(folder.read("maze.txt"), maze(expected), "{set}");
    }
}

#[test]
fn on_the_command_line_an_unknown_choice_is_an_error_with_the_line_to_write() {
    for (entry, ending) in [
        ("ALGORITHM=kruskall", "got 'kruskall'. Write ALGORITHM=kruskal"),
        ("ALGORITHM=hak", "Write ALGORITHM=hunt-and-kill"),
        ("ALGORITHM=eller", "wilson, hunt-and-kill, got 'eller'"),
        ("BOARD=arcad", "Write BOARD=arcade"),
        ("PATTERN=Emma", "Write PATTERN_TEXT=Emma"),
        ("PATTERN=logo.png", "Write PATTERN_FILE=logo.png"),
        ("PATTERN=Emma.", "Write PATTERN_TEXT=Emma."),
        ("PATTERN=False", "Write PATTERN=none"),
        ("PATTERN=Emma --set PATTERN_TEXT=I", "Write PATTERN_TEXT=Emma"),
        ("BOARD=arcade --set PERFECT=no --set ALGORITHM=prm", "Write ALGORITHM=prim"),
        ("PATTERN=non", "Write PATTERN=none"),
    ] {
        for job in ["", "config.txt", "--worksheet a.pdf"] {
            let folder = Folder::configured("");
            let error = folder.run(&format!("{job} --set {entry}")).error();
            assert!(error.starts_with("--set: ") && error.ends_with(ending), "{error}");
            assert_eq!(folder.names(), ["config.txt"]);
        }
    }
}

#[test]
fn the_small_print_gives_the_choice_that_was_used() {
    for (config, used) in [
        ("ALGORITHM=kruskall", "ALGORITHM=hunt-and-kill"),
        ("PATTERN=Emma", "PATTERN=none"),
        ("BOARD=arcad", "BOARD=braided"),
    ] {
        let folder = Folder::empty().with("config.txt", config);
        folder.run("config.txt --worksheet a.pdf --difficulty medium").remark();
        let command = crate::pdf::pages(&folder, "a.pdf")[0].small_print();
        assert_eq!(shlex::split(&command).unwrap().last().unwrap(), used);
    }
    let config = "BOARD=arcade\nPERFECT=no\nALGORITHM=x\nPATTERN=Emma\nPATTERN_TEXT=I";
    let folder = Folder::empty().with("config.txt", config);
    folder.run("config.txt --worksheet a.pdf").remark();
    let command = crate::pdf::pages(&folder, "a.pdf")[0].small_print();
    assert!(!command.contains("ALGORITHM") && !command.contains("Emma"), "{command}");
}
