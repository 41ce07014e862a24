//! Programs that wait for a key, and their menus.

use super::*;
use crate::support::{CONFIG, assert_mentions};

const MENU_FIRST: &str = "while echo '1 generate, 4 quit'; read choice; do
    case $choice in 1) make || exit;; 4) exit;; esac
done";

#[test]
fn a_program_that_wants_enter_needs_no_option() {
    // It also waits after an error, where one more key would make it crash.
    let script = "[ -t 0 ] && [ -t 1 ] && true </dev/tty || exit
                  echo 'Press ENTER to start'; read key; make; read key; crash";
    passes(&student(script), "--only WIDTH");
    assert_eq!(rules(script, "--only menu"), ["[crash]"]);
}

#[test]
fn a_program_that_wants_more_is_told_of_send() {
    for (script, words) in [
        (MENU_FIRST, ["| 1 generate, 4 quit", "waiting for a key"]),
        (": >$out; while read key; do :; done", ["still empty", "timeout"]),
        ("echo Choose; read choice; echo Bye", ["| Bye", "got Enter, and ended"]),
        ("echo Choose; read choice; crash ValueError", ["ValueError", "after Enter"]),
    ] {
        let run = test(&student(script), "");
        assert_mentions(&run.stdout, &words);
        assert_mentions(&run.stderr, &["stopped at its first case", "--send"]);
    }
}

#[test]
fn enter_is_pressed_five_times_at_most() {
    let script = |prompts| format!("for prompt in $(seq {prompts}); do read key; done; make");
    passes(&student(&script(5)), "--only your");
    assert_mentions(&test(&student(&script(6)), "").stderr, &["Enter did not help"]);
}

#[test]
fn a_menus_answer_to_enter_is_not_a_refusal_of_an_inner_end() {
    let with_inner_end = |script| student(script).with("config.txt", format!("{CONFIG}ENTRY=7,5"));
    let run = test(&with_inner_end("echo Choose; read choice; echo Not a number"), "");
    assert_mentions(&run.stderr, &["stopped at its first case", "--send"]);
    let notes = passes(&with_inner_end("echo Press ENTER; read key; make"), "--only your");
    assert_mentions(&notes, &["the program refused your"]);
}

#[test]
fn each_answer_waits_for_its_prompt() {
    passes(&student(MENU_FIRST), "--send 1 --only WIDTH");
    // An answer that came early would be echoed before its question.
    let script = "sleep 0.1; echo Name; read name; sleep 0.1; echo Size; read size; crash";
    let report = test(&student(script), "--send 'a b' --send -1 --only your").stdout;
    assert_mentions(&report, &["| Name\n     | a b\n     | Size\n     | -1\n", "--send 'a b'"]);
}

#[test]
fn the_answers_lead_to_the_menu_and_an_error_gets_no_more_keys() {
    let folder = student("read name; make; read key; crash");
    passes(&folder, "--send a --only 'WIDTH is 0'");
    assert_mentions(&test(&folder, "--send a --only Ctrl-D").stdout, &["typed 'a', Ctrl-D"]);
}

#[test]
fn a_program_that_writes_on_quit_has_its_menu_tried() {
    let script = r#"while read choice; do [ "$choice" = 4 ] && { make; exit; }; done; crash"#;
    let expected = ["menu: the end of input (Ctrl-D): [crash]"];
    assert_eq!(failures(&student(script), "--send 4 --only menu"), expected);
}

#[test]
fn a_slow_program_is_not_accused_and_finds_no_key_later() {
    passes(&student("echo Working; sleep 1; make; read key; crash"), "--only your");
}

#[test]
fn every_key_is_tried_and_a_crash_names_its_keys() {
    let script = "make; while printf 'Choice? '; read choice; do case $choice in
        4) exit;; 6) crash IndexError;; 8) kill -s SEGV $$;; [0-9]) ;; *) crash ValueError;;
    esac; done; crash EOFError";
    let report = test(&student(script), "--only menu").stdout;
    assert_mentions(
        &report,
        &[
            "ValueError\n   case: menu: an empty line\n   also: menu: nonsense\n",
            "a traceback after the test typed '5', '6'\n",
            "SIGSEGV after the test typed '7', '8'\n",
            "| EOFError",
            "after the test typed Ctrl-D\n",
            "pass  menu: Ctrl-C\n",
            "Keys were typed into your program; --no-menu",
        ],
    );
    let report = test(&student(script), "--no-menu --only 'empty'").quiet();
    assert_mentions(&report, &["1 of 1 case passed", "The menu was not tried"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_submenu_does_not_hide_a_digit() {
    let script = "make; while printf 'Choice? '; read choice; do case $choice in
        2) printf 'Colour? '; read colour;; 3) crash;;
    esac; done";
    assert_eq!(rules(script, "--only digit"), ["[crash]"]);
    let script = "make; while printf 'Choice? '; read choice; do
        [ $choice = 2 ] && printf 'Colour? ' && read colour && { [ $colour -gt 0 ] || crash; }
    done";
    let report = test(&student(script), "--only digit").stdout;
    assert_mentions(&report, &["after the test typed '0', '1', '2', 'xyzzy'"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_digits_go_on_after_a_submenu_that_ends_the_program_or_has_no_way_out() {
    let script = "make; while printf 'Choice? '; read choice; do case $choice in
        1) printf 'Colour? '; read colour; exit;;
        2) while printf 'Size? '; read size; do :; done;;
        3) crash;;
    esac; done";
    let report = test(&student(script), "--only digit").stdout;
    assert_mentions(&report, &["after the test typed '3'\n", "a wrong input ends the program"]);
}

#[test]
fn a_menu_that_asks_again_gets_no_note() {
    assert_eq!(passes(&student("make; while read choice; do :; done"), "--only nonsense"), "");
}

#[test]
fn an_end_on_a_wrong_input_is_a_note() {
    let notes = passes(&student("make; read choice"), "--only menu");
    assert_eq!(notes.matches("a wrong input ends the program").count(), 2, "{notes}");
}

#[test]
fn a_traceback_after_ctrl_c_is_a_note() {
    let notes = passes(&student("trap crash INT; make; read choice"), "--only Ctrl-C");
    assert_eq!(notes, "Ctrl-C prints a traceback, which an evaluator may count as a crash\n");
}

#[test]
fn a_menu_that_is_absent_or_busy_is_skipped() {
    for (script, options, words) in [
        ("make", "", "ended before it read a key"),
        ("make; exec sleep 1000", "--timeout 60", "did not read the terminal"),
    ] {
        let report = test(&student(script), &format!("--only menu {options}")).quiet();
        assert_mentions(&report, &["0 of 5 cases passed, and 5 were skipped", words]);
    }
}
