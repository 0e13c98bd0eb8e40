use std::array;

use super::locked_sets::{self, members, nine_where};
use super::{Findings, GO_ON, Search};
use crate::logic::{Pattern, Position};
use crate::puzzle::{CellSet, DigitSet, House};

/// `SIZE` cells of a house with only `SIZE` digits between them.
pub fn naked<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in House::all() {
        let digits_by_place = array::from_fn(|place| position.at(house.cell(place)).bits());
        locked_sets::for_each(&digits_by_place, SIZE, &mut |places, digits| {
            let cells: CellSet = members(places).map(|place| house.cell(place)).collect();
            let digits = DigitSet::from_bits(digits);
            let others = cells.shared_houses().map(House::cells).collect::<CellSet>() - cells;
            found.eliminate(position.candidates().within(others, digits), || {
                Pattern::NakedSubset { cells, digits }
            })
        })?;
    }
    GO_ON
}

/// `SIZE` digits with only `SIZE` places between them in a house.
pub fn hidden<const SIZE: usize>(position: &Position, found: &mut Findings) -> Search {
    for house in House::all().filter(|house| (position.blanks() & house.cells()).len() > SIZE) {
        let digits_by_place: [_; 9] = array::from_fn(|place| position.at(house.cell(place)).bits());
        let places_by_digit =
            array::from_fn(|digit| nine_where(|place| digits_by_place[place] >> digit & 1 == 1));
        locked_sets::for_each(&places_by_digit, SIZE, &mut |digits, places| {
            let cells = members(places).map(|place| house.cell(place)).collect();
            let digits = DigitSet::from_bits(digits);
            let others = position.candidates().within(cells, DigitSet::ALL - digits);
            found.eliminate(others, || Pattern::HiddenSubset {
                house,
                cells,
                digits,
            })
        })?;
    }
    GO_ON
}
