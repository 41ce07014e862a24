use super::*;

fn printed(text: &str) -> Printed {
    let mut printed = Printed::default();
    printed.push(text.as_bytes());
    printed
}

#[test]
fn colours_and_line_ends_are_not_text() {
    for (bytes, is_text) in [("\r\n", false), ("\x1b[2J\x1b[31m", false), ("a", true)] {
        assert_eq!(Printed::default().push(bytes.as_bytes()), is_text, "{bytes:?}");
    }
}

#[test]
fn a_message_is_what_a_good_run_does_not_start_with() {
    let good = printed("The Title\r\n+--+");
    for (text, is_message) in [("", false), ("The  Title\n", false), ("The Title\nBad", true)] {
        assert_eq!(printed(text).says_more_than(good.start()), is_message, "{text:?}");
    }
    // A message can follow a title that is too long to compare.
    let mut long = printed("#");
    long.push("#".repeat(START_BYTES).as_bytes());
    assert!(long.says_more_than(long.start()) && long.start().len() == START_BYTES);
}

#[test]
fn a_flood_keeps_its_end_and_its_traceback() {
    let mut flood = printed("Traceback (most recent call last):\n");
    flood.push(&[b'\n'; KEPT_BYTES + 100]);
    assert!(flood.is_whole());
    flood.push(format!("{}end", "\n".repeat(2 * KEPT_BYTES)).as_bytes());
    assert!(!flood.is_whole() && flood.has_traceback());
    assert_eq!((flood.text.len(), flood.last_lines()), (KEPT_BYTES, vec!["end".to_owned()]));
}

#[test]
fn sizes_and_numbers_other_than_42_are_not_words() {
    let words = printed("No 42 in 5x4, seed=7").words();
    assert_eq!(words, ["No", "42", "in", "seed"].map(String::from).into());
}

#[test]
fn letters_and_digits_are_not_a_drawing() {
    assert_eq!(printed("+--+Done1").marks(), 4);
}

#[test]
fn only_the_name_of_a_class_is_an_exception() {
    for (line, name) in [("a.BadKey: 1", Some("BadKey")), ("Try again", None), ("bye", None)] {
        let printed = printed(&format!("  File \"a.py\", line 1\n    main()\n{line}\n"));
        assert_eq!(printed.exception().as_deref(), name);
    }
}
