//! Seeded random inputs.

use a_maze_ing::check::{Demands, Judgement};
use a_maze_ing::formats::config::{Config, Overrides};
use a_maze_ing::formats::maze_file::MazeFile;
use a_maze_ing::formats::pattern_file::PatternFile;
use a_maze_ing::io::{InputError, text::decode};
use mazegen::rand_core::Rng;
use mazegen::{Kind, Maze, Pattern, Scratch, SeedRng, Settings};

use crate::support::{BOARD, CONFIG, Folder};

fn below(rng: &mut SeedRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

#[test]
fn reading_a_written_maze_gives_it_back() {
    let mut rng = SeedRng::new(1);
    for (seed, kind) in (0..60).zip([Kind::Perfect, Kind::PacMan].into_iter().cycle()) {
        let most = if seed % 3 == 0 { 98 } else { 9 };
        let [width, height] = [(); 2].map(|()| 3 + below(&mut rng, most) as u8);
        let (perfect, right) = (kind == Kind::Perfect, width - 1);
        let folder = Folder::configured(&format!(
            "WIDTH={width}\nHEIGHT={height}\nEXIT={right},0\nPERFECT={perfect}\nSEED={seed}"
        ));
        assert_eq!(folder.batch().code, Some(0));
        let read = Judgement::of(
            MazeFile::parse(folder.read("maze.txt").as_bytes()).unwrap(),
            &Demands::default(),
        );

        // The library and the command agree on what a seed means.
        let mut settings = Settings::new(width, height).with_kind(kind);
        if Pattern::FORTY_TWO.fits(width, height) {
            settings = settings.with_pattern(Pattern::FORTY_TWO);
        }
        let mut maze = Maze::new();
        maze.generate(settings, seed, &mut Scratch::new()).unwrap();
        assert_eq!((&read.maze, read.verdict), (&maze, Some(kind)));
        assert_eq!(Some(read.route.walked), read.route.shortest);
    }
}

/// Damages a file in many ways, and returns how often it was still accepted.
fn damage(clean: &str, parse: impl Fn(&str) -> Result<(), InputError>) -> usize {
    const BYTES: &[u8] = b"019af#.,=-+()\"' \t\r\nNE\x1b\xc3\xa9\xff";
    let (mut rng, mut accepted) = (SeedRng::new(2), 0);
    for _ in 0..5000 {
        let mut bytes = Vec::from(clean);
        for _ in 0..=below(&mut rng, 3) {
            let start = below(&mut rng, bytes.len());
            let end = start + below(&mut rng, 2);
            let length = below(&mut rng, 3);
            bytes.splice(start..end, (0..length).map(|_| BYTES[below(&mut rng, BYTES.len())]));
        }
        match decode(&bytes).and_then(|text| parse(&text)) {
            Ok(()) => accepted += 1,
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{bytes:?}"),
        }
    }
    accepted
}

#[test]
fn a_damaged_file_is_read_or_refused_in_one_escaped_line() {
    for accepted in [
        damage(CONFIG, |text| Config::parse(Some(text), Overrides::default()).map(drop)),
        damage(BOARD, |text| {
            MazeFile::parse(text.as_bytes())
                .map(|file| drop(Judgement::of(file, &Demands::default())))
        }),
        damage("#..#\n#...\n.##.\n", |text| PatternFile::parse(text).map(drop)),
    ] {
        assert!((500..4500).contains(&accepted), "{accepted}");
    }
}
