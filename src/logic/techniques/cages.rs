//! What the sum of one cage says.
//!
//! A `cage` here is always a remainder: a cage's blanks and what is left of its sum. `MOST_SETS` is
//! the most open sets that a person is asked to weigh, and it rises with the level.

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::open_sets::{self, Fit};
use crate::logic::{CellOrCage, Pattern, Position, SumUse};
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet};

/// Last cell of a cage: the one blank takes what is left of the sum.
///
/// If a 15 cage of three cells holds a 4 and a 2, its last cell is 9.
pub fn last_cell(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        if let Some(cell) = cage.cells.single()
            && let Some(digit) = Digit::new(cage.sum)
        {
            let used = SumUse::LastCell;
            found.place(cell, digit, Pattern::Cage { cage, used })?;
        }
    }

    KEEP_SEARCHING
}

/// Cage combinations: a partly filled cage loses the digits that are in no combination for the
/// rest.
///
/// If a 14 cage of three cells holds a 4, its two blanks make 10. That is 1+9, 2+8 or 3+7, since
/// 4+6 would repeat the 4. So the blanks lose 5 and 6.
pub fn combinations(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        // The candidates of an untouched cage follow from its combinations from the start.
        let whole = position.whole_cage(cage);
        if whole == cage {
            continue;
        }

        let placed = position.grid().digits_in(whole.cells - cage.cells);
        let sets = cage
            .combinations(position.layout())
            .iter()
            .copied()
            .filter(|set| !set.intersects(placed));

        let eliminations = in_no_set(cage, sets.clone(), position);

        found.eliminate(eliminations, || Pattern::Cage {
            cage,
            used: SumUse::Combinations(sets.collect()),
        })?;
    }

    KEEP_SEARCHING
}

/// Missing partner: with two blanks, a candidate in one needs the rest of the sum in the other.
///
/// Say the cells of a 10 cage are `{1,2,3}` and `{7,8}`. A 1 would need a 9, so the first loses 1.
pub fn partner(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let Some([first, second]) = cage.cells.pair() else {
            continue;
        };

        let mut eliminations = CandidateSet::EMPTY;
        for (cell, other) in [(first, second), (second, first)] {
            let partnered = position.at(other).partners(cage.sum);
            eliminations.insert(cell, position.at(cell) - partnered);
        }

        found.eliminate(eliminations, || Pattern::Cage {
            cage,
            used: SumUse::Partner,
        })?;
    }

    KEEP_SEARCHING
}

/// Needed digit: a digit that is in every open set has to go somewhere in the cage.
///
/// An 8 cage on r1c1, r1c2 and r1c3 is 1+2+5 or 1+3+4. Both hold a 1, so the rest of row 1 and of
/// box 1 lose it. If only one of the three cells could be 1, it would be placed there.
pub fn needed_digit<const MOST_SETS: usize>(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let pattern = |used| Pattern::Cage { cage, used };
        open_sets::use_needed_digits(cage, MOST_SETS, position, found, pattern)?;
    }

    KEEP_SEARCHING
}

/// Cage fitting: a candidate goes if no way of filling the whole cage uses it.
///
/// Say the cells of an 8 cage are `{1,2}`, `{1,2}` and `{3,4,5}`. The set 1+3+4 does not fit, since
/// the first two cells would both need its 1. That leaves 1+2+5, so the third cell loses 3 and 4.
pub fn fitting<const MOST_SETS: usize>(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let pattern = |used| Pattern::Cage { cage, used };
        open_sets::eliminate_misfits(cage, MOST_SETS, position, found, pattern)?;
    }

    KEEP_SEARCHING
}

/// Confined digit: a house's places for a digit all lie in one cage, so the cage has it there.
///
/// Say a 13 cage covers r1c1, r1c2 and r2c1, and row 1 has no place for 9 outside it. The cage is
/// then 1+3+9, and loses every other digit. Its 9 is in row 1, so r2c1 loses 9 too.
pub fn confined_digit<const MOST_SETS: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in position.layout().houses() {
        for digit in position.layout().digits().iter() {
            let places = position.places_in(house, digit);
            let Some(cage) = cage_holding_all(places, position) else {
                continue;
            };

            let sets = position.open_sets(cage).filter(|set| set.contains(digit));
            if sets.clone().count() > MOST_SETS {
                continue;
            }

            let unused = in_no_set(cage, sets.clone(), position);
            let outside_house = position.candidates_for(digit, cage.cells - places);

            found.eliminate(unused | outside_house, || Pattern::Confined {
                cage,
                house,
                digit,
                sets: sets.collect(),
            })?;
        }
    }

    KEEP_SEARCHING
}

/// Blocked combination: a cage cannot take a set that would leave nothing for a cell, or for
/// another cage, that sees all its blanks.
///
/// A 5 cage on r1c1 and r1c2 is 1+4 or 2+3. If r1c7 is `{1,4}`, then 1+4 would leave it no
/// candidate. So the cage loses 1 and 4.
pub fn blocked_combination(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        if found.passes_over(cage.cells) {
            continue;
        }

        let open_sets: Vec<DigitSet> = position.open_sets(cage).collect();

        for blocker in possible_blockers(cage, position) {
            let is_blocked = |set: &DigitSet| blocker.needs_one_of(*set, position);

            // Most of them block nothing, and this check spares those the allocations below.
            if !open_sets.iter().any(is_blocked) {
                continue;
            }

            let (blocked, unblocked): (Vec<_>, Vec<_>) =
                open_sets.iter().copied().partition(is_blocked);
            let Fit { sets, misfits } = Fit::of(cage, unblocked.into_iter(), position);

            found.eliminate(misfits, || Pattern::Blocked {
                cage,
                blocker,
                blocked,
                sets,
            })?;
        }
    }

    KEEP_SEARCHING
}

/// The blanks, and then the other cages, that see every blank of `cage`.
fn possible_blockers(cage: Cage, position: &Position) -> impl Iterator<Item = CellOrCage> {
    let watchers = position.puzzle().common_peers(cage.cells) & position.blanks();

    let cells = watchers.iter().map(CellOrCage::Cell);
    let cages = position
        .remainders()
        .filter(move |other| other.cells.is_subset(watchers))
        .map(CellOrCage::Cage);

    cells.chain(cages)
}

/// The one cage that holds all of `cells`, if there is one.
fn cage_holding_all(cells: CellSet, position: &Position) -> Option<Cage> {
    let cage = position.remainder_at(cells.first()?)?;

    cells.is_subset(cage.cells).then_some(cage)
}

/// The cage's candidates whose digit is in none of `sets`.
fn in_no_set(
    cage: Cage,
    sets: impl Iterator<Item = DigitSet>,
    position: &Position,
) -> CandidateSet {
    position.candidates().other_than(cage.cells, sets.collect())
}
