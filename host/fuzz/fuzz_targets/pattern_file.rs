//! Any text or PNG gives a pattern that fits the largest maze, or an error with no control character.
#![no_main]

use a_maze_ing::formats::pattern_file::PatternFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match PatternFile::parse(bytes) {
        Ok(file) => assert!(file.picture.pattern().fits(100, 100)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
