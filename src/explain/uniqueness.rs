//! The sentences for unique rectangles and BUG+1.
//!
//! These rest on the puzzle having one solution, which is no rule of the grid, so each says so.

use super::context::HintContext;
use super::words::{and, or};
use crate::logic::RectangleUse;
use crate::puzzle::{Candidate, CellSet, DigitSet};

pub fn rectangle(
    context: &HintContext,
    corners: CellSet,
    digits: DigitSet,
    roof: CellSet,
    used: &RectangleUse,
) -> String {
    format!(
        "{corners} form a rectangle in two boxes. If all four held only {digits}, the digits could \
         be swapped and the puzzle would have two solutions; it has one. {way_out}: {conclusion}.",
        corners = and(corners.iter()),
        digits = and(digits.iter()),
        way_out = way_out(context, corners, digits, roof, used),
        conclusion = context.conclusion(),
    )
}

/// How the roof keeps the rectangle from holding only the digits of `pair`.
fn way_out(
    context: &HintContext,
    corners: CellSet,
    pair: DigitSet,
    roof: CellSet,
    used: &RectangleUse,
) -> String {
    let roof_corner = or(roof.iter());

    match *used {
        RectangleUse::OneCorner => {
            format!("Only {roof_corner} has another candidate, so it must take one")
        }
        RectangleUse::SharedExtra(extra) => format!(
            "The only way out is for {roof_corner} to be {extra}, so a cell that sees both cannot \
             be {extra}"
        ),
        RectangleUse::Subset {
            house,
            partners,
            digits,
        } => {
            let extras = context.position.in_cells(roof) - pair;

            format!(
                "So {roof_corner} must be {extras}. Together with {partners}, that cell uses up \
                 {digits} in {house}",
                extras = or(extras.iter()),
                partners = and(partners.iter()),
                digits = and(digits.iter()),
            )
        }
        RectangleUse::Locked { house, digit } => format!(
            "In {house}, {digit} has to go in {roof_corner}, so the other of the two must not be \
             {other_digit}",
            other_digit = pair.without(digit),
        ),
        RectangleUse::Hidden { corner, digit } => {
            let [row, column, _] = corner.houses();
            let beside = corners & corner.peers();

            format!(
                "In {row} and {column}, {digit} has no place outside the rectangle. So if {corner} \
                 were {other_digit}, {beside} would be {digit}, and {facing} would be \
                 {other_digit}. That must not happen",
                other_digit = pair.without(digit),
                beside = and(beside.iter()),
                facing = and((corners - beside).without(corner).iter()),
            )
        }
    }
}

pub fn bug_plus_one(context: &HintContext) -> String {
    let Some(Candidate { cell, digit }) = context.step.placement else {
        return context.conclusion();
    };

    format!(
        "Every empty cell but {cell} has two candidates. Without the {digit} in {cell}, each digit \
         would also have exactly two places in each row, column and box. Such a grid has two \
         solutions or none, and this puzzle has one. So {cell} is {digit}."
    )
}
