//! Wings: small patterns which prove that one of two or three cells holds a digit.
//!
//! A cell that sees all of those cells then loses the digit.

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{Cell, CellSet, Digit, House};

/// XY-Wing: a pivot `{x,y}` sees the pincers `{x,z}` and `{y,z}`, so one of the pincers is `z`.
///
/// Say the pivot r1c1 is `{1,2}`, r1c5 is `{1,3}` and r5c1 is `{2,3}`. A 1 in the pivot makes r1c5
/// a 3, and a 2 makes r5c1 a 3. Since r5c5 sees both, it loses 3.
pub fn xy(position: &Position, found: &mut Findings) -> Search {
    wings_with_pivot_size(2, position, found)
}

/// XYZ-Wing: a pivot `{x,y,z}` sees the pincers `{x,z}` and `{y,z}`, so one of the three is `z`.
///
/// Say the pivot r1c1 is `{1,2,3}`, r1c5 is `{1,3}` and r2c2 is `{2,3}`. Unless the pivot is 3
/// itself, it makes a pincer 3. Since r1c2 and r1c3 see all three cells, they lose 3.
pub fn xyz(position: &Position, found: &mut Findings) -> Search {
    wings_with_pivot_size(3, position, found)
}

/// Finds the wings whose pivot has `pivot_size` candidates.
fn wings_with_pivot_size(pivot_size: usize, position: &Position, found: &mut Findings) -> Search {
    let pair_cells = position.pair_cells();

    for pivot in position.blanks().iter() {
        if position.at(pivot).len() != pivot_size {
            continue;
        }

        let possible_pincers = pair_cells & position.puzzle().peers(pivot);
        for (first, second) in possible_pincers.iter().tuple_combinations() {
            let pincers = [first, second];
            let Some(digit) = wing_digit(pivot, pincers, position) else {
                continue;
            };

            // The pivot is among these only in an XYZ-Wing.
            let holders = CellSet::from_iter(pincers).with(pivot) & position.places(digit);

            found.eliminate(position.seeing_all(holders, digit), || Pattern::Wing {
                digit,
                pivot,
                pincers,
            })?;
        }
    }

    KEEP_SEARCHING
}

/// The digit `z`, if the pincers are `{x,z}` and `{y,z}`, and the pivot is `{x,y}` or `{x,y,z}`.
fn wing_digit(pivot: Cell, pincers: [Cell; 2], position: &Position) -> Option<Digit> {
    let [first, second] = pincers.map(|pincer| position.at(pincer));

    let shared = (first & second).single()?;
    let unshared = (first | second).without(shared);

    let pivot_matches = position.at(pivot).without(shared) == unshared;
    pivot_matches.then_some(shared)
}

/// W-Wing: two cells `{x,y}` cannot both be `x`, or some house would have no place for it.
///
/// Say r1c1 and r5c5 are both `{1,2}`, and row 9 has its 1 in r9c1 or r9c5. Either place keeps 1
/// out of one of the two cells, which makes that cell 2. Since r1c5 and r5c1 see both, they lose 2.
pub fn w(position: &Position, found: &mut Findings) -> Search {
    for (first, second) in position.pair_cells().iter().tuple_combinations() {
        // Two such cells that see each other are a naked pair.
        let are_alike = position.at(first) == position.at(second);
        if !are_alike || position.layout().peers(first).contains(second) {
            continue;
        }

        let ends = [first, second];
        let Some([low, high]) = position.at(first).pair() else {
            continue;
        };

        for (linking, digit) in [(low, high), (high, low)] {
            let eliminations = position.seeing_all(CellSet::from_iter(ends), digit);

            // Looking for a bridge is the costly part, so it comes last.
            if !eliminations.is_empty()
                && let Some((house, bridge)) = find_bridge(ends, linking, position)
            {
                found.eliminate(eliminations, || Pattern::WWing {
                    digit,
                    linking,
                    ends,
                    house,
                    bridge,
                })?;
            }
        }
    }

    KEEP_SEARCHING
}

/// A house whose only two places for `linking` see one end each, and those places in the ends'
/// order.
fn find_bridge(ends: [Cell; 2], linking: Digit, position: &Position) -> Option<(House, [Cell; 2])> {
    let sees_its_end =
        |bridge: [Cell; 2], side: usize| position.layout().peers(ends[side]).contains(bridge[side]);

    for house in position.layout().houses() {
        let Some([one, other]) = position.places_in(house, linking).pair() else {
            continue;
        };

        for bridge in [[one, other], [other, one]] {
            if sees_its_end(bridge, 0) && sees_its_end(bridge, 1) {
                return Some((house, bridge));
            }
        }
    }

    None
}
