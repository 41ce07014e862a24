//! Going through the faults of a maze, rule by rule and place by place.

use crate::model::{Fault, Place};

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    NextPlace,
    PreviousPlace,
    NextRule,
    PreviousRule,
}

#[derive(Default)]
pub struct FaultTour {
    /// The index of the fault, and that of its place. `None` before the first move.
    at: Option<(usize, usize)>,
}

impl FaultTour {
    /// Returns what to say there, and the place to point at. The tour goes round at both ends.
    pub fn go(&mut self, step: Move, faults: &[Fault]) -> (String, Option<Place>) {
        let places_of = |fault: &Fault| match step {
            Move::NextPlace | Move::PreviousPlace => fault.places.len().max(1),
            Move::NextRule | Move::PreviousRule => 1,
        };
        let stops: Vec<_> = (faults.iter().enumerate())
            .flat_map(|(index, fault)| (0..places_of(fault)).map(move |place| (index, place)))
            .collect();
        let next = match step {
            Move::NextPlace | Move::NextRule => {
                stops.iter().find(|&&stop| Some(stop) > self.at).or(stops.first())
            }
            Move::PreviousPlace | Move::PreviousRule => {
                stops.iter().rfind(|&&stop| Some(stop) < self.at).or(stops.last())
            }
        };
        self.at = next.copied();
        let Some((index, place_index)) = self.at else {
            return ("This maze has no fault.".to_owned(), None);
        };

        let fault = &faults[index];
        let mut heading = format!("Fault {} of {}", index + 1, faults.len());
        if fault.places.len() > 1 {
            heading += &format!(", place {} of {}", place_index + 1, fault.places.len());
        }
        let place = fault.places.get(place_index).copied();
        (format!("{heading}: {}", fault.problem_at(place.as_slice())), place)
    }
}
