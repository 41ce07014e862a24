//! Any bytes give a judgement or an error, and the walls that were read survive being written.
//! `words.dict` has a file of each form, so that every reader is reached.
#![no_main]

use a_maze_ing::check::{Demands, Judgement, Note};
use a_maze_ing::formats::maze_file::MazeFile;
use a_maze_ing::model::Fault;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let messages = match MazeFile::parse(bytes) {
        Ok(file) => {
            let again = MazeFile::parse(file.maze.to_string().as_bytes()).unwrap();
            assert!(again.maze == file.maze && again.faults.is_empty());
            let demands = Demands { is_strict: true, ..Demands::default() };
            let Judgement { faults, notes, .. } = Judgement::of(&file, &demands);
            faults.iter().map(Fault::problem).chain(notes.iter().map(Note::to_string)).collect()
        }
        Err(error) => error.to_string(),
    };
    assert!(!messages.contains(char::is_control));
});
