//! The full-screen view.

use std::fs;

use vt100::Screen;

use crate::support::{BOARD, Folder, assert_mentions, drawing, positions, seed_in};
use crate::terminal::{Terminal, half_blocks};

const SMALL: (u16, u16) = (80, 24);
const LARGE_MAZE: &str = "WIDTH=100\nHEIGHT=100\nEXIT=99,99";

/// Treats closed cells as walls, because the view paints the walls inside a pattern in its colour.
fn solid(rows: &[String]) -> Vec<String> {
    rows.iter().map(|row| row.replace('░', "█")).collect()
}

fn shows(screen: &Screen, file: &str, with_path: bool) -> bool {
    solid(&half_blocks(screen)) == solid(&positions(file, with_path))
}

fn count(screen: &Screen, mark: char) -> usize {
    half_blocks(screen).concat().matches(mark).count()
}

fn arrows(steps: &str) -> String {
    let letter = |step| ['A', 'C', 'B', 'D']["NESW".find(step).unwrap()];
    steps.chars().flat_map(|step| ['\x1b', '[', letter(step)]).collect()
}

/// Returns the view, once its first frame is whole, and the maze file.
fn open(folder: &Folder, arguments: &str) -> (Terminal, String) {
    let mut terminal = Terminal::start(folder, arguments, SMALL);
    terminal.until_text("more keys");
    (terminal, folder.read("maze.txt"))
}

#[test]
fn the_default_maze_fits_80x24_with_its_menu() {
    let (terminal, file) = open(&Folder::configured(""), "config.txt");
    let screen = terminal.screen();
    assert!(screen.alternate_screen() && shows(screen, &file, false), "{}", screen.contents());
    assert!(count(screen, '░') >= 18);
    let status = format!(
        "maze.txt: 20x15 Pac-Man board, backtracker, seed 42, path {} steps",
        file.lines().last().unwrap().len()
    );
    let keys = ["1 regenerate", "2 show path", "3 wall", "4/q quit", "p play", "? more keys"];
    assert_mentions(&screen.contents(), &keys);
    assert_mentions(&screen.contents(), &[&status]);
}

#[test]
fn the_menu_keys_act_at_once_and_the_screen_follows_the_file() {
    let folder = Folder::configured("");
    let (mut terminal, first) = open(&folder, "config.txt");
    terminal.press("2");
    terminal.until(|screen| shows(screen, &first, true));
    terminal.press("3");
    terminal.until(|screen| count(screen, '█') == 0 && count(screen, '?') > 500);
    terminal.press("1");
    terminal.until_text("seed 1083814273");
    assert_eq!(count(terminal.screen(), '█'), 0);

    let second = folder.read("maze.txt");
    assert_ne!(first, second);
    terminal.press("333");
    terminal.until(|screen| shows(screen, &second, true));
    // The screen is never wiped to draw it again, which would flicker.
    assert!(terminal.wipes() <= 1);
}

#[test]
fn quitting_names_a_copy_that_was_kept_for_an_earlier_maze() {
    let folder = Folder::configured("WIDTH=9\nHEIGHT=7\nEXIT=8,6\nPATTERN=none");
    let (mut terminal, _) = open(&folder, "config.txt");
    fs::write(folder.path("maze.txt"), "my notes").unwrap();
    terminal.press("114");
    assert!(terminal.end().success());
    assert_mentions(&terminal.screen().contents(), &["maze.txt.bak"]);
    assert_eq!(folder.read("maze.txt.bak"), "my notes");
}

#[test]
fn quitting_leaves_the_warnings_the_drawing_and_the_seed() {
    for key in ["4", "q", "\x1b", "\x03"] {
        let folder = Folder::configured("ALGORITHM=eller\nWIDTH=8\nEXIT=7,0");
        let (mut terminal, _) = open(&folder, "config.txt");
        assert_mentions(&terminal.screen().contents(), &["Warning: ", "too small"]);
        terminal.press("1");
        // The other keys wait for the new maze, but Ctrl-C does not.
        if key == "\x03" {
            terminal.until_text("seed 1083814273");
        }
        terminal.press(key);
        assert!(terminal.end().success());

        let text = terminal.screen().contents();
        assert_mentions(&text, &["Warning: ", "Error: the maze is too small"]);
        assert_eq!(seed_in(&text), "1083814273");
        assert!(shows(terminal.screen(), &folder.read("maze.txt"), false), "{text}");
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "INT", "HUP"] {
        let (mut terminal, _) = open(&Folder::configured(""), "config.txt");
        terminal.signal(signal);
        assert!(terminal.end().signal().is_some());
    }
}

#[test]
fn an_error_restores_the_terminal() {
    let folder = Folder::configured("");
    let (mut terminal, _) = open(&folder, "config.txt");
    fs::remove_file(folder.path("maze.txt")).unwrap();
    fs::create_dir(folder.path("maze.txt")).unwrap();
    terminal.press("1");
    assert_eq!(terminal.end().exit_code(), 1);
    assert_mentions(&terminal.screen().contents(), &["seed 42", "Error: cannot write maze.txt"]);
}

#[test]
fn the_animations_run_their_course_and_leave_the_file_alone() {
    let folder = Folder::configured("");
    let (mut terminal, file) = open(&folder, "config.txt");
    let written = fs::metadata(folder.path("maze.txt")).unwrap().modified().unwrap();
    let is_over = |screen: &Screen| screen.contents().contains("pattern");

    // However slow the machine is, an animation draws its first and its last step. Only those
    // frames are needed here.
    terminal.press("c");
    terminal.until(|screen| screen.contents().contains("Carving") && count(screen, '▒') > 150);
    terminal.until_text("Braiding");
    terminal.until(|screen| is_over(screen) && shows(screen, &file, false));
    terminal.press("s");
    terminal.until(|screen| screen.contents().contains("Searching") && count(screen, '·') > 20);
    terminal.until(|screen| is_over(screen) && shows(screen, &file, true));
    assert_eq!(fs::metadata(folder.path("maze.txt")).unwrap().modified().unwrap(), written);
}

#[test]
fn any_key_skips_an_animation() {
    // Had the second key not ended the animation, the third would have, and no game would start.
    for keys in ["cxp", "s1p"] {
        let (mut terminal, _) = open(&Folder::configured(""), "config.txt");
        terminal.press(keys);
        terminal.until_text("Playing");
    }
}

#[test]
fn a_game_counts_steps_against_the_shortest_path() {
    let folder = Folder::empty().with("maze.txt", BOARD);
    let (mut terminal, _) = open(&folder, "--show maze.txt");
    terminal.press(&format!("p{}", arrows("NWS")));
    terminal.until_text("Playing: 1 step so far; the shortest path takes 3.");
    terminal.press(&arrows("ENES"));
    terminal.until_text("You reached the exit in 5 steps; the shortest path takes 3.");
    terminal.press(&format!("pp{}", arrows("SEE")));
    terminal.until_text("You reached the exit in 3 steps: a shortest path!");
}

#[test]
fn a_large_maze_scrolls_and_the_view_follows_the_player() {
    let (mut terminal, file) = open(&Folder::configured(LARGE_MAZE), "config.txt");
    let all = positions(&file, false);
    let rows = half_blocks(terminal.screen()).len();
    let window = |left: usize, top: usize| -> Vec<String> {
        all[top..][..rows].iter().map(|row| row.chars().skip(left).take(80).collect()).collect()
    };
    assert!(rows >= 36);
    assert_eq!(half_blocks(terminal.screen()), window(0, 0));
    terminal.press(&arrows(&"ES".repeat(25)));
    terminal.until(|screen| half_blocks(screen) == window(201 - 80, 201 - rows));

    terminal.press("p");
    terminal.until(|screen| count(screen, '@') == 1 && count(screen, 'X') == 0);
    terminal.press(&arrows(file.lines().last().unwrap()));
    terminal
        .until(|screen| screen.contents().contains("a shortest path!") && count(screen, '@') == 1);
    terminal.press("q");
    assert!(terminal.end().success());
    assert!(half_blocks(terminal.screen()).is_empty(), "what does not fit is not left behind");
}

#[test]
fn any_window_size_will_do() {
    let (mut terminal, file) = open(&Folder::configured(""), "config.txt");
    terminal.resize((200, 60));
    terminal.until(|screen| half_blocks(screen).len() == 3 * 31);
    for size in [(30, 10), (8, 3), (200, 2), (2, 60), (1, 1)] {
        terminal.resize(size);
        terminal.press("2");
    }
    terminal.resize(SMALL);
    terminal.until(|screen| shows(screen, &file, true));
}

#[test]
fn without_colour_each_position_takes_a_row() {
    for arguments in ["NO_COLOR=1 config.txt", "--color never config.txt"] {
        let folder = Folder::configured("");
        let mut terminal = Terminal::start(&folder, &format!("--solution {arguments}"), (82, 40));
        terminal.until_text("more keys");
        let expected = drawing(&folder.read("maze.txt"), true);
        let rows: Vec<_> = terminal.screen().rows(0, 82).collect();
        assert_mentions(&rows.join("\n"), &[&expected]);
        assert!(!String::from_utf8_lossy(&terminal.received).contains("8;5;"));
    }
}

#[test]
fn show_has_no_keys_that_generate() {
    let file = Folder::configured("").maze().to_uppercase();
    let folder = Folder::empty().with("maze.txt", &file);
    let (mut terminal, _) = open(&folder, "--show maze.txt");
    let text = terminal.screen().contents();
    assert!(!text.contains("regenerate") && !text.contains("replay"));
    terminal.press("1c2");
    terminal.until(|screen| shows(screen, &file, true));
    assert_eq!(folder.read("maze.txt"), file);
}

#[test]
fn a_broken_maze_is_shown_with_its_warning() {
    let (mut terminal, _) = open(&Folder::empty().with("maze.txt", "ff\n"), "--show maze.txt");
    assert_mentions(&terminal.screen().contents(), &["Warning: maze.txt: the entry is missing"]);
    terminal.press("s");
    terminal.until_text("no entry to search from");
    terminal.press("p");
    terminal.until_text("no way from an entry");
}

#[test]
fn a_dumb_terminal_gets_the_line_menu() {
    let folder = Folder::configured("");
    let mut terminal = Terminal::start(&folder, "TERM=dumb config.txt", SMALL);
    terminal.until_text("Choice:");
    terminal.press("4\n");
    assert!(terminal.end().success() && !terminal.received.contains(&0x1b));
}

#[test]
fn letters_walk_in_a_game_and_never_end_it() {
    let (mut terminal, _) = open(&Folder::empty().with("maze.txt", BOARD), "--show maze.txt");
    terminal.press("psdWaljhl");
    terminal.until_text("Playing: 8 steps");
    assert_mentions(&terminal.screen().contents(), &["show path"]);
}

#[test]
fn an_animation_changes_speed_and_follows_the_work() {
    let folder = Folder::configured(&format!("{LARGE_MAZE}\nENTRY=70,70"));
    let (mut terminal, _) = open(&folder, "config.txt");
    terminal.press("s--------");
    terminal.until(|screen| screen.contents().contains("1/256 speed") && count(screen, 'E') == 1);
    terminal.press(&"+".repeat(12));
    terminal.until_text("hide path");
}

#[test]
fn a_large_maze_has_page_keys_and_says_where_the_view_is() {
    let (mut terminal, _) = open(&Folder::configured(LARGE_MAZE), "config.txt");
    terminal.until_text("showing 0,0 to 39,20, more ↓→");
    terminal.press("\x1b[6~\x1b[F");
    terminal.until_text("showing 40,20 to 79,40, more ←↑↓→");
    terminal.press("?");
    terminal.until_text("a page left or right");
}

#[test]
fn a_key_goes_to_the_next_fault() {
    let file = Folder::configured(LARGE_MAZE).maze();
    let (before, after) = file.split_once("\n\n").unwrap();
    let last = before.chars().last().unwrap().to_digit(16).unwrap();
    let file = format!("{}{:x}\n\n{after}", &before[..before.len() - 1], last & 9);
    let (mut terminal, _) = open(&Folder::empty().with("maze.txt", file), "--show maze.txt");
    terminal.press("f");
    terminal.until_text("Fault 1 of 1, place 1 of 2: open border: 99,99 east");
    assert_mentions(&terminal.screen().contents(), &["◆", "!", "\n99 ", " 98"]);
    terminal.press("f");
    terminal.until_text("Fault 1 of 1, place 2 of 2: open border: 99,99 south");
}

/// The 20x15 maze has a gap in its border at 0,0, and a path that starts in another cell.
fn faulty_maze() -> Folder {
    let file = Folder::configured("PERFECT=True").maze();
    let first = file.chars().next().unwrap().to_digit(16).unwrap();
    Folder::empty().with("maze.txt", format!("{:x}{}", first & 6, &file[1..]).replace("0,0", "1,0"))
}

#[test]
fn a_faulty_maze_gets_most_of_a_small_window() {
    let (terminal, _) = open(&faulty_maze(), "--show maze.txt");
    let text = terminal.screen().contents();
    assert_mentions(
        &text,
        &[
            "2 faults: open_border in 2 places, path",
            "showing 0,0 to 19,8, more ↓",
            "! open border",
        ],
    );
    assert!(!text.contains("pattern"), "{text}");
}

#[test]
fn the_faults_can_be_gone_through_both_ways_and_by_rule() {
    let (mut terminal, _) = open(&faulty_maze(), "--show maze.txt");
    for (keys, text) in [
        ("b", "Fault 2 of 2: "),
        ("b", "Fault 1 of 2, place 2 of 2: open border: 0,0 west"),
        ("ff", "Fault 1 of 2, place 1 of 2: open border: 0,0 north"),
        ("\t", "Fault 2 of 2: "),
        ("\x1b[Z", "Fault 1 of 2, place 1 of 2"),
    ] {
        terminal.press(keys);
        terminal.until_text(text);
    }
}

#[test]
fn a_tiny_window_keeps_the_hint_of_the_help_key() {
    for (folder, arguments) in
        [(Folder::configured(""), "config.txt"), (faulty_maze(), "--show maze.txt")]
    {
        Terminal::start(&folder, arguments, (30, 8)).until_text("? more keys");
    }
}

#[test]
fn a_tiny_window_lists_the_keys_a_page_at_a_time() {
    let folder = Folder::configured("");
    let mut terminal = Terminal::start(&folder, "config.txt", (30, 8));
    terminal.until_text("? more keys");
    for text in ["Esc  quit", "c  replay", "PgUp/PgDn", "?  close", "▀▀▀▀"] {
        terminal.press("?");
        terminal.until_text(text);
    }
}

#[test]
fn a_small_window_names_the_classic_rules() {
    // Two open rows make the loops, and dead ends hang from them.
    let row = |left, middle: &str, right| format!("{left}{}{right}\n", middle.repeat(18));
    let rows = [row('9', "1", '3'), row('8', "0", '2'), row('a', "a", 'a').repeat(12)];
    let file = rows.concat() + &row('e', "e", 'e') + "\n0,0\n0,1\nS\n";
    let (terminal, _) = open(&Folder::empty().with("maze.txt", file), "--show maze.txt");
    assert_mentions(&terminal.screen().contents(), &["1 fault: dead_end in", "--rules classic"]);
}

#[test]
fn esc_leaves_the_game_and_then_the_program() {
    let (mut terminal, _) = open(&Folder::configured(""), "config.txt");
    terminal.press("p");
    terminal.until_text("Playing");
    terminal.press("\x1b");
    terminal.until_text("p play");
    terminal.press("\x1b");
    assert!(terminal.end().success());
}
