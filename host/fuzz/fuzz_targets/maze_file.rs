//! Any bytes give a judgement or an error, and the walls that were read survive being written.
#![no_main]

use a_maze_ing::check::Judgement;
use a_maze_ing::maze_file::MazeFile;
use a_maze_ing::text::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let messages = match decode(bytes).and_then(|text| MazeFile::parse(&text)) {
        Ok(file) => {
            let again = MazeFile::parse(&file.maze.to_string()).unwrap();
            assert!(again.maze == file.maze && again.faults.is_empty());
            Judgement::of(file).problems.concat()
        }
        Err(error) => error.to_string(),
    };
    assert!(!messages.contains(char::is_control));
});
