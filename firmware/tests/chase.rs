//! Chase through its public API: the drawing on each panel, and what a caller can learn.

#[expect(dead_code, reason = "the core's tests use the rest")]
#[path = "../../core/tests/suite/panel.rs"]
mod panel;

use std::collections::HashSet;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use maze_firmware::{Button, Chase, Events};
use mazegen::rand_core::Rng;
use mazegen::{Direction, SeedRng};
use panel::Panel;

const SQUARE: Size = Size::new(240, 240);
const OLED: Size = Size::new(128, 64);

impl<P: PixelColor + From<Rgb888>> Panel<P> {
    /// Sends the next strip, and tells whether there was one.
    fn take_strip(&mut self, chase: &mut Chase, length: usize) -> bool {
        let mut buffer = vec![Rgb888::MAGENTA.into(); length];
        let Some((area, pixels)) = chase.next_strip(&mut buffer) else { return false };
        assert!(!pixels.is_empty() && pixels.len() == area.points().count());
        self.fill_contiguous(&area, pixels.iter().copied()).unwrap();
        true
    }

    /// The game's present frame, drawn from nothing.
    fn fresh(chase: &mut Chase, size: Size) -> Self {
        let mut panel = Self::of_size(size);
        chase.redraw_all();
        while panel.take_strip(chase, 100_000) {}
        assert!(!panel.pixels.contains(&None));
        panel
    }
}

fn random_arrow(rng: &mut SeedRng) -> Option<Button> {
    Direction::ALL.get(rng.next_u32() as usize % 60).copied().map(Button::Arrow)
}

/// Plays one game with `tick`, and its twin with strips of random lengths that often fall behind.
fn ticks_and_strips_equal_a_fresh_drawing<P: PixelColor + From<Rgb888>>(size: Size) {
    let rng = &mut SeedRng::new(2);
    let [mut ticked, mut stripped] = [(); 2].map(|()| Chase::for_size(size).unwrap());
    let [mut by_ticks, mut by_strips] = [(); 2].map(|()| Panel::<P>::of_size(size));
    for tick in 0..3000 {
        let pressed = random_arrow(rng).filter(|_| tick >= 2300);
        ticked.tick(pressed, &mut by_ticks).unwrap();
        stripped.advance(pressed);
        for _ in 0..rng.next_u32() % 12 {
            by_strips.take_strip(&mut stripped, 1 + rng.next_u32() as usize % 500);
        }
        // A trace stays until something passes over it, so not every tick needs a look.
        if rng.next_u32().is_multiple_of(40) {
            while by_strips.take_strip(&mut stripped, 97) {}
            let fresh = Panel::fresh(&mut stripped, size);
            assert!(by_ticks == fresh && by_strips == fresh, "{size}, tick {tick}");
        }
    }
}

#[test]
fn every_panel_always_equals_a_fresh_drawing() {
    ticks_and_strips_equal_a_fresh_drawing::<BinaryColor>(OLED);
    for size in [(160, 128), (240, 135), (240, 240), (320, 240), (135, 240)] {
        ticks_and_strips_equal_a_fresh_drawing::<Rgb565>(size.into());
    }
}

#[test]
fn pages_show_what_ticks_show_even_after_an_error() {
    for size in [OLED, Size::new(160, 128)] {
        let [mut ticked, mut paged] = [(); 2].map(|()| Chase::for_size(size).unwrap());
        let mut by_ticks = Panel::of_size(size);
        let mut by_pages = Panel { failing_call: Some(500), ..Panel::of_size(size) };
        for tick in 0..1000 {
            ticked.tick(None, &mut by_ticks).unwrap();
            let sent = paged.tick_pages(None, |page| by_pages.send_page(page));
            assert!(sent == Err(500) || by_pages == by_ticks, "{size}, tick {tick}");
        }
        assert!(by_pages.calls > 500);
    }
}

#[test]
fn the_square_game_has_its_golden_frames() {
    let mut chase = Chase::new();
    let mut panel = Panel::<Rgb565>::of_size(SQUARE);
    let rng = &mut SeedRng::new(1);
    let mut hash = 0x811c_9dc5_u32;
    for tick in 0..4000 {
        chase.tick(random_arrow(rng).filter(|_| tick >= 2300), &mut panel).unwrap();
        for pixel in panel.pixels.iter().filter(|_| tick % 13 == 0) {
            hash = (hash ^ u32::from(pixel.unwrap().into_storage())).wrapping_mul(0x0100_0193);
        }
    }
    assert_eq!(hash, 0xa411_788c);
}

#[test]
fn the_square_game_is_centred_on_any_other_display() {
    let mut square = Panel::<Rgb565>::of_size(SQUARE);
    Chase::new().tick(None, &mut square).unwrap();
    for (size, top_left) in [((320, 240), (40, 0)), ((100, 90), (-70, -75))] {
        let mut panel = Panel::of_size(size.into());
        Chase::new().tick(None, &mut panel).unwrap();
        let mut expected = Panel::of_size(size.into());
        expected.clear(Rgb565::BLACK).unwrap();
        let pixels = square.pixels.iter().flatten().copied();
        let place = Rectangle::new(top_left.into(), SQUARE);
        expected.clipped(&panel.bounding_box()).fill_contiguous(&place, pixels).unwrap();
        assert!(panel == expected);
    }
}

#[test]
fn every_size_from_128x64_fits_a_whole_board() {
    let wall = Some(Rgb888::new(0x30, 0x50, 0xff));
    for width in [128, 129, 159, 160, 167, 168, 239, 240, 320, 480] {
        for height in [64, 65, 80, 119, 120, 129, 130, 185, 186, 320] {
            let mut chase = Chase::for_size(Size::new(width, height)).unwrap();
            chase.advance(None);
            let panel = Panel::fresh(&mut chase, Size::new(width, height));
            // The top and the bottom wall are each one line across the board.
            let rows = panel.pixels.chunks(width as usize);
            let lengths = rows.map(|row| row.iter().filter(|&&pixel| pixel == wall).count());
            let lengths: Vec<_> = lengths.filter(|&length| length > 0).collect();
            assert!(
                lengths[0] >= 108 && lengths[0] == lengths[lengths.len() - 1],
                "{width}x{height}"
            );
        }
    }
    assert!(Chase::for_size(Size::new(u32::MAX, u32::MAX)).is_ok());
}

#[test]
fn a_smaller_display_is_refused() {
    for size in [(127, 64), (128, 63), (64, 128), (0, 0)] {
        let error = Chase::for_size(size.into()).err().unwrap();
        assert_eq!(error.to_string(), "Chase needs a display of at least 128x64 pixels");
    }
}

#[test]
fn one_colour_shows_the_walls() {
    // This also shows that a game of any size can be made at compile time.
    let mut chase = const {
        match Chase::for_size(OLED) {
            Ok(chase) => chase,
            Err(_) => panic!("too small"),
        }
    };
    let mut panel = Panel::of_size(OLED);
    chase.tick(None, &mut panel).unwrap();
    for y in [8, 62] {
        assert_eq!(panel.pixels[y * 128..][..127], [Some(BinaryColor::On); 127]);
    }
}

#[test]
fn the_tick_after_an_error_draws_everything() {
    let mut chase = Chase::new();
    let mut panel = Panel::<Rgb565>::of_size(SQUARE);
    (0..100).for_each(|_| chase.tick(None, &mut panel).unwrap());
    panel = Panel { failing_call: Some(1), ..Panel::of_size(SQUARE) };
    assert_eq!(chase.tick(None, &mut panel), Err(1));
    chase.tick(None, &mut panel).unwrap();
    assert!(panel == Panel::fresh(&mut chase, SQUARE));
}

#[test]
fn an_empty_buffer_gets_nothing_and_loses_nothing() {
    let mut chase = Chase::for_size(OLED).unwrap();
    let mut panel = Panel::<BinaryColor>::of_size(OLED);
    chase.advance(None);
    assert!(!panel.take_strip(&mut chase, 0));
    while panel.take_strip(&mut chase, 1) {}
    assert!(panel == Panel::fresh(&mut chase, OLED));
}

#[test]
fn strips_taken_before_the_first_tick_leave_no_trace() {
    let mut chase = Chase::new();
    let mut panel = Panel::<Rgb565>::fresh(&mut chase, SQUARE);
    chase.tick(None, &mut panel).unwrap();
    assert!(panel == Panel::fresh(&mut chase, SQUARE));
}

#[test]
fn the_seed_decides_the_board() {
    let first_frame = |seed| {
        let mut chase = Chase::new().with_seed(seed);
        chase.advance(None);
        Panel::<Rgb565>::fresh(&mut chase, SQUARE).pixels
    };
    assert_eq!(HashSet::from([0, 7, 7, u64::MAX].map(first_frame)).len(), 3);
}

#[test]
fn a_press_at_once_starts_a_person_on_the_board_of_the_seed() {
    let start = |seed| {
        let mut chase = Chase::new().with_seed(seed);
        chase.advance(Some(Button::Hint));
        assert!(!chase.is_on_autopilot() && !chase.is_paused());
        Panel::<Rgb565>::fresh(&mut chase, SQUARE).pixels
    };
    assert_eq!(HashSet::from([7, 7, 8].map(start)).len(), 2);
}

#[test]
fn the_events_account_for_the_score_the_lives_and_the_level() {
    let mut chase = Chase::new();
    chase.advance(None);
    assert_eq!((chase.score(), chase.lives(), chase.level()), (0, 3, 1));
    assert!(chase.events().new_level && chase.is_on_autopilot());
    let mut has_eaten_a_ghost = false;
    while !chase.events().game_over {
        let (score, lives, level) = (chase.score(), chase.lives(), chase.level());
        chase.advance(None);
        let Events { pellet, power_pellet, ghost, death, new_level, .. } = chase.events();
        let for_pellets = 10 * u32::from(pellet) + 40 * u32::from(power_pellet);
        let for_ghosts = chase.score() - score - for_pellets;
        assert!(for_ghosts.is_multiple_of(200) && (for_ghosts > 0) == ghost);
        assert_eq!(chase.lives(), lives - u8::from(death));
        assert_eq!(chase.level(), level + u8::from(new_level));
        has_eaten_a_ghost |= ghost;
    }
    assert!(has_eaten_a_ghost && chase.level() > 1 && chase.lives() == 0);
    chase.advance(None);
    assert_eq!(chase.events(), Events::default());
}

#[test]
fn the_hint_button_pauses_a_game_and_changes_nothing_else() {
    let [mut paused, mut unbroken] = [(); 2].map(|()| Chase::new());
    for chase in [&mut paused, &mut unbroken] {
        chase.advance(Some(Button::Hint));
        assert!(!chase.is_on_autopilot() && !chase.is_paused());
        (0..80).for_each(|_| chase.advance(None));
    }
    let frame = |chase: &mut Chase| Panel::<Rgb565>::fresh(chase, SQUARE);
    paused.advance(Some(Button::Hint));
    let (still, playing) = (frame(&mut paused), frame(&mut unbroken));
    assert!(still != playing && still.pixels[18 * 240..] == playing.pixels[18 * 240..]);
    (0..100).for_each(|_| paused.advance(Some(Button::Arrow(Direction::East))));
    assert!(
        paused.is_paused() && paused.events() == Events::default() && frame(&mut paused) == still
    );

    paused.advance(Some(Button::Hint));
    unbroken.advance(None);
    for chase in [&mut paused, &mut unbroken] {
        (0..2000).for_each(|_| chase.advance(None));
    }
    assert!(!paused.is_paused() && frame(&mut paused) == frame(&mut unbroken));
}
