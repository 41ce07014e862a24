//! The menu's keys are all tried, and the screen shows what they do.

use super::*;

const MENU: &str = "--only menu";
const LETTERS: &str = r#"
MENU = "[R] Regenerate  [P] Toggle path  [C] Colours  [Q] Quit"
def actions(): return {"r": regenerate, "p": toggle_path, "c": next_colour, "q": sys.exit}
"#;
const SUBMENU: &str = r#"
def next_colour():
    global colour
    print("a) Red\nb) Green\nz) Blue")
    colour = {"a": 0, "b": 1, "z": 3}.get(input("Which? "), colour)
"#;
const CURSES: &str = r#"
import curses
def loop(screen):
    while True:
        curses.init_pair(1, 1 + colour % 6, 0)
        for y, row in enumerate(rows()): screen.addstr(y, 0, row, curses.color_pair(1))
        screen.addstr(32, 0, f"{MENU}\nPath {shows_path} ")
        actions().get(screen.getkey(), int)()
def menu(): curses.wrapper(loop)
"#;
const CATCHES_ALL: &str = r#"
def main(old=main):
    try: old()
    except Exception as error: sys.exit(f"Error: {error}")
"#;

#[test]
#[ignore = "it needs python3"]
fn sound_menus_of_each_style_pass() {
    for changes in [
        LETTERS,
        SUBMENU,
        &format!("{LETTERS}{CURSES}"),
        &format!(
            "{LETTERS}def actions(old=actions): return {{k.upper(): f for k, f in old().items()}}"
        ),
        &format!("import readline{SUBMENU}"),
        "def draw(old=draw): print('\\033[2J\\033[H', end=''); old()",
        "MENU = '1) Uusi sokkelo\\n2) Polku\\n3) Vaihda\\n4) Lopeta'",
        "def draw(old=draw): old(); input('Press Enter to go on'); print('\\033[2J\\033[H')",
        "import random\ndef next_colour():\n global colour\n colour = random.randrange(2)",
        "MENU = MENU.replace('Show/Hide', 'Show') + '\\n5. Hide path'
def show(yes): globals().update(shows_path=yes)
def actions(old=actions): return {**old(), '2': lambda: show(True), '5': lambda: show(False)}",
    ] {
        passes(changes, MENU);
    }
    // A seed from the clock may repeat a maze once, which is no failure.
    let from_clock = "def make(): return made('--seed', value('SEED') or str(int(time.time())))";
    assert_ne!(test(&student(from_clock), "--only 'a new maze'").code, Some(1));
}

#[test]
#[ignore = "it needs python3"]
fn a_crash_is_found_behind_a_letter_a_submenu_and_readline() {
    let in_submenu = SUBMENU.replace("colour)\n", "colour)\n    if colour == 3: crash()\n");
    for (changes, keys) in [
        (format!("{LETTERS}toggle_path = crash"), "typed 'p'\n"),
        (format!("{LETTERS}{CURSES}next_colour = crash"), "typed 'c'\n"),
        (in_submenu.clone(), "typed '3', 'z'\n"),
        (format!("import readline{in_submenu}"), "typed '3', 'z'\n"),
        (
            format!(
                "import readline{SUBMENU}def actions(old=actions): return {{**old(), '7': crash}}"
            ),
            "typed '7'\n",
        ),
        (format!("{SUBMENU}def main(): start(); menu()"), "typed '3', Ctrl-D\n"),
        ("def next_colour(): int(input('Which colour? '))".to_owned(), "typed '3', Enter\n"),
    ] {
        fails(&changes, "--only 'each key'", &["FAIL  menu: each key: crash\n", keys]);
    }
}

#[test]
#[ignore = "it needs python3"]
fn only_an_action_must_not_exit_with_an_error() {
    let words = "ended it with the exit code 1 after the test typed '2'";
    fails(&format!("{CATCHES_ALL}toggle_path = crash"), "--only 'each key'", &[words]);
    let strict = "def bad_choice(): sys.exit('Error: bad choice')\n";
    fails(&format!("{CATCHES_ALL}{strict}toggle_path = crash"), "--only 'each key'", &[words]);
    let quits = "MENU += '\\no = path\\n5. Lopeta'
def actions(old=actions): return {**old(), '4': lambda: sys.exit(1), '5': lambda: sys.exit('Hei')}";
    assert_mentions(
        &passes(&format!("{strict}{quits}"), MENU),
        &["a wrong input ends the program"],
    );
}

#[test]
#[ignore = "it needs python3"]
fn wrong_input_must_not_crash_but_ctrl_c_may() {
    let changes = "def main(): start(); menu()\ndef ask(old=ask): return str(int(old()))";
    let report = fails(changes, MENU, &["note: Ctrl-C prints a traceback"]);
    let failed = ["an empty line", "nonsense", "the end of input (Ctrl-D)", "each key"];
    assert_eq!(not_passed(&report), failed.map(|name| format!("FAIL  menu: {name}: crash")));
}

#[test]
#[ignore = "it needs python3"]
fn a_key_that_does_not_do_what_it_says_fails() {
    for (changes, task) in [
        ("def make(): return made('--seed', '1')", "a new maze"),
        ("def toggle_path(): print('Not yet')", "the path shown and hidden"),
        ("def toggle_path(): globals().update(shows_path=True)", "the path shown and hidden"),
        ("next_colour = int", "other colours"),
        (&format!("{LETTERS}{CURSES}next_colour = int"), "other colours"),
        (
            "def menu():\n draw()\n while True: {**actions(), '3': int}.get(key := ask(), int)(); key in '12' and draw()",
            "other colours",
        ),
    ] {
        let report = fails(changes, MENU, &[&format!("Would fail: menu ({task}).")]);
        assert_eq!(not_passed(&report).len(), 1, "{report}");
    }
}

#[test]
#[ignore = "it needs python3"]
fn a_program_needs_a_menu_and_a_drawing() {
    fails("def menu(): draw()", MENU, &["it ended without reading a key", "Would fail: menu."]);
    fails("draw = int", MENU, &["it drew no maze"]);
    passes("menu = int", "--only your");
}

#[test]
#[ignore = "it needs python3"]
fn a_menu_that_the_test_cannot_see_is_not_judged() {
    let has_window = "def window():\n import mlx\n";
    let waits = "import select\ndef menu(): select.select([os.pipe()[0]], [], [])";
    for (changes, line, words) in [
        (&format!("{has_window}menu = int")[..], "", "xvfb-run"),
        (&format!("{has_window}draw = int"), "", "the screen did not prove it"),
        (waits, "", "did not read the terminal"),
        ("menu = int", "# GUI=True", "turns the display on"),
        (
            "MENU = '1) Uusi\\n2) Polku\\n3) Vaihda'\nnext_colour = int",
            "",
            "the screen did not prove it",
        ),
        ("def make(): return made('--seed', value('SEMILLA'))", "SEMILLA=1", "may have had a seed"),
        (
            "def toggle_path():\n global shows_path\n shows_path = True; draw(); time.sleep(0.4); shows_path = False",
            "",
            "did not prove it",
        ),
    ] {
        let folder = student(changes).with("config.txt", format!("{CONFIG}{line}"));
        assert_report(test(&folder, "--only menu --timeout 9"), 2, &[words]);
    }
}
