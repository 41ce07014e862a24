//! Prints the most instructions that a set-up and a step took: for each algorithm, for the arcade
//! generator, and for the search. Each has a line that starts with its name.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/algorithm_list.rs"]
mod algorithm_list;

use core::hint::black_box;

use algorithm_list::{ALGORITHMS, with_algorithm};
use cortex_m_semihosting::hprint;
use maze_microbit::{exit, instructions, print_figure, start_timer, storage};
use mazegen::{Algorithm, Arcade, ArcadeGenerator, Cell, Direction, Full, Generator, Kind, Maze};
use mazegen::{Pattern, PatternCanvas, Scratch, Search, SeedRng, Settings};

/// The closed cells of the canvases, whose side is the maze's: two cells; one winding corridor; a
/// dot in every 2x2; and a checkerboard, which is refused.
const SHAPES: [fn(Cell, u8) -> bool; 4] = [
    |Cell { x, y }, side| x == y && (x == 1 || x == side - 2),
    |Cell { x, y }, side| x % 2 == 1 && x < side - 1 && y != if x % 4 == 1 { 0 } else { side - 1 },
    |Cell { x, y }, side| x % 2 == 1 && y % 2 == 1 && x.max(y) < side - 1,
    |Cell { x, y }, side| (x + y) % 2 == 1 && x.min(y) > 0 && x.max(y) < side - 1,
];
/// Wilson would take too long to finish the winding corridor.
const MOST_STEPS: u32 = 100_000;

#[derive(Default)]
struct Worst {
    set_up: u32,
    step: u32,
}

impl Worst {
    fn run<T>(&mut self, set_up: Option<T>, mut step: impl FnMut(&mut T) -> bool) {
        let Some(mut job) = set_up else { return };
        for _ in 0..MOST_STEPS {
            let (has_more, taken) = instructions(|| step(black_box(&mut job)));
            self.step = self.step.max(taken);
            if !has_more {
                break;
            }
        }
    }

    fn time<T, E>(&mut self, set_up: impl FnOnce() -> Result<T, E>) -> Option<T> {
        let (job, taken) = instructions(set_up);
        self.set_up = self.set_up.max(taken);
        job.ok()
    }

    fn print(&self, name: &str) {
        hprint!(name);
        hprint!(" ");
        print_figure(self.set_up);
        print_figure(self.step);
        hprint!("\n");
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start_timer();
    let (maze, scratch) = storage!(Full);
    for &name in ALGORITHMS {
        let mut worst = Worst::default();
        for shape in [None].into_iter().chain(SHAPES.map(Some)) {
            let mut side = 100;
            with_algorithm!(name, 32, { side = 32 }, |algorithm| generate(
                maze, scratch, algorithm, side, shape, &mut worst
            ));
        }
        worst.print(name);
    }
    arcade(maze, scratch).print("arcade");
    search(maze, scratch).print("search");
    exit(true)
}

fn with_pattern(side: u8, shape: Option<fn(Cell, u8) -> bool>, work: impl FnOnce(Option<Pattern>)) {
    let mut bits = [0; Pattern::buffer_len(100, 100)];
    let mut canvas = PatternCanvas::new(side, side, &mut bits).unwrap();
    for cell in (0..side).flat_map(|y| (0..side).map(move |x| Cell::new(x, y))) {
        canvas.set_closed(cell, shape.is_some_and(|is_closed| is_closed(cell, side)));
    }
    work(shape.map(|_| canvas.pattern()));
}

#[inline(never)]
fn generate(
    maze: &mut Maze,
    scratch: &mut Scratch,
    algorithm: impl Algorithm,
    side: u8,
    shape: Option<fn(Cell, u8) -> bool>,
    worst: &mut Worst,
) {
    with_pattern(side, shape, |pattern| {
        let settings = Settings::new(side, side).with_kind(Kind::PacMan);
        let settings = pattern.map_or(settings, |pattern| settings.with_pattern(pattern));
        let generator =
            worst.time(|| Generator::new(maze, settings, algorithm, SeedRng::new(42), scratch));
        worst.run(generator, |generator| generator.step(maze, scratch).is_some());
    });
}

fn arcade(maze: &mut Maze, scratch: &mut Scratch) -> Worst {
    let mut worst = Worst::default();
    for shape in [None].into_iter().chain(SHAPES.map(Some)) {
        with_pattern(100, shape, |pattern| {
            let plain = Arcade::new(100, 100);
            let arcade = pattern.map_or(plain, |pattern| {
                plain.with_mirror(false).with_house(false).with_pattern(pattern)
            });
            let generator =
                worst.time(|| ArcadeGenerator::new(maze, arcade, SeedRng::new(42), scratch));
            worst.run(generator, |generator| generator.step(maze).is_some());
        });
    }
    worst
}

/// From the centre of a board, and of mazes whose frontier overflows the queue.
fn search(maze: &mut Maze, scratch: &mut Scratch) -> Worst {
    let mut worst = Worst::default();
    for case in 0..3 {
        match case {
            0 => {
                maze.generate(Settings::new(100, 100).with_kind(Kind::PacMan), 42, scratch).unwrap()
            }
            1 => maze.load(100, 100, |_| 0, drop).unwrap(),
            _ => h_tree(maze),
        }
        let search = worst.time(|| Search::new(maze, maze.center(), scratch));
        worst.run(search, |search| search.step(maze, scratch).is_some());
    }
    worst
}

/// Its 1,024 tips are equally far from the centre.
fn h_tree(maze: &mut Maze) {
    maze.reset(100, 100).unwrap();
    for cell in maze.cells() {
        let (x, y) = (cell.x.wrapping_sub(18), cell.y.wrapping_sub(18));
        let is_on_bar =
            |along: u8, arm: u8| arm > 0 && (arm..3 * arm).contains(&(along % (4 * arm)));
        let lowest_bit = |number: u8| number & number.wrapping_neg();
        if (1..64).contains(&x) && (1..64).contains(&y) {
            if is_on_bar(x, lowest_bit(y) / 2) {
                maze.open_wall(cell, Direction::East).unwrap();
            }
            if lowest_bit(x) < 32 && is_on_bar(y, lowest_bit(x)) {
                maze.open_wall(cell, Direction::South).unwrap();
            }
        }
    }
}
