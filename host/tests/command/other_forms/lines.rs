//! Mazes drawn in lines, of plain or box-drawing characters.

use super::{facts, problem, read};
use crate::support::{as_saved_elsewhere, assert_mentions};

const BOXES: &str = "\
┌───┬───┐
│   │   │
│ ╷ ╵ ╷ │
│ │   │ │
└─┴───┴─┘
";

#[test]
fn a_line_of_posts_may_have_walls_in_the_place_of_its_outer_posts() {
    let file = "+---+---+\n| S     |\n|   +   |\n|       |\n+---+   +\n| G     |\n+---+---+";
    for file in [file.to_owned(), file.replace("|   +   |", "|       |")] {
        assert_eq!(read(&file), "93\nc2\nd6\n0,0 0,2", "{file}");
        assert_eq!(facts(&file), "2x3 imperfect 4");
    }
    assert_eq!(facts(file.replace("|   +   |", "|-------|")), "2x3 invalid no way");
}

#[test]
fn a_wall_may_be_drawn_with_any_line() {
    for wall in ["|", "│", "┃", "║"] {
        assert_eq!(facts(format!("+--+--+\n|S {wall}G |\n+--+--+")), "2x1 invalid no way");
    }
    for wall in ["--", "==", "__", "──", "══"] {
        assert_eq!(facts(format!("+--+\n|S |\n+{wall}+\n|G |\n+--+")), "1x2 invalid no way");
    }
}

#[test]
fn another_mark_between_two_cells_is_refused() {
    for (file, place) in [
        ("+--+--+\n|S :G |\n+--+--+", "line 2, column 4: ':'"),
        ("+--+--+\n|S IG |\n+--+--+", "line 2, column 4: 'I'"),
        ("+--+--+\n|S █G |\n+--+--+", "line 2, column 4: '█'"),
        ("+--+\n|S |\n+~~+\n|G |\n+--+", "line 3, column 2: '~'"),
        ("+--+\n|S |\n+XX+\n|G |\n+--+", "line 3, column 2: 'X'"),
    ] {
        assert_mentions(&problem(file), &[place, "could be a wall or a passage"]);
    }
}

#[test]
fn box_drawing_characters_count_as_the_lines_that_they_draw() {
    assert_eq!(facts(BOXES), "4x2 perfect 6");
    for file in [
        BOXES,
        "┏━━━━━━━┳━━━━━━━┓\n┃       ┃       ┃\n┃   ╻   ╹   ╻   ┃\n┃   ┃       ┃   ┃\n┗━━━┻━━━━━━━┻━━━┛",
        "╔═══╤═══╗\n║   │   ║\n║ ╷ ╵ ╷ ║\n║ │   │ ║\n╚═╧═══╧═╝",
        "╷ ╶─┬───╮\n│   │   │\n│ ╷ ╵ ╷ │\n│ │   │ │\n╰─┴───┘ ╵",
    ] {
        for bytes in as_saved_elsewhere(&format!("{file}\n")) {
            assert_eq!(read(bytes), "9393\nec6e\n0,0 3,1", "{file}");
        }
    }
}

#[test]
fn box_drawing_characters_need_no_lines_of_cells() {
    for file in ["┌───┬─┐\n├─╴ ╵ │\n└─────┘", "┌─┬┐\n├╴╵│\n└──┘"]
    {
        assert_eq!(read(file), "d3b\nd46\n0,0 2,1", "{file}");
    }
}

#[test]
fn a_path_in_box_drawing_characters_is_not_taken_for_walls() {
    let file = "┌───────┐\n│ ╶───┐ │\n├───╴ │ │\n│     ╵ │\n└───────┘";
    assert_mentions(&problem(file), &["line 2: expected a line of cells"]);
}
