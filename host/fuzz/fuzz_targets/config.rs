//! Any bytes give a configuration or an error, and no message holds a control character.
#![no_main]

use a_maze_ing::formats::config::{Config, Overrides};
use a_maze_ing::io::text::decode;

/// Gets the fuzzer past the check for missing keys.
const VALID: &str = "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=1,0\nOUTPUT_FILE=a\nPERFECT=1\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in ["", VALID] {
        let parse = |text| Config::parse(Some(&format!("{start}{text}")), Overrides::default());
        let messages = match decode(bytes).and_then(parse) {
            Ok(config) => config.warnings.iter().map(ToString::to_string).collect(),
            Err(error) => error.to_string(),
        };
        assert!(!messages.contains(char::is_control));
    }
});
