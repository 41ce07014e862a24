//! With any walls, any body and any steps: the body ends clear of the walls, passes through none,
//! and takes a short step as the slow reference does.
#![no_main]

#[path = "../../tests/suite/moving_reference.rs"]
mod moving_reference;

use arbitrary::Arbitrary;
use mazegen::{Body, Cell, Maze, Ray, Scratch};
use moving_reference::Reference;

/// A number, and how far to shift it right, so that every order of size is as likely.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Length(i32, u8);

#[derive(Arbitrary, Debug)]
struct Input {
    size: [u8; 2],
    walls: [[u8; 5]; 4],
    body: [Length; 4],
    lone_posts: bool,
    steps: [[Length; 2]; 4],
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let walls = |cell: Cell| input.walls[usize::from(cell.y)][usize::from(cell.x)];
    maze.load(1 + input.size[0] % 5, 1 + input.size[1] % 4, walls, drop).unwrap();
    let length = |Length(number, shift)| number >> (shift % 32);
    let [x, y, size, wall_size] = input.body.map(length);
    let mut body = Body::new(Cell::new(0, 0), size, wall_size);
    (body.x, body.y, body.lone_posts) = (x, y, input.lone_posts);

    let reference = Reference::new(&maze, &body);
    body.slide(&maze, 0, 0);
    for [dx, dy] in input.steps.map(|step| step.map(length)) {
        let (from, mut slow) = (body.cell(), body);
        let touched = body.slide(&maze, dx, dy);
        assert!(reference.is_clear(&body) && maze.contains(body.cell()));
        assert!(body.cell() == from || maze.solve(from, body.cell(), &mut scratch).is_ok());
        if dx.unsigned_abs().max(dy.unsigned_abs()) <= Ray::ONE as u32 {
            assert_eq!((touched, body), (reference.slide(&mut slow, dx, dy), slow));
        }
    }
});
