//! Killer pairs: a naked pair in which a cage stands in for a cell.

use itertools::Itertools;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use crate::logic::{CellOrCage, Pattern, Position};
use crate::puzzle::{CellSet, DigitSet};

/// Killer pair: a cage must hold one of two digits, and so must a cell or another cage in the same
/// house. Between them they use up both.
///
/// A 5 cage on r1c1 and r1c2 is 1+4 or 2+3, so it holds 1 or 2. If r1c7 is `{1,2}`, it takes the
/// other, and the rest of row 1 loses both.
pub fn killer_pair(position: &Position, found: &mut Findings) -> Search {
    for (low, high) in position.layout().digits().iter().tuple_combinations() {
        let digits = DigitSet::only(low).with(high);
        let places = position.places(low) | position.places(high);

        for (first, second) in holders(digits, position).into_iter().tuple_combinations() {
            // Two cells would be a plain naked pair.
            let has_cage = matches!(first, CellOrCage::Cage(_));
            if !has_cage || first.cells().intersects(second.cells()) {
                continue;
            }

            let used: CellSet = (first.cells() | second.cells()) & places;
            for house in position.layout().shared_houses(used) {
                let eliminations = position.candidates().within(house.cells() - used, digits);

                found.eliminate(eliminations, || Pattern::KillerPair {
                    digits,
                    house,
                    holders: [first, second],
                })?;
            }
        }
    }

    KEEP_SEARCHING
}

/// The cages, and then the cells, that cannot be filled without one of `digits`.
fn holders(digits: DigitSet, position: &Position) -> Vec<CellOrCage> {
    let cages = position.remainders().filter(|cage| cage.cells.len() > 1);
    let cages = cages.map(CellOrCage::Cage);
    let cells = position.pair_cells().iter().map(CellOrCage::Cell);

    cages
        .chain(cells)
        .filter(|holder| holder.needs_one_of(digits, position))
        .collect()
}
