//! Each test runs a made-up clock, in milliseconds, until the policy acts.

use super::Activity::{Reading, Unknown, Working};
use super::FileState::{Faulty, NoPath, Sound, Unfinished};
use super::*;

const TIMEOUT: u64 = 30_000;
const ANSWERED: Next = Next::Stop(Stop::Answered);
const AT_PROMPT: Next = Next::Stop(Stop::AtPrompt);
const TIMED_OUT: Next = Next::Stop(Stop::TimedOut { was_printing: false });

fn policy(comes_to_rest: Option<bool>) -> WaitPolicy {
    let (timeout, slowest_good_case) = (Duration::from_millis(TIMEOUT), Duration::from_secs(2));
    WaitPolicy { timeout, slowest_good_case, comes_to_rest, writes_drafts: false }
}

fn seen(file: FileState, activity: Activity) -> Seen {
    Seen { file, activity, ..Seen::default() }
}

/// The program stays as it is in `seen`, and prints until `prints_until`.
fn timeline(seen: Seen, prints_until: u64) -> impl Iterator<Item = (u64, Seen)> {
    (0..=TIMEOUT).map(move |time| {
        let [clock, printed_at] = [time, time.min(prints_until)].map(Duration::from_millis);
        (time, Seen { clock, printed_at, ..seen })
    })
}

fn first_act(policy: WaitPolicy, seen: Seen, prints_until: u64, choices: Choices) -> (u64, Next) {
    let acts = timeline(seen, prints_until).map(|(time, seen)| (time, policy.next(&seen, choices)));
    acts.into_iter().find(|&(_, next)| next != Next::Wait).unwrap()
}

#[test]
fn a_finished_file_is_judged_when_the_program_has_settled() {
    for (comes_to_rest, file, activity, prints_until, time) in [
        (None, Sound, Reading, 0, 0),
        (None, Sound, Working, 100, 5000),
        (None, Sound, Unknown, 100, 1600),
        (None, Sound, Unknown, TIMEOUT, 5000),
        (Some(true), Sound, Unknown, 100, 250),
        (Some(true), Sound, Working, 100, 5000),
        (Some(true), Sound, Working, TIMEOUT, 1500),
        (Some(false), Sound, Working, 100, 250),
        (Some(true), Faulty, Reading, 0, 0),
        (Some(true), Faulty, Unknown, 100, 1500),
        (Some(true), Faulty, Unknown, 4000, 4500),
        (Some(true), Faulty, Working, TIMEOUT, TIMEOUT),
        (None, Faulty, Working, TIMEOUT, TIMEOUT),
        (Some(false), Faulty, Working, TIMEOUT, 1500),
    ] {
        let act = first_act(
            policy(comes_to_rest),
            seen(file, activity),
            prints_until,
            Choices::default(),
        );
        assert_eq!(act, (time, ANSWERED));
    }
}

#[test]
fn a_program_that_writes_drafts_may_mend_its_file_while_it_draws() {
    let policy = WaitPolicy { writes_drafts: true, ..policy(Some(false)) };
    let act = first_act(policy, seen(Faulty, Working), 9000, Choices::default());
    assert_eq!(act, (9500, ANSWERED));
}

#[test]
fn a_wait_is_long_after_a_sixth_of_the_timeout() {
    let mut times = timeline(seen(NoPath, Working), 0);
    assert_eq!(times.find(|(_, seen)| policy(None).has_waited_long(seen)).unwrap().0, 5000);
}

#[test]
fn a_slow_program_gets_all_its_time_and_no_key() {
    let choices = Choices { has_answer: true, may_press_enter: true, ..Choices::default() };
    assert_eq!(
        first_act(policy(None), seen(Unfinished, Working), 0, choices),
        (TIMEOUT, TIMED_OUT)
    );
    let animating = first_act(policy(None), seen(Unfinished, Unknown), TIMEOUT, choices);
    assert_eq!(animating, (TIMEOUT, Next::Stop(Stop::TimedOut { was_printing: true })));
    let polling = Seen { is_raw: true, ..seen(Unfinished, Working) };
    assert_eq!(first_act(policy(None), polling, 0, Choices::default()), (TIMEOUT, TIMED_OUT));
}

#[test]
fn a_prompt_gets_the_answers_and_then_enter_and_is_then_reported() {
    for (has_answer, may_press_enter, activity, expected) in [
        (true, true, Reading, (0, Next::Answer)),
        (true, true, Unknown, (600, Next::Answer)),
        (false, true, Reading, (0, Next::PressEnter)),
        (false, true, Unknown, (600, Next::PressEnter)),
        (false, false, Reading, (600, AT_PROMPT)),
        (false, false, Unknown, (600, AT_PROMPT)),
    ] {
        let choices = Choices { has_answer, may_press_enter, ..Choices::default() };
        assert_eq!(first_act(policy(None), seen(Unfinished, activity), 100, choices), expected);
    }
}

#[test]
fn an_animated_menu_gets_an_answer() {
    let animated = Seen { is_raw: true, ..seen(Unfinished, Working) };
    let choices = Choices { has_answer: true, ..Choices::default() };
    assert_eq!(first_act(policy(None), animated, TIMEOUT, choices), (1500, Next::Answer));
}

#[test]
fn an_unread_key_is_not_evidence_of_a_prompt() {
    let unread = Seen { has_unread_key: true, ..seen(Unfinished, Unknown) };
    let choices = Choices { has_answer: true, ..Choices::default() };
    assert_eq!(first_act(policy(None), unread, 0, choices), (TIMEOUT, TIMED_OUT));
    let choices = Choices { may_take_back: true, ..choices };
    assert_eq!(first_act(policy(None), unread, 0, choices), (150, Next::TakeBack));
    assert_eq!(
        first_act(policy(None), Seen { file: Sound, ..unread }, 0, choices),
        (0, Next::TakeBack)
    );
}

#[test]
fn a_refusal_is_believed_after_the_time_of_the_slowest_good_case() {
    for (has_message, activity, prints_until, expected) in [
        (true, Reading, 0, (0, AT_PROMPT)),
        (true, Unknown, 0, (3000, ANSWERED)),
        (true, Unknown, 4000, (4500, ANSWERED)),
        (true, Working, 0, (7000, ANSWERED)),
        (false, Unknown, 0, (TIMEOUT, TIMED_OUT)),
    ] {
        let choices = Choices { expects_error: true, has_message, ..Choices::default() };
        let seen = seen(Unfinished, activity);
        assert_eq!(first_act(policy(Some(true)), seen, prints_until, choices), expected);
    }
}

#[test]
fn a_missing_path_is_waited_for_while_the_program_works() {
    for (comes_to_rest, time) in [(true, TIMEOUT), (false, 5000)] {
        let act =
            first_act(policy(Some(comes_to_rest)), seen(NoPath, Working), 0, Choices::default());
        assert_eq!(act, (time, ANSWERED));
    }
}

#[test]
fn a_menu_gets_time_to_read_a_key_and_to_crash() {
    let policy = policy(Some(true));
    let first = |prints_until, is_over: fn(&WaitPolicy, &Seen) -> bool| {
        let mut times = timeline(seen(Sound, Unknown), prints_until);
        times.find(|(_, seen)| is_over(&policy, seen)).map(|(time, _)| time)
    };
    assert_eq!(first(0, WaitPolicy::ignores_key), Some(5000));
    assert_eq!(first(TIMEOUT, WaitPolicy::ignores_key), Some(15_000));
    assert_eq!(first(0, WaitPolicy::has_settled_for_good), Some(1500));
}

#[test]
fn a_wait_starts_again_at_a_key() {
    let keyed_at = Duration::from_secs(1);
    let seen = Seen { clock: keyed_at, keyed_at, has_unread_key: true, ..seen(Sound, Unknown) };
    for (waited, is_left) in [(499, false), (500, true)] {
        let seen = Seen { clock: keyed_at + Duration::from_millis(waited), ..seen };
        assert_eq!(policy(None).left_key_unread(&seen), is_left);
    }
}

#[test]
fn an_answer_that_is_left_gets_time_for_its_prompt() {
    let choices = Choices { has_answer: true, ..Choices::default() };
    assert_eq!(first_act(policy(Some(false)), seen(Sound, Working), 0, choices), (1500, ANSWERED));
}

#[test]
fn a_program_is_at_rest_if_it_reads_or_waits_in_silence() {
    for (activity, expected) in [(Reading, Some(0)), (Unknown, Some(600)), (Working, None)] {
        let mut times = timeline(seen(Sound, activity), 100);
        let first = times.find(|(_, seen)| policy(None).is_at_rest(seen));
        assert_eq!(first.map(|(time, _)| time), expected);
    }
}

#[test]
fn a_missing_path_is_waited_for_from_the_last_change() {
    let file_changed_at = Duration::from_secs(1);
    let next = |seconds| {
        let clock = Duration::from_secs(seconds);
        let seen = Seen { clock, file_changed_at, ..seen(NoPath, Working) };
        policy(Some(false)).next(&seen, Choices::default())
    };
    assert_eq!([5, 6].map(next), [Next::Wait, ANSWERED]);
}

#[test]
fn a_short_timeout_can_still_end_in_silence() {
    let policy = WaitPolicy { timeout: Duration::from_millis(400), ..policy(None) };
    let act = first_act(policy, seen(Unfinished, Working), 100, Choices::default());
    assert_eq!(act, (400, TIMED_OUT));
}
