//! Endless rows form a perfect maze wherever they are closed.

use mazegen::rand_core::Rng;
use mazegen::{Endless, FnRng, SeedRng, SizeError};

use crate::oracle::{Claim, Grid};

fn assert_is_perfect(endless: &mut Endless<100, impl Rng>, width: usize, height: usize) {
    let mut rows: Vec<_> = (1..height).map(|_| endless.next_row().to_vec()).collect();
    rows.push(endless.last_row().to_vec());
    let (grid, entry, exit) = (Grid { rows }, (0, 0), (width - 1, height - 1));
    assert_eq!(grid.size(), (width, height));
    let path = &grid.first_shortest_path(entry, exit).unwrap();
    assert_eq!(
        grid.judge(&Claim { is_board: false, is_pattern: &|_| false, entry, exit, path }),
        Ok(()),
        "{grid:?}"
    );
}

#[test]
fn at_any_width_and_closed_at_any_row() {
    let mut endless = Endless::new(SeedRng::new(1));
    for width in 1..=100 {
        endless.next_row();
        endless.restart(width).unwrap();
        for height in (1..12).chain([300]) {
            assert_is_perfect(&mut endless, width.into(), height);
        }
    }
}

#[test]
fn with_a_stuck_random_generator() {
    for word in [0, u32::MAX, 0x5555_5555, 0xaaaa_aaaa, 0x8040_c000] {
        assert_is_perfect(&mut Endless::new(FnRng::new(|| word)), 100, 20);
    }
}

#[test]
fn a_wrong_width_changes_nothing() {
    let [mut endless, mut twin] = [(); 2].map(|()| Endless::<8>::new(SeedRng::new(1)));
    assert_eq!(endless.next_row(), twin.next_row());
    assert_eq!([endless.restart(0), endless.restart(9)], [Err(SizeError::Width); 2]);
    assert_eq!(endless.next_row(), twin.next_row());
}
