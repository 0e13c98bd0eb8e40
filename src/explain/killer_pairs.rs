//! The sentences for a killer pair.

use itertools::Itertools;

use super::context::HintContext;
use super::sets::alternatives;
use super::words::{self, as_opening, or};
use crate::logic::{CellOrCage, Position};
use crate::puzzle::{DigitSet, House};

pub fn killer_pair(
    context: &HintContext,
    digits: DigitSet,
    house: House,
    holders: [CellOrCage; 2],
) -> String {
    let [first, second] = holders.map(|holder| need(holder, digits, &context.position));

    format!(
        "{first} {second} Both can have them only in {house}, so between them they use up the two \
         digits. Remove {removal}.",
        removal = words::removal_in(&context.step.eliminations, &[house]),
    )
}

/// Says why it must hold one of `digits`.
fn need(holder: CellOrCage, digits: DigitSet, position: &Position) -> String {
    let either = or(digits.iter());

    match holder {
        CellOrCage::Cell(cell) => format!("{cell} is {either} too."),
        CellOrCage::Cage(cage) => {
            let name = as_opening(&words::cage(position.whole_cage(cage)));
            let sets = alternatives(&position.open_sets(cage).collect_vec());

            format!("{name} needs {sets}, so it holds {either}.")
        }
    }
}
