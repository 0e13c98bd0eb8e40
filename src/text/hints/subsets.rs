//! The sentences for naked and hidden subsets, and for pointing and claiming.
//!
//! All of them rest on a house holding each digit exactly once, so each names the houses it uses.

use super::candidates::removal_in;
use super::context::HintContext;
use crate::puzzle::{CellSet, Digit, DigitSet, House};
use crate::text::{and, or, say};

pub fn naked_subset(context: &HintContext, cells: CellSet, digits: DigitSet) -> String {
    // A subset can lie in both a line and a box. Only a house that loses candidates is named.
    let changed: Vec<House> = context
        .step
        .changed_houses(context.layout(), cells)
        .collect();

    say!(
        context.language,
        "naked-subset",
        cells = and(cells.iter()),
        options = or(digits.iter()),
        size = cells.len(),
        houses = and(changed.iter().copied()),
        removal = removal_in(&context.step.eliminations, &changed)
    )
}

pub fn hidden_subset(
    context: &HintContext,
    house: House,
    cells: CellSet,
    digits: DigitSet,
) -> String {
    say!(
        context.language,
        "hidden-subset",
        house,
        digits = and(digits.iter()),
        cells = and(cells.iter()),
        size = cells.len(),
        others = and(context.step.eliminations.digits().iter())
    )
}

pub fn intersection(context: &HintContext, digit: Digit, house: House, target: House) -> String {
    say!(
        context.language,
        "intersection",
        house,
        digit,
        places = or(context.position.places_in(house, digit).iter()),
        target,
        removal = removal_in(&context.step.eliminations, &[target])
    )
}
