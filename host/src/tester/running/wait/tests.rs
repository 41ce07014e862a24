use super::*;

const TIMEOUT: Duration = Duration::from_secs(30);
const STEP: Duration = Duration::from_millis(100);
const WITH_KEY: Choices = Choices { has_key: true, may_take_back: false, is_thorough: false };

fn seen(activity: Activity, file: FileState, is_raw: bool) -> Seen {
    Seen { sample: Sample { activity, ..Sample::default() }, file, is_raw, ..Seen::default() }
}

/// Returns the first millisecond at which this holds, or `None` if a minute passes first.
fn first_time(seen: Seen, is_printing: bool, holds: impl Fn(&Seen) -> bool) -> Option<u128> {
    let at = |clock| Seen { clock, printed_at: clock * u32::from(is_printing), ..seen };
    (0..600).map(|step| STEP * step).find(|&clock| holds(&at(clock))).map(|it| it.as_millis())
}

#[test]
fn each_state_of_a_run_has_its_own_wait() {
    use {Activity::*, FileState::*};
    for (activity, file, is_raw, is_printing, expected) in [
        (Reading, Unfinished, false, false, Some(0)),
        (Reading, Faulty, false, false, Some(0)),
        (Unknown, Sound, false, false, Some(500)),
        (Unknown, Sound, false, true, Some(1500)),
        (Sleeping, Sound, false, false, Some(1500)),
        (Working, Faulty, false, false, Some(10_000)),
        (Sleeping, Faulty, false, true, None),
        (Sleeping, Faulty, true, true, Some(10_000)),
        (Unknown, Unfinished, false, false, Some(10_000)),
        (Unknown, Unfinished, false, true, None),
        (Sleeping, Unfinished, false, false, None),
        (Working, Unfinished, true, false, None),
    ] {
        let stops = |seen: &Seen| seen.next(Choices::default(), TIMEOUT) == Next::Stop;
        let found = first_time(seen(activity, file, is_raw), is_printing, stops);
        assert_eq!(found, expected, "{file:?}, raw: {is_raw}, printing: {is_printing}");
    }
    let thorough = Choices { is_thorough: true, ..Choices::default() };
    let stops = |seen: &Seen| seen.next(thorough, TIMEOUT) == Next::Stop;
    assert_eq!(first_time(seen(Sleeping, Sound, false), true, stops), Some(10_000));
}

#[test]
fn a_key_is_typed_sooner_the_likelier_a_prompt_is() {
    use Activity::*;
    for (activity, is_raw, is_printing, expected) in [
        (Reading, false, false, Some(0)),
        (Unknown, false, false, Some(500)),
        (Sleeping, true, false, Some(1500)),
        (Working, false, false, Some(10_000)),
        (Sleeping, true, true, Some(10_000)),
        (Sleeping, false, true, None),
    ] {
        let seen = seen(activity, FileState::Unfinished, is_raw);
        let types = |seen: &Seen| seen.next(WITH_KEY, TIMEOUT) == Next::Type;
        assert_eq!(first_time(seen, is_printing, types), expected);
        assert_eq!(first_time(Seen { file: FileState::Sound, ..seen }, is_printing, types), None);
        assert_eq!(first_time(Seen { has_unread_key: true, ..seen }, is_printing, types), None);
        let settled = first_time(seen, is_printing, |seen| seen.has_settled(TIMEOUT));
        assert_eq!(settled, expected.or(Some(30_000)));
    }
}

#[test]
fn an_unread_key_is_taken_back_or_given_up() {
    let unread = |file| Seen { has_unread_key: true, ..seen(Activity::Reading, file, false) };
    let choices = Choices { may_take_back: true, ..WITH_KEY };
    let takes_back = |seen: &Seen| seen.next(choices, TIMEOUT) == Next::TakeBack;
    assert_eq!(first_time(unread(FileState::Unfinished), false, takes_back), Some(200));
    assert_eq!(first_time(unread(FileState::Sound), false, takes_back), Some(0));
    let stops = |seen: &Seen| seen.next(Choices::default(), TIMEOUT) == Next::Stop;
    assert_eq!(first_time(unread(FileState::Unfinished), false, stops), None);
    let settles = |seen: &Seen| seen.has_settled(TIMEOUT);
    assert_eq!(first_time(unread(FileState::Sound), false, settles), Some(10_000));
    assert_eq!(first_time(unread(FileState::Sound), true, settles), Some(30_000));
    assert_eq!(first_time(Seen::default(), false, Seen::is_silent), Some(500));
}

#[test]
fn the_clock_leaves_out_the_waits_for_a_cpu() {
    let (mut seen, millis) = (Seen::default(), Duration::from_millis);
    for (elapsed, activity, cpu, clock) in [
        (100, Activity::Working, 30, 30),
        (100, Activity::Working, 30, 31),
        (50, Activity::Working, 300, 81),
        (40, Activity::Sleeping, 300, 121),
        (60_000, Activity::Unknown, 300, 221),
    ] {
        seen.advance(millis(elapsed), Sample { activity, cpu: millis(cpu) });
        assert_eq!(seen.clock, millis(clock));
    }
}
