//! Chains through almost locked sets (ALS): cells of one house with one candidate more than cells.
//!
//! Such a set does without just one of its digits, so if it loses one, it holds all the others. Two
//! sets are *linked* by a digit if all its places in one see all its places in the other. At most
//! one of the two then holds that digit.

use itertools::Itertools;

use super::findings::{Findings, Offer, Search};
use crate::logic::{Basis, Chain, Node, Position, StrongLink};
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet};

/// A larger set is too much for a person to see.
const MOST_CELLS: usize = 6;

struct AlmostLocked {
    cells: CellSet,
    digits: DigitSet,
    candidates: CandidateSet,
    /// The candidates that see all of the set's places for their digit.
    watchers: CandidateSet,
}

/// ALS-XZ: two linked sets share a second digit, which one of them must hold.
///
/// Say r1c1 is `{1,2}`, and r5c1 and r5c5 are `{2,3}` and `{1,3}`. If r1c1 is not 1, it is 2, and
/// the other two hold 1 and 3. So r1c1 or r5c5 is 1, and r1c5 loses it.
///
/// Sets that are linked by two digits have one of those each, and all their other digits too.
pub fn xz(position: &Position, found: &mut Findings) -> Search {
    let sets = all_sets(position);
    let mut chains = Vec::new();

    for (first, last) in sets.iter().tuple_combinations() {
        let linking = first.linking_digits(last);

        if let Some([one, other]) = linking.pair() {
            let links = vec![first.link(one, other), last.link(other, one)];
            chains.push(Chain::closed(links));
        } else if let Some(linking) = linking.single() {
            for digit in first.useful_digits(last).without(linking).iter() {
                let links = vec![first.link(digit, linking), last.link(linking, digit)];
                chains.push(Chain::open(links));
            }
        }
    }

    offer(chains, position, found)
}

/// ALS-XY-Wing: two sets are linked to a third by different digits, and share a further digit.
///
/// Say r1c1 and r1c2 are `{1,4}` and `{2,4}`, r5c2 is `{2,3}`, and r5c7 is `{1,3}`. If r1c1 is not
/// 1, then r1c2 is 2, r5c2 is 3 and r5c7 is 1. So r1c1 or r5c7 is 1, and r1c7 and r5c1 lose it.
pub fn xy_wing(position: &Position, found: &mut Findings) -> Search {
    let sets = all_sets(position);
    let mut chains = Vec::new();

    for pivot in &sets {
        let mut wings = Vec::new();
        for wing in &sets {
            let linking = pivot.linking_digits(wing);
            wings.extend(linking.iter().map(|digit| (wing, digit)));
        }

        for ((first, entering), (last, leaving)) in wings.into_iter().tuple_combinations() {
            if entering == leaving || first.contains(last) || last.contains(first) {
                continue;
            }

            let useful = first.useful_digits(last);
            for digit in useful.without(entering).without(leaving).iter() {
                chains.push(Chain::open(vec![
                    first.link(digit, entering),
                    pivot.link(entering, leaving),
                    last.link(leaving, digit),
                ]));
            }
        }
    }

    offer(chains, position, found)
}

fn offer(chains: Vec<Chain>, position: &Position, found: &mut Findings) -> Search {
    let offers = chains
        .into_iter()
        .map(|chain| Offer::of_chain(chain, position));

    found.eliminate_shortest_first(offers)
}

fn all_sets(position: &Position) -> Vec<AlmostLocked> {
    let is_almost_locked = |cells: &CellSet| {
        (1..=MOST_CELLS).contains(&cells.len())
            && position.in_cells(*cells).len() == cells.len() + 1
    };

    position
        .layout()
        .houses()
        .flat_map(|house| position.blanks_in(house).subsets())
        .filter(is_almost_locked)
        .unique()
        .map(|cells| AlmostLocked::new(cells, position))
        .collect()
}

impl AlmostLocked {
    fn new(cells: CellSet, position: &Position) -> Self {
        let digits = position.in_cells(cells);
        let candidates = position.candidates().in_cells(cells);
        let watchers_of = |digit| position.seeing_all(candidates[digit], digit);

        Self {
            cells,
            digits,
            candidates,
            watchers: digits.iter().map(watchers_of).collect(),
        }
    }

    fn contains(&self, other: &Self) -> bool {
        other.cells.is_subset(self.cells)
    }

    /// The digits that at most one of the two sets can hold.
    fn linking_digits(&self, other: &Self) -> DigitSet {
        let shared = self.digits & other.digits;

        shared.filter(|digit| other.candidates[digit].is_subset(self.watchers[digit]))
    }

    /// The digits that some other cell would lose, if one of the two sets had to hold them.
    fn useful_digits(&self, other: &Self) -> DigitSet {
        let shared = self.digits & other.digits;

        shared.filter(|digit| self.watchers[digit].intersects(other.watchers[digit]))
    }

    /// Says that if the set does without `lost`, it holds `kept`.
    fn link(&self, lost: Digit, kept: Digit) -> StrongLink {
        let node = |digit| Node {
            digit,
            cells: self.candidates[digit],
        };

        StrongLink {
            off: node(lost),
            on: node(kept),
            basis: Basis::Cells(self.cells),
        }
    }
}
