//! Endless rows form a perfect maze wherever they are closed.

use mazegen::rand_core::Rng;
use mazegen::{Endless, FnRng, SeedRng};

use crate::oracle::{Claim, Grid};

fn assert_is_perfect<const WIDTH: usize>(endless: &mut Endless<WIDTH, impl Rng>, height: usize) {
    let mut rows: Vec<_> = (1..height).map(|_| endless.next_row().to_vec()).collect();
    rows.push(endless.last_row().to_vec());
    let (grid, entry, exit) = (Grid { rows }, (0, 0), (WIDTH - 1, height - 1));
    assert_eq!(grid.size(), (WIDTH, height));
    let path = &grid.first_shortest_path(entry, exit).unwrap();
    assert_eq!(
        grid.judge(&Claim { is_board: false, is_pattern: &|_| false, entry, exit, path }),
        Ok(()),
        "{grid:?}"
    );
}

#[test]
fn at_any_width_and_closed_at_any_row() {
    fn at_width<const WIDTH: usize>() {
        let mut endless = Endless::<WIDTH>::new(SeedRng::new(1));
        (1..12).chain([300]).for_each(|height| assert_is_perfect(&mut endless, height));
    }
    // A random word serves 16 columns.
    for check in [at_width::<1>, at_width::<2>, at_width::<16>, at_width::<17>, at_width::<100>] {
        check();
    }
}

#[test]
fn with_a_stuck_random_generator() {
    for word in [0, u32::MAX, 0x5555_5555, 0xaaaa_aaaa, 0x8040_c000] {
        assert_is_perfect(&mut Endless::<100, _>::new(FnRng::new(|| word)), 20);
    }
}
