//! What follows from the open sets of some blanks that all differ and have a known sum.
//!
//! Those blanks may be a real cage's remainder or a hidden cage from the rule of 45. So the caller
//! supplies `pattern`, which says where the sum came from. A cage that has more than `most_sets`
//! open sets is passed over, as too much for a person to weigh.

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Pattern, Position, SumUse};
use crate::puzzle::{Cage, CandidateSet, DigitSet, arrange};

/// Uses each digit that every open set holds, and that the cage therefore needs.
///
/// The digit goes into its one place in the cage, or leaves the cells that see all its places.
pub fn use_needed_digits(
    cage: Cage,
    most_sets: usize,
    position: &Position,
    found: &mut Findings,
    pattern: impl Fn(SumUse) -> Pattern,
) -> Search {
    if found.passes_over(cage.cells) {
        return KEEP_SEARCHING;
    }

    let sets = position.open_sets(cage);

    let mut set_count = 0;
    let mut needed = position.layout().digits();
    for set in sets.clone() {
        set_count += 1;
        needed &= set;
    }

    if !(1..=most_sets).contains(&set_count) {
        return KEEP_SEARCHING;
    }

    for digit in needed.iter() {
        let places = position.places(digit) & cage.cells;
        let needs_digit = || {
            let sets = sets.clone().collect();
            pattern(SumUse::Needs { digit, sets })
        };

        match places.single() {
            Some(cell) => found.place(cell, digit, needs_digit())?,
            None => found.eliminate(position.seeing_all(places, digit), needs_digit)?,
        }
    }

    KEEP_SEARCHING
}

/// Eliminates the candidates that no arrangement of any open set uses.
pub fn eliminate_misfits(
    cage: Cage,
    most_sets: usize,
    position: &Position,
    found: &mut Findings,
    pattern: impl Fn(SumUse) -> Pattern,
) -> Search {
    let open_sets = position.open_sets(cage);
    if found.passes_over(cage.cells) || open_sets.clone().count() > most_sets {
        return KEEP_SEARCHING;
    }

    let Fit { sets, misfits } = Fit::of(cage, open_sets, position);

    found.eliminate(misfits, || pattern(SumUse::Fitting(sets)))
}

/// The outcome of trying to arrange some sets over a cage, with a candidate in each cell.
pub struct Fit {
    /// The sets that can be arranged.
    pub sets: Vec<DigitSet>,
    /// The candidates that no arrangement uses.
    pub misfits: CandidateSet,
}

impl Fit {
    pub fn of(cage: Cage, tried: impl Iterator<Item = DigitSet>, position: &Position) -> Self {
        // No cage has more than nine cells, so an array serves and saves an allocation.
        let mut candidates = [DigitSet::EMPTY; 9];
        for (digits, cell) in candidates.iter_mut().zip(cage.cells.iter()) {
            *digits = position.at(cell);
        }

        let mut sets = Vec::new();
        let mut unused = candidates;
        for set in tried {
            let Some(used) = arrange(set, &candidates[..cage.cells.len()]) else {
                continue;
            };

            sets.push(set);
            for (unused_in_cell, used_in_cell) in unused.iter_mut().zip(used) {
                *unused_in_cell -= used_in_cell;
            }
        }

        let mut misfits = CandidateSet::EMPTY;
        for (cell, digits) in cage.cells.iter().zip(unused) {
            misfits.insert(cell, digits);
        }

        Self { sets, misfits }
    }
}
