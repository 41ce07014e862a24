//! Prompts are answered, slow programs get their time, and every wait has an end.

use super::*;

/// Returns changes that do this first, if the maze is 26 cells wide.
fn if_wide(statement: &str) -> String {
    format!("def start(old=start):\n if value('WIDTH') == '26':\n  {statement}\n old()")
}

#[test]
#[ignore = "it needs python3"]
fn enter_is_pressed_for_a_program_that_asks_for_it() {
    let asks = "def start(old=start): input('Press Enter'); old()";
    let thread = "import threading\nthreading.Thread(target=threading.Event().wait, args=[999], daemon=True).start()";
    for habit in ["", "import readline", thread] {
        let changes = format!("{habit}\n{asks}");
        passes(&changes, "--only 'WIDTH is'");
        passes(&changes, "--only menu");
    }
}

#[test]
#[ignore = "it needs python3"]
fn answers_lead_to_the_file_and_a_missing_one_is_named() {
    let changes = "def start(old=start):
 while input('Size? ') != 'big': pass
 while input('Theme? ') != 'dark': pass
 old()";
    is_not_judged(changes, USUAL, &["Give each answer with --send", "| Size?"]);
    is_not_judged(changes, "--send big", &["One more --send is needed", "| Theme?"]);
    passes(changes, "--send big --send dark --only menu");
    let writes_on_quit = "def regenerate(): globals().update(maze=make())
def actions(old=actions): return {**old(), '4': lambda: sys.exit(write(maze))}";
    passes(writes_on_quit, "--send 4 --runs 0");
}

#[test]
#[ignore = "it needs python3"]
fn each_answer_starts_the_time_anew() {
    let changes = "def start(old=start):\n for _ in 'abc': time.sleep(1.2); input()\n old()";
    passes(changes, &format!("{USUAL} --timeout 3 --send a --send b --send c"));
}

#[test]
#[ignore = "it needs python3"]
fn an_enter_that_was_not_wanted_does_not_reach_the_menu() {
    let changes = "import select
def start(old=start, pipe=os.pipe()):
 for is_typed in True, False:
  while value('EXIT') == '14,14' and bool(select.select([0], [], [], 0)[0]) != is_typed:
   select.select(pipe[:1], [], [], 0.01)
 old()
bad_choice = crash";
    passes(changes, USUAL);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs python3"]
fn a_draft_is_not_judged_and_a_late_crash_is() {
    let draft = "def write(t, old=write):\n old(t + 'x\\n')\n for _ in range(20): print('.'); time.sleep(0.1)\n old(t)";
    passes(draft, USUAL);
    fails("def menu(): time.sleep(0.5); crash()", USUAL, &["KeyError"]);
    fails("def menu(): time.sleep(2); crash()", "--only your", &["KeyError"]);
}

#[test]
#[ignore = "it needs python3"]
fn a_program_that_never_rests_is_judged_by_its_file() {
    passes("menu = hang", "--only wide --timeout 6");
    let changes = "menu = hang\ndef write(t, old=write): old(t + 'x\\n')";
    fails(changes, "--only wide --timeout 6", &["text after the path"]);
}

/// Only Linux says whether a program computes.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs python3"]
fn only_a_program_that_computes_in_silence_fails_by_its_time() {
    let options = "--only wide --timeout 3";
    fails(&if_wide("spin()"), "--only wide --timeout 15", &["still computing after 15s"]);
    for stuck in ["hang()", "while True: print('.')", "import tty; tty.setraw(0); spin()"] {
        is_not_judged(&if_wide(stuck), options, &["ran out of time", "--timeout 12"]);
    }
    let rests = if_wide("while time.process_time() < 2: pass\n  hang()");
    is_not_judged(&rests, "--only wide --timeout 6", &["ran out of time"]);
    is_not_judged(
        &format!("time.sleep(0.5)\n{}", if_wide("spin()")),
        options,
        &["ran out of time"],
    );
    is_not_judged(&if_wide("os.mkfifo('maze.txt')"), options, &["skip  wide"]);
    is_not_judged("spin()", options, &["skip  a first maze", "ran out of time"]);
}

#[test]
#[ignore = "it needs python3"]
fn a_large_maze_gets_more_time_and_never_fails_by_it() {
    let if_large = |statement| if_wide(statement).replace("26", "50");
    passes(&if_large("time.sleep(2.5)"), "--only large --timeout 2");
    is_not_judged(&if_large("spin()"), "--only large --timeout 1.5", &["ran out of time"]);
}

#[test]
#[ignore = "it needs python3"]
fn only_a_program_that_writes_its_file_late_gets_few_random_cases() {
    let slow = "if value('EXIT') == '14,14': time.sleep(1.6)";
    assert_mentions(&passes(slow, "--no-menu"), &["65 of 65"]);
    let lingers = "def menu(): time.sleep(2 * (value('EXIT') == '14,14'))";
    assert_mentions(&passes(lingers, "--no-menu"), &["155 of 155"]);
}

#[test]
#[ignore = "it needs python3"]
fn the_random_cases_end_at_a_timeout() {
    let changes = "def start(old=start): old() if value('EXIT') == '14,14' else hang()";
    is_not_judged(changes, "--only random --timeout 2", &["an earlier case ran out of time"]);
}

#[test]
#[ignore = "it needs python3"]
fn a_program_that_waits_for_its_window_is_not_blamed() {
    let waits = if_wide("import select; select.select([os.pipe()[0]], [], [])");
    is_not_judged(&waits, "--only wide --timeout 3", &["skip  wide"]);
    let refuses = "import select\ndef main(old=main):
 try: old()
 except SystemExit as error: print(error); select.select([os.pipe()[0]], [], [])";
    passes(refuses, "--only 'WIDTH is 0' --timeout 6");
}

/// Each run goes on only once a second one has started.
#[test]
#[ignore = "it needs python3"]
fn runs_go_side_by_side() {
    let meeting = Folder::empty();
    let changes = format!(
        "def start(old=start):
 if value('WIDTH') == '21':
  open({0:?} + value('HEIGHT'), 'w').close()
  while len(os.listdir({0:?})) < 2: time.sleep(0.01)
 old()",
        meeting.path("")
    );
    passes(&changes, "--only 'odd sides'");
}
