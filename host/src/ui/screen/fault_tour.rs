//! The user can go through the faults of a maze by rule or by place.

use crate::model::{Fault, Place};

#[derive(Clone, Copy, PartialEq)]
pub enum TourStep {
    NextPlace,
    PreviousPlace,
    NextRule,
    PreviousRule,
}

#[derive(Default)]
pub struct FaultTour {
    /// These are the indices of the fault and of its place. They are `None` before the first step.
    at: Option<(usize, usize)>,
}

impl FaultTour {
    /// Returns the message and the place to select. The tour wraps around at both ends.
    pub fn go(&mut self, step: TourStep, faults: &[Fault]) -> (String, Option<Place>) {
        let places_of = |fault: &Fault| match step {
            TourStep::NextPlace | TourStep::PreviousPlace => fault.places.len().max(1),
            TourStep::NextRule | TourStep::PreviousRule => 1,
        };
        let stops: Vec<_> = (faults.iter().enumerate())
            .flat_map(|(index, fault)| (0..places_of(fault)).map(move |place| (index, place)))
            .collect();
        let next = match step {
            TourStep::NextPlace | TourStep::NextRule => {
                stops.iter().find(|&&stop| Some(stop) > self.at).or(stops.first())
            }
            TourStep::PreviousPlace | TourStep::PreviousRule => {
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
