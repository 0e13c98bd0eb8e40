//! Carrying a step about a cage's sets through to its end, as a person would.
//!
//! A finder stops at the first thing that the sets show, which is all that grading needs. Somebody
//! who sees that a cage is 8+9 writes just those two in it, and clears both from around it.

use super::{Position, Step};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, House};

impl Step {
    /// The cells whose sets the step lists, and the digits that those sets use.
    ///
    /// A placement has none, since it is a whole thought already. Nor has a chore, which keeps to
    /// what the step after it needs.
    pub fn narrowing(&self) -> Option<(CellSet, DigitSet)> {
        let in_sets: DigitSet = self.pattern.sets().iter().copied().collect();
        if in_sets.is_empty() || self.placement.is_some() || self.technique.is_chore() {
            return None;
        }

        Some((self.pattern.summed_cells()?, in_sets))
    }

    /// The same step, which also narrows its cage to its sets and clears what all of them hold.
    pub fn finished(mut self, position: &Position) -> Self {
        let Some((cells, in_sets)) = self.narrowing() else {
            return self;
        };

        self.eliminations |= position.candidates().other_than(cells, in_sets);

        let left = position.candidates().in_cells(cells) - self.eliminations;
        for digit in self.pattern.needed_digits().iter() {
            // A digit that a cell is left with clears its own peers, once it is placed.
            let is_settled = left[digit]
                .single()
                .is_some_and(|cell| left.at(cell).len() == 1);
            let places = if is_settled { cells } else { left[digit] };

            self.eliminations |= position.seeing_all(places, digit);
        }

        self
    }

    /// What it clears from cells that share no house with the whole cage. To follow that, a person
    /// has to find where in the cage each digit can go.
    pub(super) fn cleared_by_places(&self, position: &Position) -> CandidateSet {
        let Some(cells) = self.pattern.summed_cells() else {
            return CandidateSet::EMPTY;
        };

        let shared: CellSet = position
            .layout()
            .shared_houses(cells)
            .map(House::cells)
            .collect();
        let cleared = self.eliminations_around_sum();

        cleared - cleared.in_cells(shared)
    }
}
