//! A maze with one character changed never passes with a path that its text does not have.
//!
//! The readers here share no code with the command's. They walk the characters themselves.

use a_maze_ing::check::{Demands, Judgement, Note, Rules};
use a_maze_ing::formats::maze_file::{MazeFile, Reading};
use itertools::Itertools;
use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Maze, Scratch, SeedRng, Settings};

use crate::support::positions;

const CHANGES: &str = " #█▓|-=_+│─┼:~*.,XW0127acf";
type Point = (usize, usize);

struct Form {
    /// This turns a maze of `█`, spaces, `S` and `G` into a file.
    write: fn(&[Vec<char>]) -> String,
    /// A walker may stand on these, and on `S` and `G`.
    floor: &'static str,
}

/// Among tiles, a letter on its own is a thing on the floor.
const FORMS: [Form; 10] = [
    Form { write: |maze| blocks(maze, "#", " ", ""), floor: " .acf" },
    Form { write: |maze| blocks(maze, "█", ".", ""), floor: " .acf" },
    Form { write: |maze| blocks(maze, "X", ".", ""), floor: " .acf" },
    Form { write: |maze| blocks(maze, "1", "0", ""), floor: "0.acf" },
    Form { write: |maze| blocks(maze, "1", "0", ","), floor: "0.acf" },
    Form { write: |maze| blocks(maze, "0", "1", ","), floor: "1.acf" },
    Form { write: |maze| blocks(&without_border(maze), "#", ".", ""), floor: " .acf" },
    Form { write: |maze| blocks(&without_border(maze), "1", "0", ","), floor: "0.acf" },
    Form { write: |maze| lines(maze, |_| '+', '-', '|'), floor: " *." },
    Form { write: |maze| lines(maze, box_post, '─', '│'), floor: " *." },
];

fn blocks(maze: &[Vec<char>], wall: &str, floor: &str, separator: &str) -> String {
    let tile = |mark: &char| mark.to_string().replace(' ', floor).replace('█', wall);
    maze.iter().map(|row| row.iter().map(tile).join(separator)).join("\n")
}

fn without_border(maze: &[Vec<char>]) -> Vec<Vec<char>> {
    maze[1..maze.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec()).collect()
}

fn box_post(sides: usize) -> char {
    " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(sides).unwrap()
}

fn lines(maze: &[Vec<char>], post: fn(usize) -> char, level: char, upright: char) -> String {
    let is_wall = |(x, y): Point| maze.get(y).and_then(|row| row.get(x)) == Some(&'█');
    let draw = |x: usize, y: usize| match (x % 2, y % 2) {
        (0, 0) => {
            post((0..4).filter(|&side| is_wall(beside((x, y), side))).map(|side| 1 << side).sum())
        }
        (1, 0) if is_wall((x, y)) => level,
        (0, 1) if is_wall((x, y)) => upright,
        _ => maze[y][x],
    };
    (0..maze.len()).map(|y| String::from_iter((0..maze[0].len()).map(|x| draw(x, y)))).join("\n")
}

fn beside((x, y): Point, side: usize) -> Point {
    [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)][side]
}

/// Returns a maze file. A third of the mazes have a wall too many, which may cut the path.
fn random_maze(rng: &mut SeedRng) -> String {
    let mut below = |bound: u8| (rng.next_u32() % u32::from(bound)) as u8;
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let (width, height) = (3 + below(4), 3 + below(4));
    maze.generate(Settings::new(width, height), below(255).into(), &mut scratch).unwrap();
    let (entry, exit) = (Cell::new(below(width), 0), Cell::new(below(width), height - 1));
    let path = maze.solve(entry, exit, &mut scratch).unwrap().to_string();
    if below(3) == 0 {
        (0..width).for_each(|x| _ = maze.close_wall(Cell::new(x, 0), Direction::South));
    }
    format!("{maze}\n{entry}\n{exit}\n{path}\n")
}

/// Changes any character but the two marks.
fn damage(text: &str, rng: &mut SeedRng) -> String {
    let mut marks = text.chars().collect_vec();
    let places = marks.iter().positions(|mark| !"SG".contains(*mark)).collect_vec();
    let changes = CHANGES.chars().collect_vec();
    let [place, change] = [places.len(), changes.len()].map(|n| rng.next_u32() as usize % n);
    marks[places[place]] = changes[change];
    String::from_iter(marks)
}

fn passed(text: &str) -> Option<Judgement> {
    let demands = Demands { rules: Rules::Classic, ..Demands::default() };
    let judgement = Judgement::of(&MazeFile::parse(text.as_bytes()).ok()?, &demands);
    judgement.faults.is_empty().then_some(judgement)
}

/// Walks from `S`, and tells whether the path arrives at `G`. A step is `stride` characters long.
/// Only a mark between two cells can block it, unless every character is a cell.
fn arrives(rows: &[Vec<char>], floor: &str, path: &[Direction], stride: usize) -> bool {
    let at = |(x, y): Point| rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ');
    let start = rows
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((row.iter().position(|&mark| mark == 'S')?, y)));
    let step = |point: Point, &side: &Direction| {
        let next = beside(point, side as usize);
        let end = if stride == 2 { beside(next, side as usize) } else { next };
        (floor.contains(at(next)) || at(next) == 'G').then_some(end)
    };
    path.iter().try_fold(start.unwrap(), step).map(at) == Some('G')
}

#[test]
fn a_damaged_drawing_passes_only_with_a_path_that_it_has() {
    let mut rng = SeedRng::new(1);
    for Form { write, floor } in FORMS {
        let mut passes = 0;
        for _ in 0..600 {
            let mark = |row: &String| row.replace('E', "S").replace('X', "G").replace('░', " ");
            let maze = positions(&random_maze(&mut rng), false);
            let clean = write(&maze.iter().map(|row| mark(row).chars().collect()).collect_vec());
            let text = damage(&clean, &mut rng);
            let Some(Judgement { route, notes, .. }) = passed(&text) else { continue };
            let stride = if notes.contains(&Note::Reading(Reading::TileMap)) { 1 } else { 2 };
            let tiles = |line: &str| match clean.contains(',') {
                true => line.split(',').map(|it| it.trim().parse().unwrap_or('?')).collect(),
                false => line.chars().collect(),
            };
            let rows = text.lines().map(tiles).collect_vec();
            assert!(arrives(&rows, floor, &route.walked, stride), "{text}");
            passes += 1;
        }
        assert!((30..400).contains(&passes), "{passes} of 600 with the floor {floor:?}");
    }
}

#[test]
fn a_damaged_hex_file_passes_only_with_a_path_that_it_has() {
    let mut rng = SeedRng::new(2);
    let mut passes = 0;
    for _ in 0..2000 {
        let text = damage(&random_maze(&mut rng), &mut rng);
        let Some(Judgement { route, .. }) = passed(&text) else { continue };
        let rows = text.lines().map(|row| row.trim().chars().collect_vec()).collect_vec();
        let has_wall = |(x, y): Point, side| rows[y][x].to_digit(16).unwrap() >> side & 1 == 1;
        let step = |point: Point, &side: &Direction| {
            let (side, next) = (side as usize, beside(point, side as usize));
            (!has_wall(point, side) && !has_wall(next, (side + 2) % 4)).then_some(next)
        };
        let ends = text.lines().skip_while(|line| !line.trim().is_empty()).filter_map(|line| {
            let (x, y) = line.trim().split_once([',', ' '])?;
            Some((x.parse().ok()?, y.parse().ok()?))
        });
        let ends: Vec<Point> = ends.collect();
        assert_eq!(route.walked.iter().try_fold(ends[0], step), Some(ends[1]), "{text}");
        passes += 1;
    }
    assert!(passes >= 20, "{passes} of 2000");
}
