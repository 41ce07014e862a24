//! Impossible settings come back as typed errors.

use mazegen::GenerateError::{self, *};
use mazegen::{Arcade, Cell, Kind, Pattern, Scratch, Settings, SizeError, SolveError};

use crate::support::maze_of;

const ORIGIN: Cell = Cell::new(0, 0);

fn board(width: u8, height: u8) -> Settings<'static> {
    Settings::new(width, height).with_kind(Kind::PacMan)
}

fn picture(width: u8, rows: &'static [u8]) -> Pattern<'static> {
    Pattern::new(width, rows.len() as u8, rows).unwrap()
}

#[test]
fn each_error_names_its_cause_and_leaves_the_maze_alone() {
    let (far, in_42) = (Cell::new(20, 0), Cell::new(7, 5));
    let with_42 = board(20, 15).with_pattern(Pattern::FORTY_TWO);
    let dot = picture(1, &[0x80]);
    let ring = picture(3, &[0xe0, 0xa0, 0xe0]);
    let cases: [(Settings, GenerateError, &str); 19] = [
        (
            board(0, 0).with_entry(far).with_exit(far),
            Size(SizeError::Width),
            "width must be from 1 to 100",
        ),
        (board(101, 5), Size(SizeError::Width), "width"),
        (board(100, 255), Size(SizeError::Height), "height"),
        (board(20, 1).with_entry(far).with_exit(far), EntryOutside(far), "entry 20,0 is outside"),
        (
            board(20, 1).with_entry(ORIGIN).with_exit(Cell::new(0, 1)),
            ExitOutside(Cell::new(0, 1)),
            "exit 0,1",
        ),
        (board(1, 1).with_entry(ORIGIN).with_exit(ORIGIN), EntryIsExit(ORIGIN), "both 0,0"),
        (board(2, 2).with_pattern(Pattern::FORTY_TWO), TooSmallForBoard, "2x3"),
        (board(8, 7).with_pattern(Pattern::FORTY_TWO), PatternTooLarge, "does not fit"),
        (board(9, 6).with_pattern(Pattern::FORTY_TWO), PatternTooLarge, "does not fit"),
        (board(5, 5).with_pattern(ring.at(Cell::new(255, 0))), PatternTooLarge, "does not fit"),
        (Settings::new(1, 1), TooFewCorridors, "two corridor"),
        (Settings::new(2, 1).with_pattern(dot), TooFewCorridors, "two corridor"),
        (
            board(5, 4).with_pattern(dot.at(Cell::new(4, 3))),
            CornerClosed(Cell::new(4, 3)),
            "corner 4,3",
        ),
        (board(6, 4).with_pattern(dot), CenterClosed(Cell::new(3, 2)), "centre 3,2"),
        (board(20, 15).with_pattern(ring), CutOff(Cell::new(10, 7)), "cuts cell 10,7 off"),
        // The larger part is the maze, though the other one comes first.
        (board(9, 9).with_pattern(picture(2, &[0x40, 0x80]).at(ORIGIN)), CutOff(ORIGIN), "0,0"),
        (
            board(3, 3).with_pattern(picture(3, &[0x40, 0x80, 0x00]).at(ORIGIN)),
            CutOff(ORIGIN),
            "0,0",
        ),
        (
            with_42.with_entry(in_42).with_exit(ORIGIN),
            EntryOnPattern(in_42),
            "covers the entry 7,5",
        ),
        (with_42.with_entry(ORIGIN).with_exit(in_42), ExitOnPattern(in_42), "covers the exit 7,5"),
    ];
    let no_room = (board(4, 2).with_pattern(dot.at(Cell::new(1, 0))), NoRoomForLoops, "two loops");
    let (mut maze, mut scratch) = (maze_of("d7"), Scratch::new());
    for (settings, error, words) in cases.into_iter().chain([no_room]) {
        assert_eq!(settings.check(&mut scratch), Err(error));
        assert_eq!(maze.generate(settings, 0, &mut scratch), Err(error));
        assert_eq!(maze, maze_of("d7"));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_other_errors_read_well() {
    assert_eq!(BufferTooSmall { needed: 9 }.to_string(), "the buffer needs 9 elements");
    assert_eq!(SolveError::Closed(ORIGIN).to_string(), "cell 0,0 has four walls");
    let error = maze_of("f").open_wall(ORIGIN, mazegen::Direction::East).unwrap_err();
    assert!(error.to_string().contains("between two cells"));
}

#[test]
fn the_walls_do_not_depend_on_the_ends() {
    let (mut plain, mut with_ends, mut scratch) = (maze_of("f"), maze_of("f"), Scratch::new());
    plain.generate(board(20, 15), 9, &mut scratch).unwrap();
    with_ends
        .generate(board(20, 15).with_entry(Cell::new(3, 4)).with_exit(ORIGIN), 9, &mut scratch)
        .unwrap();
    assert_eq!(plain, with_ends);
}

#[test]
fn one_end_is_checked_alone() {
    let scratch = &mut Scratch::new();
    let settings = board(20, 15).with_pattern(Pattern::FORTY_TWO);
    let arcade =
        Arcade::new(20, 15).with_mirror(false).with_house(false).with_pattern(Pattern::FORTY_TWO);
    let (far, in_42) = (Cell::new(20, 0), Cell::new(7, 5));
    for (cell, as_entry, as_exit) in [
        (ORIGIN, Ok(()), Ok(())),
        (far, Err(EntryOutside(far)), Err(ExitOutside(far))),
        (in_42, Err(EntryOnPattern(in_42)), Err(ExitOnPattern(in_42))),
    ] {
        assert_eq!(settings.with_entry(cell).check(scratch), as_entry);
        assert_eq!(settings.with_exit(cell).check(scratch), as_exit);
        assert_eq!(arcade.with_entry(cell).check(scratch), as_entry);
        assert_eq!(arcade.with_exit(cell).check(scratch), as_exit);
    }
}
