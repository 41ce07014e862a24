//! Prints the most instructions that `Body::slide` takes for a step of under a cell. Bodies of
//! three sizes take random steps on a board, with and without lone posts.
#![no_std]
#![no_main]

use core::hint::black_box;

use maze_microbit::{exit, instructions, print_figure, start_timer, storage};
use mazegen::rand_core::Rng;
use mazegen::{Body, Kind, Ray, SeedRng, Settings, capacity};

const SIZES: [i32; 3] = [Ray::ONE / 8, Ray::ONE / 2, 7 * Ray::ONE / 8];
const STEPS: u32 = 2000;

#[cortex_m_rt::entry]
fn main() -> ! {
    start_timer();
    let (maze, scratch) = storage!(capacity!(31, 15));
    maze.generate(Settings::new(31, 15).with_kind(Kind::PacMan), 42, scratch).unwrap();
    let mut rng = SeedRng::new(42);
    let mut most = 0;
    for size in SIZES {
        let mut body = Body::new(maze.center(), size, Ray::ONE / 8);
        for step in 0..STEPS {
            body.lone_posts = step < STEPS / 2;
            let [dx, dy] = [(); 2].map(|()| rng.next_u32() as i32 % Ray::ONE);
            let (_, taken) =
                instructions(|| black_box(&mut body).slide(maze, black_box(dx), black_box(dy)));
            most = taken.max(most);
        }
    }
    print_figure(most);
    exit(true)
}
