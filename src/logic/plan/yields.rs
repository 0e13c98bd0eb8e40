//! The digits that a step leads straight to.

use super::chores;
use super::route::singles_as_it_stands;
use crate::logic::{Position, Step};
use crate::puzzle::CandidateSet;

/// The digit that `step` places, or the singles that it leaves and that were not there before.
pub fn digits_yielded(step: &Step, position: &Position) -> CandidateSet {
    if let Some(placement) = step.placement {
        return CandidateSet::only(placement);
    }

    let singles_in = |mut position: Position| -> CandidateSet {
        // Doing every chore would take in a step that is one.
        if !step.technique.is_chore() {
            chores::do_all(&mut position);
        }

        let singles = singles_as_it_stands(&position).into_iter();
        singles.filter_map(|idea| idea.step.placement).collect()
    };

    let mut after = position.clone();
    after.apply(&step.clone().finished(position));

    singles_in(after) - singles_in(position.clone())
}
