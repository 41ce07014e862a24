//! Seeded random inputs.

use a_maze_ing::check::{Demands, Judgement};
use a_maze_ing::formats::config::{Config, Overrides};
use a_maze_ing::formats::maze_file::MazeFile;
use a_maze_ing::formats::pattern_file::PatternFile;
use a_maze_ing::io::InputError;
use a_maze_ing::io::text::decode;
use a_maze_ing::model::SeedChoice;
use mazegen::rand_core::Rng;
use mazegen::{Cell, Kind, Maze, Pattern, Scratch, SeedRng, Settings};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::{Index, select};
use proptest::string::string_regex;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::support::{CONFIG, Folder};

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
            &MazeFile::parse(folder.read("maze.txt").as_bytes()).unwrap(),
            &Demands::default(),
        );

        // The library and the command agree on what a seed means.
        let mut settings = Settings::new(width, height).with_kind(kind);
        if Pattern::FORTY_TWO.fits(width, height) {
            settings = settings.with_pattern(Pattern::FORTY_TWO);
        }
        let mut maze = Maze::new();
        maze.generate(settings, seed, &mut Scratch::new()).unwrap();
        assert_eq!((&read.maze, read.verdict), (&maze, kind.into()));
        assert_eq!(Some(read.route.walked), read.route.shortest);
    }
}

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 500, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// `read` gives a file's warnings or faults, or its error. Both must be common, so that both are
/// tested.
pub fn assert_escaped_messages(
    files: impl Strategy<Value = Vec<u8>>,
    read: impl Fn(Vec<u8>) -> Result<String, InputError>,
) {
    let accepted = std::cell::Cell::new(0);
    let result = TestRunner::new(seeded()).run(&files, |file| {
        let messages = read(file).inspect(|_| accepted.update(|count| count + 1));
        let text = messages.unwrap_or_else(|error| error.to_string());
        prop_assert!(!text.contains(char::is_control), "{text:?}");
        Ok(())
    });
    result.unwrap();
    assert!((25..=475).contains(&accepted.get()), "{accepted:?} of 500");
}

/// The file with a few bytes replaced, added or dropped.
fn damaged(clean: &'static str) -> impl Strategy<Value = Vec<u8>> {
    const BYTES: &[u8] = b"019af#X.,=-+()[]\"' \t\r\nNE\x1b\xc3\xa9\xff";
    let edit = (any::<Index>(), 0..2_usize, vec(select(BYTES), 0..3));
    vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = Vec::from(clean);
        for (index, dropped, added) in edits {
            let start = index.index(bytes.len());
            bytes.splice(start..start + dropped, added);
        }
        bytes
    })
}

/// One `KEY=VALUE`, in any letter case, with any spaces and quotes.
fn line(key: &str, value: String) -> impl Strategy<Value = String> + use<> {
    let key = string_regex(
        &key.chars()
            .map(|mark| format!("[{mark}{}]", mark.to_ascii_lowercase()))
            .collect::<String>(),
    );
    (key.unwrap(), ["[ \t]{0,2}"; 4], "[\"']?", "(\n|\r\n|\n\n|\n# a=b\n)").prop_map(
        move |(key, [a, b, c, d], quote, end)| {
            format!("{a}{key}{b}={c}{quote}{value}{quote}{d}{end}")
        },
    )
}

fn configuration() -> impl Strategy<Value = ([u8; 4], u64, String)> {
    ([1..=100_u8, 1..=100, 0..=99, 0..=99], any::<u64>()).prop_flat_map(|(numbers, seed)| {
        let [width, height, x, y] = numbers;
        let lines = vec![
            line("WIDTH", width.to_string()),
            line("HEIGHT", height.to_string()),
            line("ENTRY", format!("{x},{y}")),
            line("EXIT", format!("({y}, {x})")),
            line("OUTPUT_FILE", "a=#b".to_owned()),
            line("PERFECT", "True".to_owned()),
            line("SEED", seed.to_string()),
        ];
        lines.prop_shuffle().prop_map(move |lines| (numbers, seed, lines.concat()))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_configuration_means_the_same_however_it_is_typed(([width, height, x, y], seed, text) in configuration()) {
        let config = Config::parse(Some(&decode(text.as_bytes()).unwrap()), Overrides::default()).unwrap();
        prop_assert_eq!((config.width.value, config.height.value), (width, height));
        prop_assert_eq!(config.entry.value.fixed_cell(), Some(Cell::new(x, y)));
        prop_assert_eq!(config.exit.value.fixed_cell(), Some(Cell::new(y, x)));
        prop_assert_eq!(config.seed, SeedChoice::Fixed(seed.into()));
        prop_assert_eq!((config.output.to_str(), config.kind), (Some("a=#b"), Kind::Perfect));
        prop_assert!(config.warnings.is_empty());
    }

    #[test]
    fn a_pattern_file_closes_the_cells_that_it_marks(rows in vec("[#Xx. ]{0,20}[#.]", 1..20), blank in "\n{0,2}") {
        let file = PatternFile::parse(&format!("{blank}{}{blank}", rows.join("\n")).into_bytes()).unwrap();
        let marked = (0..).zip(&rows).flat_map(|(y, row)| row.match_indices(['#', 'X', 'x']).map(move |(x, _)| Cell::new(x as u8, y)));
        prop_assert!(file.picture.closed_cells().eq(marked));
        prop_assert_eq!(usize::from(file.picture.width), rows.iter().map(String::len).max().unwrap());
        prop_assert_eq!(usize::from(file.picture.height), rows.len());
    }
}

#[test]
fn a_damaged_configuration_gives_only_escaped_messages() {
    assert_escaped_messages(damaged(CONFIG), |bytes| {
        let config = Config::parse(Some(&decode(&bytes)?), Overrides::default())?;
        Ok(config.warnings.iter().map(ToString::to_string).collect())
    });
}

#[test]
fn a_damaged_pattern_file_is_read_or_refused_in_one_escaped_line() {
    assert_escaped_messages(damaged("#..#\n#...\n.##.\n"), |bytes| {
        let marks = bytes.iter().filter(|byte| b"#X".contains(byte)).count();
        assert_eq!(PatternFile::parse(&bytes)?.picture.closed_cells().count(), marks);
        Ok(String::new())
    });
}
