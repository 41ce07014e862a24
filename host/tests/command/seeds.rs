//! Seeds give the same file, now and in every release.

use crate::support::{CONFIG, Folder, seed_in};

/// Never change these files: users have stored their seeds.
#[test]
fn a_seed_gives_the_file_that_it_always_gave() {
    let mut files = String::new();
    for algorithm in ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill"] {
        for perfect in ["True", "False"] {
            let lines = format!("ALGORITHM={algorithm}\nPERFECT={perfect}");
            files += &format!("{lines}\n{}\n", Folder::configured(&lines).maze());
        }
    }
    assert!(files.lines().eq(include_str!("seed_42.txt").lines()), "{files}");
}

#[test]
fn a_negative_seed_is_its_twos_complement_and_is_shown_as_given() {
    for seeds in [["-1", "18446744073709551615"], ["-9223372036854775808", "9223372036854775808"]] {
        let [negative, positive] = seeds.map(|seed| {
            let folder = Folder::configured(&format!("SEED={seed}"));
            assert_eq!(seed_in(&folder.batch().quiet()), seed);
            folder.read("maze.txt")
        });
        assert_eq!(negative, positive);
    }
}

#[test]
fn zero_is_a_seed_and_all_64_bits_count() {
    let maze = |seed: u64| Folder::configured(&format!("SEED={seed}")).maze();
    assert_eq!(maze(0), maze(0));
    assert_ne!(maze(0), maze(1));
    assert_ne!(maze(0), maze(1 << 63));
}

#[test]
fn the_seed_that_is_shown_gives_the_file_again() {
    let folder = Folder::empty().with("config.txt", CONFIG.replace("SEED=42", ""));
    for choices in ["", "1\n", "1\n1\n"] {
        let output = folder.answer("config.txt", choices).quiet();
        let again = Folder::configured(&format!("SEED={}", seed_in(&output))).maze();
        assert_eq!(folder.read("maze.txt"), again);
    }
}

#[test]
fn a_regenerated_maze_has_the_seed_that_it_always_had() {
    for (first, next) in [("42", "1083814273"), ("1083814273", "378494188"), ("-1", "1013904223")] {
        let output = Folder::configured(&format!("SEED={first}")).answer("config.txt", "1\n");
        assert_eq!(seed_in(&output.quiet()), next);
    }
}
