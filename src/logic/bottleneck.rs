//! Why a set cannot be laid out over a cage in some way, in a form that a person can check.
//!
//! There is always a bottleneck to point at: some digits that have too few cells, or some cells
//! that have too few digits. That is Hall's marriage theorem.

use itertools::Itertools;

use super::Position;
use crate::puzzle::{Candidate, CellSet, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bottleneck {
    /// No other cell of the cage can take any of these digits.
    OnlyCells { digits: DigitSet, cells: CellSet },
    /// These cells can take no other digit of the set.
    OnlyDigits { cells: CellSet, digits: DigitSet },
}

impl Bottleneck {
    /// The smallest one that keeps `set` from being laid out over `cage` at all.
    pub fn against_set(set: DigitSet, cage: CellSet, position: &Position) -> Option<Self> {
        smallest(set, cage, position, |digits, cells| {
            cells.len() < digits.len()
        })
    }

    /// The smallest one that keeps `candidate` out of every layout of a set that does fit.
    pub fn against_candidate(
        candidate: Candidate,
        set: DigitSet,
        cage: CellSet,
        position: &Position,
    ) -> Option<Self> {
        smallest(set, cage, position, |digits, cells| {
            let fill_their_cells = cells.len() == digits.len();

            fill_their_cells && cells.contains(candidate.cell) && !digits.contains(candidate.digit)
        })
    }

    /// Whether a bottleneck in a set that fits keeps `candidate` out.
    pub fn excludes(self, Candidate { cell, digit }: Candidate) -> bool {
        let (Self::OnlyCells { digits, cells } | Self::OnlyDigits { digits, cells }) = self;

        cells.contains(cell) != digits.contains(digit)
    }

    /// How much a person has to look at.
    fn size(self) -> usize {
        let (Self::OnlyCells { digits, cells } | Self::OnlyDigits { digits, cells }) = self;

        digits.len() + cells.len()
    }
}

/// Tries each group of the set's digits, together with the cells that could take one of them.
fn smallest(
    set: DigitSet,
    cage: CellSet,
    position: &Position,
    is_tight: impl Fn(DigitSet, CellSet) -> bool,
) -> Option<Bottleneck> {
    let with_places = |digits| (digits, position.candidates().within(cage, digits).cells());

    // If some digits have only these cells, then the other cells have only the other digits.
    let from_both_sides = |(digits, cells): (DigitSet, CellSet)| {
        [
            Bottleneck::OnlyCells { digits, cells },
            Bottleneck::OnlyDigits {
                cells: cage - cells,
                digits: set - digits,
            },
        ]
    };

    set.iter()
        .powerset()
        .map(DigitSet::from_iter)
        .map(with_places)
        .filter(|&(digits, cells)| is_tight(digits, cells))
        .flat_map(from_both_sides)
        .min_by_key(|bottleneck| bottleneck.size())
}
