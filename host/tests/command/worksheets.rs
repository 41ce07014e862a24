//! These tests cover the options of `--worksheet`, its files, and its small print.

use std::fs;

use crate::pdf::pages;
use crate::shape_files::HEART;
use crate::support::{BINARY, Folder, Run, assert_mentions};

pub const SHAPES: [&str; 5] =
    ["--shape heart", "--shape star", "--shape circle", "--shape house", "--shape cat"];

/// The arguments are split as a shell splits them.
fn run(folder: &Folder, arguments: &str) -> Run {
    folder.command(BINARY).args(shlex::split(arguments).unwrap()).output().unwrap().into()
}

/// A chosen size may give the warning that a grade is another, but nothing gives any other.
#[track_caller]
pub fn succeed(folder: &Folder, arguments: &str) {
    let run = run(folder, arguments);
    let is_expected = |line: &str| line.starts_with("Warning: the size that you chose");
    assert!(run.code == Some(0) && run.stderr.lines().all(is_expected), "{arguments}: {run:?}");
}

#[test]
fn a_class_set_is_one_file_that_rises_through_the_grades() {
    let folder = Folder::empty();
    let command = "--worksheet class.pdf --count 10 --difficulty hard,easy,medium --shape heart \
                   --title 'Room 4' --seed 7";
    assert_eq!(run(&folder, command).quiet(), "class.pdf: 10 mazes, 13 pages, seed 7\n");
    assert_eq!(folder.names(), ["class.pdf"]);

    let pages = pages(&folder, "class.pdf");
    assert_eq!(pages.len(), 13);
    let grades = [&["easy"; 4][..], &["medium"; 3], &["hard"; 3]].concat();
    for (index, grade) in grades.into_iter().enumerate() {
        let [maze, answer] = ["Maze", "Answer"].map(|word| format!("{word} {}", index + 1));
        assert_eq!(pages[index].words(), ["Room 4", &maze, grade, "Name", "Start", "Finish"]);
        let answers = pages[10 + index / 4].words();
        assert_eq!(answers[1 + index % 4 * 4..][..4], [&answer, grade, "Start", "Finish"]);
    }

    assert_eq!(
        pages[0].small_print(),
        "a_maze_ing --worksheet again.pdf --seed 7 --difficulty easy --shape heart --title 'Room 4'"
    );

    let first = fs::read(folder.path("class.pdf")).unwrap();
    run(&folder, command).quiet();
    assert!(fs::read(folder.path("class.pdf")).unwrap() == first);
    let text = String::from_utf8_lossy(&first);
    assert_mentions(&text, &["/Count 13", "/MediaBox [0 0 595.28 841.89]", "/ToUnicode"]);
    assert!(first.len() < 100_000 && !text.contains("/Image"));
}

#[test]
fn with_no_options_it_is_one_medium_maze_and_a_list_gives_one_of_each_grade() {
    let folder = Folder::empty();
    assert_mentions(&folder.run("--worksheet a.PDF").quiet(), &["a.PDF: 1 maze, 2 pages, seed "]);
    assert_eq!(pages(&folder, "a.PDF")[0].words()[..2], ["Maze 1", "medium"]);
    let list = "--worksheet a.pdf --difficulty 'Easy, hard'";
    assert_mentions(&run(&folder, list).quiet(), &["2 mazes"]);
}

#[test]
fn the_small_print_remakes_its_sheet_without_the_configuration() {
    let long_title = format!("--title \"-{}\"", "Zoë's (mazes)) \\\\ $5; ".repeat(4));
    for (config, options) in [
        ("", "--title 'Класс 4' --shape star,cat --count 2 --paper letter --language de"),
        ("", &long_title),
        ("", &format!("--set 'SHAPE_FILE={}my heart.txt'", "./".repeat(150))),
        ("", "--set SHAPE_FILE='my heart.txt' --fill-shape --seed -5"),
        ("SHAPE_FILE=absent\nPATTERN_TEXT=\"'A'\"", "--shape circle"),
        ("PATTERN_TEXT=Charlotte", ""),
        ("WIDTH=11\nHEIGHT=9\nENTRY=(0, 4)\nEXIT=random\nPATTERN=42\nALGORITHM=dfs", ""),
        ("BOARD=arcade\nPERFECT=no\nSEED=3", ""),
        ("PATTERN_FILE=my heart.txt\nALGORITHM=\nENTRY=farthest", ""),
    ] {
        let folder = Folder::empty().with("config.txt", config).with("my heart.txt", HEART);
        let set = "config.txt --worksheet a.pdf --difficulty easy,hard";
        succeed(&folder, &format!("{set} {options}"));
        fs::remove_file(folder.path("config.txt")).unwrap();
        for mut page in pages(&folder, "a.pdf").into_iter().take(2) {
            let command = page.small_print();
            assert!(command.lines().all(|line| line.chars().count() <= 220), "{command}");
            succeed(&folder, command.strip_prefix("a_maze_ing ").unwrap());
            // A sheet that is made alone is Maze 1.
            for text in page.texts.iter_mut().filter(|text| text.size == 18.0) {
                text.text = text.text.replace('2', "1");
            }
            assert!(pages(&folder, "again.pdf")[0] == page, "{command}");
        }
    }
}

#[test]
fn the_small_print_names_no_folder() {
    for key in ["SHAPE_FILE", "PATTERN_FILE"] {
        let folder = Folder::empty().with("heart.txt", HEART);
        let path = format!("{key}={}", folder.path("heart.txt").display());
        let arguments = ["--worksheet", "a.pdf", "--seed", "1", "--set", &path];
        Run::from(folder.command(BINARY).args(arguments).output().unwrap()).quiet();
        assert_eq!(
            pages(&folder, "a.pdf")[0].small_print(),
            format!("a_maze_ing --worksheet again.pdf --seed 1 --set {key}=heart.txt")
        );
    }
}

#[cfg(unix)]
#[test]
fn a_posix_shell_reads_any_name_in_the_small_print_as_text() {
    for name in ["日本';touch ran;'.txt", "я $(touch ran) `x` \\ \" %s\t.txt", &"日'".repeat(40)]
    {
        let folder = Folder::empty().with(name, HEART);
        let entry = format!("SHAPE_FILE={name}");
        let arguments = ["--worksheet", "a.pdf", "--set", &entry];
        Run::from(folder.command(BINARY).args(arguments).output().unwrap()).quiet();
        let print = pages(&folder, "a.pdf")[0].small_print();
        let script = format!("a_maze_ing() {{ printf %s \"$6\"; }}\n{print}");
        let echoed = Run::from(folder.command("sh").args(["-c", &script]).output().unwrap());
        assert_eq!((echoed.quiet(), folder.names().len()), (entry, 2));
    }
}

#[test]
fn a_language_gives_the_words_of_the_sheets() {
    for (code, words) in [
        ("FR", "Labyrinthe 1|facile|Nom|Départ|Arrivée|Solution 1"),
        ("pt", "Labirinto 1|fácil|Nome|Início|Fim|Solução 1"),
        ("es", "Laberinto 1|fácil|Nombre|Inicio|Meta|Solución 1"),
        ("de", "Labyrinth 1|leicht|Name|Start|Ziel|Lösung 1"),
        ("it", "Labirinto 1|facile|Nome|Partenza|Arrivo|Soluzione 1"),
    ] {
        let folder = Folder::empty();
        folder.run(&format!("--worksheet a.pdf --difficulty easy --language {code}")).quiet();
        let pages = pages(&folder, "a.pdf");
        assert_eq!([&pages[0].words(), &pages[1].words()[..1]].concat().join("|"), words);
    }
}

#[test]
fn a_list_of_shapes_gives_each_shape_in_each_grade() {
    let folder = Folder::empty();
    folder.run("--worksheet a.pdf --shape star,heart,star --difficulty medium,easy").quiet();
    let pages = pages(&folder, "a.pdf");
    let endings =
        ["easy --shape star", "easy --shape heart", "medium --shape star", "medium --shape heart"];
    assert_eq!(pages.len(), 5);
    assert!(pages.iter().zip(endings).all(|(page, ending)| page.small_print().ends_with(ending)));
}

#[test]
fn a_title_stays_text() {
    for (title, shown) in [
        ("-- Room 4 --", None),
        ("Łucja, Şeyma, Ελένη, Маша, Nguyễn", None),
        (r") Tj (\ %% <b> /Name ((", None),
        ("Zoe\u{308}’s 5 € – Œuf", Some("Zoë’s 5 € – Œuf")),
    ] {
        let folder = Folder::empty();
        run(&folder, &format!("--worksheet a.pdf --title '{title}'")).quiet();
        let titles = pages(&folder, "a.pdf").into_iter().map(|page| page.words()[0].to_owned());
        assert_eq!(Vec::from_iter(titles), [shown.unwrap_or(title); 2]);
    }
}

#[test]
fn other_files_are_written_only_if_an_option_asks() {
    for (options, names) in [
        ("", &[][..]),
        ("--output m.txt", &["m.txt"]),
        ("--set OUTPUT_FILE=m.txt", &["m.txt"]),
        ("--count 2 --image p{n}.svg", &["p1.svg", "p2.svg"]),
    ] {
        let folder = Folder::configured("");
        folder.run(&format!("config.txt --worksheet a.pdf {options}")).quiet();
        assert_eq!(folder.names(), [&["a.pdf", "config.txt"], names].concat());
    }
    let run = Folder::empty().run("--worksheet a.pdf --output -");
    assert_eq!(run.stdout.lines().count(), 25 + 4);
    assert_mentions(&run.remark(), &["a.pdf: 1 maze"]);
}

#[test]
fn a_warning_is_given_once_for_all_grades() {
    let folder = Folder::empty().with("config.txt", "ALGORITHM=eller");
    let run = folder.run("config.txt --worksheet a.pdf --difficulty easy,hard");
    assert_mentions(&run.remark(), &["Warning: ", "ALGORITHM"]);
}

#[test]
fn an_unknown_choice_gives_the_default_of_a_worksheet() {
    let command = "config.txt --worksheet a.pdf --seed 1 --output m.txt";
    let plain = Folder::empty().with("config.txt", "");
    plain.run(command).quiet();
    for (line, warning) in [
        ("PATTERN=heart", "using none"),
        ("ALGORITHM=eller", "using hunt-and-kill"),
        ("ALGO=1", "did you mean ALGORITHM?"),
    ] {
        let folder = Folder::empty().with("config.txt", line);
        assert_mentions(&folder.run(command).remark(), &[warning]);
        assert_eq!(folder.read("m.txt"), plain.read("m.txt"));
    }
}

#[test]
fn bad_input_gets_a_clear_error_and_loses_nothing() {
    let long_title = format!("--worksheet a.pdf --title {}", "W".repeat(56));
    for (arguments, reason) in [
        ("--worksheet a.pdf --title 日本", "--title has '日', which the font cannot show"),
        ("--worksheet a.pdf --title שלום", "--title has 'ש'"),
        ("--worksheet a.pdf --language nl", "en, fr, pt, es, de, it"),
        ("--worksheet a.pdf --count 1 --shape cat,star", "2 shapes need a --count of 2"),
        ("--worksheet a.pdf --title 'a\nb'", r"--title has '\n'"),
        (&long_title, "--title is too long"),
        ("--worksheet config.txt", "must end in .pdf"),
        ("--worksheet absent/a.pdf", "cannot write absent/a.pdf"),
        ("--worksheet a.pdf a.pdf", "will not overwrite the input file"),
        ("--worksheet a.pdf --output ./a.pdf", "a maze file is hex text"),
        ("--worksheet a.pdf --count 2 --output m.txt", "each name needs {n}"),
        ("--worksheet a.pdf --count 2 --difficulty easy,medium,hard", "--count of 3 or more"),
        ("--worksheet a.pdf --difficulty easy, hard", "a list must not have spaces"),
        ("--worksheet a.pdf --difficulty tricky", "must be easy, medium or hard"),
        ("--worksheet a.pdf --shape moon", "heart, star, circle, house or cat"),
        ("--worksheet a.pdf --shape heart.png", "use --set SHAPE_FILE=FILE"),
        ("--worksheet a.pdf --count 0", "must be from 1 to 10000"),
        ("--worksheet a.pdf --title Room 4", "4: there is no such configuration; put quotes"),
        ("--worksheet a.pdf --difficulty easy medium hard", "commas between grades"),
        ("--worksheet a.pdf --title -- config.txt", "that is an option"),
        ("--worksheet a.pdf --title --fill-shape", "that is an option"),
        ("--worksheet a.pdf --title --shape heart", "that is an option"),
        ("--worksheet a.pdf --paper a3", "a4, letter"),
        ("--worksheet a.pdf --set WIDTH=101", "WIDTH must be from 1 to 100"),
        (
            "--worksheet a.pdf --set WIDTH=9 --set PATTERN_TEXT=Emma",
            "needs a maze of at least 23x25",
        ),
        ("--worksheet a.pdf --check config.txt", "cannot be used with --check"),
        ("config.txt --shape heart", "you need --worksheet"),
        ("config.txt --difficulty easy,hard", "needs --worksheet"),
    ] {
        let folder = Folder::configured("").with("a.pdf", "SEED=1");
        assert_mentions(&run(&folder, arguments).error(), &[reason]);
        assert_eq!(folder.names(), ["a.pdf", "config.txt"]);
        assert_eq!(folder.read("a.pdf"), "SEED=1");
    }
}

#[test]
fn an_error_does_not_name_a_set_that_was_not_given() {
    let error = Folder::empty().run("--worksheet a.pdf --fill-shape").error();
    assert_eq!(error, "--fill-shape needs a SHAPE_FILE");
}

#[test]
fn a_later_difficulty_still_replaces_an_earlier_one() {
    let run = Folder::configured("").run("config.txt --batch --difficulty easy --difficulty hard");
    assert_mentions(&run.quiet(), &["hard"]);
}
