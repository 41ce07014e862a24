//! Seeds are a format. If this fails, fix the code: `vectors.txt` never changes, it only grows.

#[test]
fn every_seed_gives_the_maze_that_it_always_gave() {
    let mut text = String::new();
    let crate::support::Workshop { mut maze, mut scratch } = Default::default();
    crate::vectors::write(&mut text, &mut maze, &mut scratch).unwrap();
    assert!(text.lines().eq(include_str!("vectors.txt").lines()), "{text}");
}
