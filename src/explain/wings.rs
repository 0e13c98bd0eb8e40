//! The sentences for wings.
//!
//! Each goes through the cases in turn, and shows that every one puts the digit in a known cell.

use super::context::HintContext;
use super::words::or;
use crate::puzzle::{Cell, CellSet, Digit, House};

/// Words an XY-Wing or an XYZ-Wing.
pub fn with_pivot(context: &HintContext, digit: Digit, pivot: Cell, pincers: [Cell; 2]) -> String {
    let position = &context.position;

    let case = |pincer: Cell| {
        let trigger = position.at(pincer).without(digit);
        let options = or(position.at(pincer).iter());
        format!("If it is {trigger}, then {pincer} ({options}) is {digit}.")
    };
    let [first_case, second_case] = pincers.map(case);

    // The pivot is among these only in an XYZ-Wing.
    let holders = CellSet::from_iter(pincers).with(pivot) & position.places(digit);

    format!(
        "{pivot} is {options}. {first_case} {second_case} {conclusion}",
        options = or(position.at(pivot).iter()),
        conclusion = context.conclusion_from_one_of(holders, digit),
    )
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

    format!(
        "{first_end} and {second_end} are each {options}. \
         In {house}, {linking} can only go in {first_place} or {second_place}. \
         If it is in {first_place}, then {first_end} is {digit}. \
         If it is in {second_place}, then {second_end} is {digit}. {conclusion}",
        options = or(context.position.at(first_end).iter()),
        conclusion = context.conclusion_from_one_of(CellSet::from_iter(ends), digit),
    )
}
