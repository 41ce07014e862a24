//! Any `--set` entries, a line each, give a valid maze or an error with no control character.
#![no_main]

use a_maze_ing::check::{Demands, Judgement};
use a_maze_ing::formats::config::Overrides;
use a_maze_ing::formats::maze_file::MazeFile;
use a_maze_ing::io::Failure;
use a_maze_ing::plan::{ConfigFile, Options, Plan, Purpose};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The fuzzer must not open whatever file it happens to name.
    let entries = text.lines().chain(["PATTERN_FILE=", "SHAPE_FILE="]).map(str::to_owned).collect();
    let overrides = Overrides { entries, ..Overrides::default() };
    let options = Options { overrides, ..Options::default() };
    match Plan::new(&ConfigFile::default(), &options, Purpose::plain(None)) {
        Ok(plan) => {
            let file = plan.make(1.into()).unwrap().to_file();
            let judgement =
                Judgement::of(&MazeFile::parse(file.as_bytes()).unwrap(), &Demands::default());
            assert_eq!(judgement.verdict, plan.config().kind.into());
            assert!(!plan.notices().concat().contains(char::is_control));
        }
        Err(Failure::Error(message)) => assert!(!message.contains(char::is_control)),
        Err(other) => panic!("{other:?}"),
    }
});
