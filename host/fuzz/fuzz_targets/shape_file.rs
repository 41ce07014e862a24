//! Any text, PNG or JPEG gives a shape in one piece, or an error with no control character.
#![no_main]

use a_maze_ing::formats::shape_file::Shape;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The size varies with the length, so that any picture can start a corpus.
    let size = (1 + (bytes.len() % 100) as u8, 1 + (bytes.len() * 7 % 97) as u8);
    for fills in [false, true] {
        match Shape::parse(bytes, fills).map(|shape| shape.outside(size)) {
            Ok(Some(outside)) => {
                assert_eq!((outside.width, outside.height), size);
                assert_eq!(outside.with_holes_closed(), outside);
            }
            Ok(None) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
