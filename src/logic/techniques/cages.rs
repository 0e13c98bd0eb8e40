//! What one cage's sum says. A cage here is its blanks and what is left of its sum; `CAP` is the most open
//! sets that a person is asked to weigh.

use super::{Findings, GO_ON, Search};
use crate::logic::{Blocker, Pattern, Position, SumUse};
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet, House, arrange};

pub fn last_cell(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        if let (Some(cell), Some(digit)) = (cage.cells.single(), Digit::new(cage.sum)) {
            found.place(
                cell,
                digit,
                Pattern::Cage {
                    cage,
                    used: SumUse::LastCell,
                },
            )?;
        }
    }
    GO_ON
}

/// Digits in no combination of what is left, once those that repeat a placed digit are set aside.
pub fn combinations(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let Some(whole) = position
            .puzzle()
            .cage_at(cage.head())
            .filter(|&whole| whole != cage)
        else {
            continue;
        };
        let placed = position.grid().digits_in(whole.cells - cage.cells);
        let sets = cage
            .combinations()
            .iter()
            .copied()
            .filter(|set| !set.intersects(placed));
        let unused = position
            .candidates()
            .within(cage.cells, DigitSet::ALL - sets.clone().collect());
        found.eliminate(unused, || Pattern::Cage {
            cage,
            used: SumUse::Combinations(sets.collect()),
        })?;
    }
    GO_ON
}

pub fn partner(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let Some([a, b]) = cage.cells.pair() else {
            continue;
        };
        let mut lonely = CandidateSet::EMPTY;
        lonely.insert(a, position.at(a) - position.at(b).partners(cage.sum));
        lonely.insert(b, position.at(b) - position.at(a).partners(cage.sum));
        found.eliminate(lonely, || Pattern::Cage {
            cage,
            used: SumUse::Partner,
        })?;
    }
    GO_ON
}

pub fn needed_digit<const CAP: usize>(position: &Position, found: &mut Findings) -> Search {
    position.remainders().try_for_each(|cage| {
        needs(cage, CAP, position, found, |used| Pattern::Cage {
            cage,
            used,
        })
    })
}

pub fn fitting<const CAP: usize>(position: &Position, found: &mut Findings) -> Search {
    position.remainders().try_for_each(|cage| {
        fits(cage, CAP, position, found, |used| Pattern::Cage {
            cage,
            used,
        })
    })
}

/// A house's places for a digit all lie in one cage, so the cage holds it, and holds it there.
pub fn confined_digit<const CAP: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in House::all() {
        for digit in Digit::all() {
            let places = position.places_in(house, digit);
            let cage = places.first().and_then(|cell| position.remainder_at(cell));
            let Some(cage) = cage.filter(|cage| places.is_subset(cage.cells)) else {
                continue;
            };
            let sets = position.open_sets(cage).filter(|set| set.contains(digit));
            if sets.clone().count() <= CAP {
                let unused = position
                    .candidates()
                    .within(cage.cells, DigitSet::ALL - sets.clone().collect());
                let elsewhere = position
                    .candidates()
                    .within(cage.cells - places, DigitSet::only(digit));
                found.eliminate(unused | elsewhere, || Pattern::Confined {
                    cage,
                    house,
                    digit,
                    sets: sets.collect(),
                })?;
            }
        }
    }
    GO_ON
}

/// Sets that would leave nothing for a cell, or another cage, that sees the whole cage.
pub fn blocked_combination(position: &Position, found: &mut Findings) -> Search {
    for cage in position.remainders() {
        let watchers = position.puzzle().common_peers(cage.cells) & position.blanks();
        let cages = position
            .remainders()
            .filter(|other| other.cells.is_subset(watchers));
        let open: Vec<DigitSet> = position.open_sets(cage).collect();
        for blocker in watchers
            .iter()
            .map(Blocker::Cell)
            .chain(cages.map(Blocker::Cage))
        {
            let is_blocked = |set: &DigitSet| match blocker {
                Blocker::Cell(cell) => position.at(cell).is_subset(*set),
                Blocker::Cage(other) => position
                    .open_sets(other)
                    .all(|theirs| theirs.intersects(*set)),
            };
            if open.iter().any(is_blocked) {
                let (blocked, unblocked): (Vec<_>, Vec<_>) =
                    open.iter().copied().partition(is_blocked);
                let (sets, misfits) = fit(cage, unblocked.into_iter(), position);
                found.eliminate(misfits, || Pattern::Blocked {
                    cage,
                    blocker,
                    blocked,
                    sets,
                })?;
            }
        }
    }
    GO_ON
}

/// A digit that every open set holds goes into its one place, or leaves the cells that see all its places.
pub(super) fn needs(
    cage: Cage,
    cap: usize,
    position: &Position,
    found: &mut Findings,
    pattern: impl Fn(SumUse) -> Pattern,
) -> Search {
    let sets = position.open_sets(cage);
    let (count, needed) = sets
        .clone()
        .fold((0, DigitSet::ALL), |(count, needed), set| {
            (count + 1, needed & set)
        });
    for digit in needed.iter().filter(|_| (1..=cap).contains(&count)) {
        let pattern = || {
            pattern(SumUse::Needs {
                digit,
                sets: sets.clone().collect(),
            })
        };
        let places = position.places(digit) & cage.cells;
        match places.single() {
            Some(cell) => found.place(cell, digit, pattern())?,
            None => found.eliminate(position.seeing_all(places, digit), pattern)?,
        }
    }
    GO_ON
}

/// Candidates that no arrangement of any open set uses.
pub(super) fn fits(
    cage: Cage,
    cap: usize,
    position: &Position,
    found: &mut Findings,
    pattern: impl Fn(SumUse) -> Pattern,
) -> Search {
    let open = position.open_sets(cage);
    if open.clone().count() > cap {
        return GO_ON;
    }
    let (sets, misfits) = fit(cage, open, position);
    found.eliminate(misfits, || pattern(SumUse::Fitting(sets)))
}

/// The sets that can be arranged over the cage, and the candidates that no arrangement uses.
fn fit(
    cage: Cage,
    sets: impl Iterator<Item = DigitSet>,
    position: &Position,
) -> (Vec<DigitSet>, CandidateSet) {
    let options = options(cage.cells, position);
    let mut unused = options;
    let mut fitting = Vec::new();
    for set in sets {
        if let Some(taken) = arrange(set, &options[..cage.cells.len()]) {
            unused
                .iter_mut()
                .zip(taken)
                .for_each(|(unused, taken)| *unused -= taken);
            fitting.push(set);
        }
    }
    let mut misfits = CandidateSet::EMPTY;
    cage.cells
        .iter()
        .zip(unused)
        .for_each(|(cell, digits)| misfits.insert(cell, digits));
    (fitting, misfits)
}

fn options(cells: CellSet, position: &Position) -> [DigitSet; 9] {
    let mut options = [DigitSet::EMPTY; 9];
    options
        .iter_mut()
        .zip(cells.iter())
        .for_each(|(slot, cell)| *slot = position.at(cell));
    options
}
