//! The sentences for a killer pair.

use itertools::Itertools;

use super::candidates::removal_in;
use super::context::HintContext;
use super::sets::alternatives;
use crate::logic::CellOrCage;
use crate::puzzle::{DigitSet, House};
use crate::text::{or, say};

pub fn killer_pair(
    context: &HintContext,
    digits: DigitSet,
    house: House,
    holders: [CellOrCage; 2],
) -> String {
    let [first, second] = holders.map(|holder| need(context, holder, digits));

    let ending = say!(
        context.language,
        "killer-pair",
        house,
        removal = removal_in(&context.step.eliminations, &[house])
    );

    [first, second, ending].join(" ")
}

/// Says why it must hold one of `digits`.
fn need(context: &HintContext, holder: CellOrCage, digits: DigitSet) -> String {
    let options = or(digits.iter());

    match holder {
        CellOrCage::Cell(cell) => say!(context.language, "killer-pair-cell", cell, options),

        CellOrCage::Cage(rest) => {
            let sets = context.position.open_sets(rest).collect_vec();

            say!(
                context.language,
                "killer-pair-cage",
                cage = context.position.whole_cage(rest),
                sets = alternatives(&sets),
                options
            )
        }
    }
}
