//! Pairs, triples and quads: some cells of a house and as many digits that belong to each other.
//!
//! A slot here is where a cell stands in its house, from 0 to 8.

use std::array;

use super::findings::{Findings, KEEP_SEARCHING, Search};
use super::index_set::IndexSet;
use super::locked_sets;
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, House};

/// Naked subset: `SIZE` cells of a house have only `SIZE` digits between them.
///
/// Those cells use the digits up, so no other cell of a house that they share can have them.
///
/// - Pair: with `{1,2}` and `{1,2}` in a row, the rest of the row loses 1 and 2.
/// - Triple: with `{1,2}`, `{2,3}` and `{1,3}`, it loses 1, 2 and 3.
/// - Quad: with `{1,2}`, `{2,3}`, `{3,4}` and `{1,4}`, it loses 1, 2, 3 and 4.
pub fn naked<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in position.layout().houses() {
        let digits_by_slot = digits_by_slot(house, position);

        locked_sets::for_each(&digits_by_slot, SIZE, &mut |locked| {
            let cells = cells_at(locked.keys, house);
            let digits = locked.options.to_digits();

            let shared: CellSet = position
                .layout()
                .shared_houses(cells)
                .map(House::cells)
                .collect();
            let eliminations = position.candidates().within(shared - cells, digits);

            found.eliminate(eliminations, || Pattern::NakedSubset { cells, digits })
        })?;
    }

    KEEP_SEARCHING
}

/// Hidden subset: `SIZE` digits have only `SIZE` places between them in a house.
///
/// Those digits fill the cells, so the cells lose their other candidates.
///
/// - Pair: if a row has 1 and 2 only in `{1,2,7}` and `{1,2,8}`, they lose the 7 and the 8.
/// - Triple: if it has 1 to 3 only in `{1,2,7}`, `{2,3}` and `{1,3}`, the first loses its 7.
/// - Quad: if it has 1 to 4 only in `{1,2}`, `{2,3}`, `{3,4}` and `{1,4,9}`, the last loses its 9.
pub fn hidden<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in position.layout().houses() {
        // A subset that takes all of a house's blanks leaves no other digit to eliminate.
        if position.blanks_in(house).len() <= SIZE {
            continue;
        }

        let digits_by_slot = digits_by_slot(house, position);
        let slots_of = |digit| IndexSet::from_fn(|slot| digits_by_slot[slot].contains(digit));
        let slots_by_digit = array::from_fn(slots_of);

        locked_sets::for_each(&slots_by_digit, SIZE, &mut |locked| {
            let digits = locked.keys.to_digits();
            let cells = cells_at(locked.options, house);

            let eliminations = position.candidates().other_than(cells, digits);

            found.eliminate(eliminations, || Pattern::HiddenSubset {
                house,
                cells,
                digits,
            })
        })?;
    }

    KEEP_SEARCHING
}

fn digits_by_slot(house: House, position: &Position) -> [IndexSet; 9] {
    let mut by_slot = [IndexSet::EMPTY; 9];
    for (digits, &cell) in by_slot.iter_mut().zip(house.cell_list()) {
        *digits = IndexSet::from_digits(position.at(cell));
    }

    by_slot
}

fn cells_at(slots: IndexSet, house: House) -> CellSet {
    slots.iter().map(|slot| house.cell_list()[slot]).collect()
}
