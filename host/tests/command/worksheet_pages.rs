//! These tests cover what is drawn on the pages of a worksheet, and where.

use std::collections::BTreeSet;

use crate::pdf::{Page, Point, pages};
use crate::support::{Folder, positions};
use crate::worksheets::{SHAPES, succeed};

/// A letter G has a bay that no straight arrow can reach.
const BAY: &str = ".\n#######\n#......\n#.#####\n#.#...#\n#.###.#\n#.....#\n#######\n.";

/// Returns the top left and the bottom right of some points.
fn bounds(points: &[Point], margin: f32) -> [Point; 2] {
    [(f32::min as fn(f32, f32) -> f32, -margin), (f32::max, margin)].map(|(pick, margin)| {
        let (x, y) =
            points.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap();
        (x + margin, y + margin)
    })
}

fn overlap([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    a.0 < d.0 && c.0 < b.0 && a.1 < d.1 && c.1 < b.1
}

/// The widths are those that `pdftotext -bbox` reports.
fn word_bounds(page: &Page, word: &str) -> [Point; 2] {
    let text = page.find(word);
    let width = text.size * if word == "Start" { 2.278 } else { 2.945 };
    bounds(&[text.start, (text.start.0 + width, text.start.1 - 0.72 * text.size)], 0.0)
}

fn arrows(page: &Page) -> Vec<[Point; 2]> {
    page.filled
        .iter()
        .filter(|corners| corners.len() == 7)
        .map(|arrow| bounds(arrow, 0.0))
        .collect()
}

#[test]
fn the_pages_have_the_walls_and_the_path_of_the_maze_file() {
    let folder = Folder::empty();
    folder.run("--worksheet a.pdf --difficulty easy --seed 1 --output m.txt").quiet();
    let pages = pages(&folder, "a.pdf");
    // The line for the name comes before the puzzle's walls, and the path before the answer's.
    for (page, is_answer) in pages.iter().zip([false, true]) {
        let walls = &page.lines[1..];
        let [first, last] =
            bounds(&Vec::from_iter(walls.iter().flat_map(|wall| wall.0.clone())), 0.0);
        let tile = |&(x, y): &Point| {
            [x - first.0, y - first.1]
                .map(|length| (length * 24.0 / (last.0 - first.0)).round() as usize)
        };
        let tiles_on = |line: &[Point]| -> BTreeSet<[usize; 2]> {
            let between = |ends: &[Point]| {
                let [[left, top], [right, bottom]] = bounds(ends, 0.0).each_ref().map(tile);
                (left..=right).flat_map(move |x| (top..=bottom).map(move |y| [x, y]))
            };
            line.windows(2).flat_map(between).collect()
        };
        let rows = positions(&folder.read("m.txt"), true);
        let marked = |marks: &str| -> BTreeSet<[usize; 2]> {
            let all = (0..25).flat_map(|x| (0..31).map(move |y| [x, y]));
            all.filter(|&[x, y]| marks.contains(rows[y].chars().nth(x).unwrap())).collect()
        };
        let ([start, _], [finish, _]) =
            (marked("E").pop_first().unwrap(), marked("X").pop_first().unwrap());
        let gaps = BTreeSet::from([[start, 0], [finish, 30]]);
        let drawn = BTreeSet::from_iter(walls.iter().flat_map(|wall| tiles_on(&wall.0)));
        assert_eq!(drawn, &marked("█") - &gaps);
        if is_answer {
            assert_eq!(tiles_on(&page.lines[0].0), &marked("E*X") | &gaps);
        }
        let thinnest = walls.iter().map(|wall| wall.1).fold(f32::MAX, f32::min);
        for (line, width) in walls {
            let is_outline = tiles_on(line).iter().all(|[x, y]| x % 24 == 0 || y % 30 == 0);
            assert_eq!(*width > 2.0 * thinnest, is_outline);
        }
    }
}

#[test]
fn the_labels_cover_nothing_and_all_stays_within_the_margins() {
    let others = [
        "",
        "--set SHAPE_FILE=bay",
        "--set PATTERN_TEXT=Emma",
        "--set PATTERN_TEXT=Al --shape heart",
        "--set WIDTH=2 --set HEIGHT=1",
        "--set WIDTH=1 --set HEIGHT=2",
        "--set WIDTH=100 --set HEIGHT=3",
        "--set WIDTH=100 --set HEIGHT=100 --shape star",
        "--set WIDTH=12 --set ENTRY=0,3 --set EXIT=11,9",
    ];
    for options in SHAPES.into_iter().chain(others) {
        for (paper, size, seed) in [("a4", (595.28, 841.89), 1), ("letter", (612.0, 792.0), 2)] {
            let folder = Folder::empty().with("bay", BAY);
            let set = "--worksheet a.pdf --title Mazes --difficulty easy,medium,hard";
            succeed(&folder, &format!("{set} --paper {paper} --seed {seed} {options}"));
            let pages = pages(&folder, "a.pdf");
            assert_eq!(arrows(&pages[3]).len(), 6, "{options}");
            for page in &pages[..3] {
                let size = if page.height < size.1 { (size.1, size.0) } else { size };
                let words = ["Start", "Finish"].map(|word| word_bounds(page, word));
                let labels = [words.to_vec(), arrows(page)].concat();
                assert!(labels.len() == 4 && words[0][1].1 < words[1][0].1, "{options}");
                let lines = page.lines.iter().map(|(line, width)| bounds(line, width / 2.0));
                let all: Vec<_> = labels.iter().copied().chain(lines).collect();
                for (index, &label) in labels.iter().enumerate() {
                    assert!(
                        !all[index + 1..].iter().any(|&other| overlap(label, other)),
                        "{options}"
                    );
                }
                let [first, last] = bounds(all.as_flattened(), 0.0);
                assert!(first.0.min(size.0 - last.0).min(size.1 - last.1) > 35.0, "{options}");
                assert!(first.1 > page.find("Name").start.1 - 1.0, "{options}");
            }
        }
    }
}

#[test]
fn an_end_that_no_arrow_can_reach_gets_a_symbol_and_a_key() {
    // The first exit is inside the maze, and the word Start is in the way of the others.
    for ends in ["ENTRY=0,0 --set EXIT=5,5", "ENTRY=8,0 --set EXIT=9,0", "ENTRY=0,0 --set EXIT=1,0"]
    {
        let folder = Folder::empty();
        folder
            .run(&format!("--worksheet a.pdf --set WIDTH=28 --set HEIGHT=35 --set {ends}"))
            .quiet();
        let page = &pages(&folder, "a.pdf")[0];
        let squares = page.filled.iter().filter(|corners| corners.len() == 4).count();
        assert_eq!((arrows(page).len(), squares), (1, 2));
        let key = word_bounds(page, "Finish");
        assert!(page.lines.iter().all(|(line, _)| bounds(line, 0.0)[1].1 < key[0].1));

        // The border is 126 cells long, and has a gap only at the arrow.
        let thickest = page.lines.iter().map(|line| line.1).fold(0.0, f32::max);
        let border = page.lines.iter().filter(|line| line.1 == thickest).map(|line| &line.0);
        let [first, last] = bounds(&Vec::from_iter(border.clone().flatten().copied()), 0.0);
        let length: f32 = border.map(|ends| ends[1].0 - ends[0].0 + ends[1].1 - ends[0].1).sum();
        assert_eq!((28.0 * length / (last.0 - first.0)).round(), 125.0, "{ends}");
    }
}

#[test]
fn a_page_is_turned_for_a_wide_maze_with_narrow_corridors() {
    for (options, height) in [("", 841.89), ("--set PATTERN_TEXT=Charlotte", 595.28)] {
        let folder = Folder::empty();
        folder.run(&format!("--worksheet a.pdf --seed 1 --difficulty easy {options}")).quiet();
        let heights = pages(&folder, "a.pdf").into_iter().map(|page| page.height);
        assert_eq!(Vec::from_iter(heights), [height, 841.89]);
    }
}
