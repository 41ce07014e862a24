//! Every generated maze keeps the seven rules.

use mazegen::{FnRng, SeedRng, Settings};

use crate::support::{ALGORITHMS, KINDS, Workshop, below};

fn judge_all_sizes_up_to(side: u8, algorithm: &str) -> usize {
    let mut shop = Workshop::default();
    let sizes = (1..=side).flat_map(|width| (1..=side).map(move |height| (width, height))).skip(1);
    (0..)
        .zip(sizes)
        .map(|(seed, (width, height))| shop.judge_size(width, height, algorithm, seed))
        .sum()
}

#[test]
fn on_every_size_up_to_24() {
    for &algorithm in ALGORITHMS {
        assert_eq!(judge_all_sizes_up_to(24, algorithm), (24 * 24 - 1) + (23 * 23 - 1));
    }
}

#[test]
#[ignore = "slow: cargo test --release -p mazegen -- --ignored"]
fn on_all_9999_sizes() {
    std::thread::scope(|scope| {
        for &algorithm in ALGORITHMS {
            scope.spawn(move || assert_eq!(judge_all_sizes_up_to(100, algorithm), 9_999 + 9_800));
        }
    });
}

#[test]
fn on_the_extreme_sizes() {
    let mut shop = Workshop::default();
    for &algorithm in ALGORITHMS {
        for (width, height) in
            [(100, 100), (1, 2), (100, 1), (1, 100), (2, 3), (3, 3), (9, 7), (2, 100), (100, 2)]
        {
            for seed in [0, 1, u64::MAX] {
                assert!(shop.judge_size(width, height, algorithm, seed) > 0);
            }
        }
    }
}

#[test]
fn on_random_settings() {
    let (mut shop, mut rng) = (Workshop::default(), SeedRng::new(1));
    for (seed, algorithm) in (0..6000).zip(ALGORITHMS.iter().cycle()) {
        // Mostly small: that is where open blocks and too few loops come up.
        let most = if seed % 41 == 0 { 99 } else { 5 };
        let [width, height] = [(); 2].map(|()| 2 + below(&mut rng, most) as u8);
        assert!(shop.judge_size(width, height, algorithm, seed) > 0);
    }
}

/// The backtracker then carves one corridor of 10,000 cells, far deeper than its stack.
#[test]
fn with_a_stuck_random_generator() {
    let mut shop = Workshop::default();
    for &algorithm in ALGORITHMS {
        for kind in KINDS {
            for word in [0, u32::MAX, 0x8040_c000] {
                shop.generate(
                    Settings::new(100, 100).with_kind(kind),
                    algorithm,
                    FnRng::new(|| word),
                )
                .unwrap();
                assert_eq!(
                    shop.judge(kind, &|_| false, &mut SeedRng::new(0)),
                    Ok(()),
                    "{algorithm} {word}"
                );
            }
        }
    }
}
