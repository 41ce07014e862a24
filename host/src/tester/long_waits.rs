//! Decides which cases to skip, because they could only repeat a failure that takes long.

use std::collections::HashMap;

use super::Outcome;
use super::schedule::Group;

/// After this many long waits in a row for one failure, the rest of a group is skipped.
pub const MOST_LONG_WAITS: usize = 3;

/// Each group has the rules that its last cases broke after a long wait, and how many did so.
#[derive(Default)]
pub struct LongWaits(HashMap<Group, (Vec<String>, usize)>);

impl LongWaits {
    pub fn would_repeat(&self, groups: &[Group]) -> bool {
        groups.iter().filter_map(|it| self.0.get(it)).any(|&(_, times)| times >= MOST_LONG_WAITS)
    }

    pub fn record(&mut self, groups: &[Group], outcome: &Outcome) {
        for &group in groups.iter().filter(|_| outcome.skip.is_none()) {
            let earlier = self.0.remove(&group).filter(|(rules, _)| *rules == outcome.rules());
            if outcome.has_failed() && outcome.was_long_wait {
                let times = earlier.map_or(0, |(_, times)| times) + 1;
                self.0.insert(group, (outcome.rules(), times));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tester::note::Skip;
    use crate::tester::problem::Problem;

    #[test]
    fn only_three_like_failures_in_a_row_stop_their_group() {
        // `L` and `O` fail in two ways after a long wait, `q` fails quickly, and `s` is skipped.
        let outcome = |letter| match letter {
            'L' => Outcome { problems: vec![Problem::Silent], ..long_wait() },
            'O' => Outcome { problems: vec![Problem::CannotStart], ..long_wait() },
            'q' => Outcome { problems: vec![Problem::Silent], ..Outcome::default() },
            's' => Outcome::skipped(Skip::NoSeedKey),
            _ => long_wait(),
        };
        for (history, is_stopped) in [
            ("LL", false),
            ("LLL", true),
            ("LsLL", true),
            ("LOL", false),
            ("LLqL", false),
            ("LL-L", false),
            ("---", false),
        ] {
            let mut waits = LongWaits::default();
            history.chars().for_each(|letter| waits.record(&[Group::Small], &outcome(letter)));
            assert_eq!(
                waits.would_repeat(&[Group::Perfect, Group::Small]),
                is_stopped,
                "{history}"
            );
            assert!(!waits.would_repeat(&[Group::Perfect]));
        }
    }

    fn long_wait() -> Outcome {
        Outcome { was_long_wait: true, ..Outcome::default() }
    }
}
