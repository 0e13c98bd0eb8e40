//! The sentences for wings.
//!
//! Each goes through the cases in turn, and shows that every one puts the digit in a known cell.

use super::context::HintContext;
use crate::puzzle::{Cell, CellSet, Digit, House};
use crate::text::{or, say};

/// Words an XY-Wing or an XYZ-Wing.
pub fn with_pivot(context: &HintContext, digit: Digit, pivot: Cell, pincers: [Cell; 2]) -> String {
    let position = &context.position;

    let opening = say!(
        context.language,
        "wing-pivot",
        cell = pivot,
        options = or(position.at(pivot).iter())
    );

    let [first_case, second_case] = pincers.map(|cell| {
        say!(
            context.language,
            "wing-case",
            trigger = position.at(cell).without(digit),
            cell,
            options = or(position.at(cell).iter()),
            digit
        )
    });

    // The pivot is among these only in an XYZ-Wing.
    let holders = CellSet::from_iter(pincers).with(pivot) & position.places(digit);
    let ending = context.conclusion_from_one_of(holders, digit);

    [opening, first_case, second_case, ending].join(" ")
}

pub fn w_wing(
    context: &HintContext,
    digit: Digit,
    linking: Digit,
    ends: [Cell; 2],
    house: House,
    bridge: [Cell; 2],
) -> String {
    let [first_end, second_end] = ends;
    let [first_place, second_place] = bridge;

    let cases = say!(
        context.language,
        "w-wing",
        first_end,
        second_end,
        options = or(context.position.at(first_end).iter()),
        house,
        linking,
        first_place,
        second_place,
        digit
    );
    let ending = context.conclusion_from_one_of(CellSet::from_iter(ends), digit);

    [cases, ending].join(" ")
}
