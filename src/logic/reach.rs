//! What a fact rules out as the grid stands now, which may be more than it did when it was found.
//!
//! One fact that rules out everything in question makes a better reason than several that each
//! happened to remove a part.

use itertools::Itertools;

use super::{Claim, Fact, Position, Total};
use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, Digit, DigitSet, Grid};

impl Fact {
    /// The candidates, present or not, that the fact accounts for.
    pub(super) fn reach(&self, position: &Position) -> CandidateSet {
        self.eliminations | self.claim.rules_out(position)
    }

    /// Whether its eliminations follow from its claim, whatever else its cells may hold.
    pub fn is_enough_by_itself(&self, position: &Position) -> bool {
        match self.claim {
            Claim::Hold { .. } | Claim::Pattern(_) => true,
            _ => (self.eliminations - self.claim.rules_out(position)).is_empty(),
        }
    }
}

impl Claim {
    /// The digits that it leaves for one of its own cells, if that can be said at once.
    pub fn leaves(&self, cell: Cell, position: &Position) -> Option<DigitSet> {
        match self {
            _ if !self.cells().contains(cell) => None,
            &Self::Hold { cells, digits } => (cells.len() == digits.len()).then_some(digits),
            Self::Total(total) => total.leaves(cell, position),
            Self::Sets { .. } | Self::Pattern(_) => None,
        }
    }

    fn rules_out(&self, position: &Position) -> CandidateSet {
        let all_digits = position.layout().digits();
        let other_than = |usable: DigitSet| CandidateSet::of(self.cells(), all_digits - usable);

        match self {
            &Self::Hold { cells, digits } => {
                let around = CandidateSet::of(position.puzzle().common_peers(cells), digits);
                let is_full = cells.len() == digits.len();

                if is_full {
                    around | other_than(digits)
                } else {
                    around
                }
            }
            Self::Sets { sets, .. } => other_than(sets.iter().copied().collect()),
            Self::Total(total) => other_than(total.usable_digits(position)),
            Self::Pattern(_) => CandidateSet::EMPTY,
        }
    }
}

impl Total {
    /// The digit of its one blank, if it is a plain sum and all its other cells are filled.
    pub fn last_digit(&self, position: &Position) -> Option<Candidate> {
        let cell = (self.added & position.blanks()).single()?;
        let placed = position.grid().sum_in(self.added.without(cell));
        let digit = Digit::new(self.value - placed).filter(|_| self.subtracted.is_empty())?;

        Some(Candidate::new(cell, digit))
    }

    /// What it leaves for `cell`, if it has at most one other blank.
    fn leaves(&self, cell: Cell, position: &Position) -> Option<DigitSet> {
        let other = (self.cells() & position.blanks()).without(cell);
        let other = other.iter().at_most_one().ok()?;

        let adds_up =
            |grid: &Grid| grid.sum_in(self.added) - grid.sum_in(self.subtracted) == self.value;
        let is_possible = |digit: &Digit| {
            let mut grid = *position.grid();
            grid[cell] = Some(*digit);

            match other {
                None => adds_up(&grid),
                Some(other) => position.at(other).iter().any(|partner| {
                    grid[other] = Some(partner);
                    adds_up(&grid)
                }),
            }
        };

        Some(
            position
                .layout()
                .digits()
                .iter()
                .filter(is_possible)
                .collect(),
        )
    }

    /// The digits that its blanks could hold, for all that the sum alone says.
    fn usable_digits(&self, position: &Position) -> DigitSet {
        if let Some(last) = self.last_digit(position) {
            return DigitSet::only(last.digit);
        }

        let is_a_cage =
            self.subtracted.is_empty() && position.puzzle().all_see_each_other(self.added);

        match u8::try_from(self.value) {
            Ok(sum) if is_a_cage => {
                let cage = Cage {
                    cells: self.added,
                    sum,
                };
                cage.combinations(position.layout())
                    .iter()
                    .copied()
                    .collect()
            }
            _ => position.layout().digits(),
        }
    }
}
