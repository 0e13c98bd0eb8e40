//! The sentences for unique rectangles and BUG+1.
//!
//! These rest on the puzzle having one solution, which is no rule of the grid, so each says so.

use super::context::HintContext;
use crate::logic::RectangleUse;
use crate::puzzle::{Candidate, CellSet, DigitSet};
use crate::text::{and, or, say};

pub fn rectangle(
    context: &HintContext,
    corners: CellSet,
    digits: DigitSet,
    roof: CellSet,
    used: &RectangleUse,
) -> String {
    let danger = say!(
        context.language,
        "rectangle",
        corners = and(corners.iter()),
        digits = and(digits.iter())
    );

    [danger, way_out(context, corners, digits, roof, used)].join(" ")
}

/// How the roof keeps the rectangle from holding only the digits of `pair`.
fn way_out(
    context: &HintContext,
    corners: CellSet,
    pair: DigitSet,
    roof: CellSet,
    used: &RectangleUse,
) -> String {
    let places = or(roof.iter());
    let conclusion = context.conclusion();

    match *used {
        RectangleUse::OneCorner => say!(
            context.language,
            "rectangle-one-corner",
            cell = places,
            conclusion
        ),

        RectangleUse::SharedExtra(digit) => say!(
            context.language,
            "rectangle-shared-extra",
            places,
            digit,
            conclusion
        ),

        RectangleUse::Subset {
            house,
            partners,
            digits,
        } => {
            let extras = context.position.in_cells(roof) - pair;

            say!(
                context.language,
                "rectangle-subset",
                places,
                options = or(extras.iter()),
                cells = and(partners.iter()),
                digits = and(digits.iter()),
                house,
                conclusion
            )
        }

        RectangleUse::Locked { house, digit } => say!(
            context.language,
            "rectangle-locked",
            house,
            digit,
            places,
            other_digit = pair.without(digit),
            conclusion
        ),

        RectangleUse::Hidden { corner, digit } => {
            let [row, column, _] = context.layout().houses_of(corner);
            let beside = corners & context.layout().peers(corner);

            say!(
                context.language,
                "rectangle-hidden",
                row,
                column,
                digit,
                corner,
                other_digit = pair.without(digit),
                beside = and(beside.iter()),
                facing = and((corners - beside).without(corner).iter()),
                conclusion
            )
        }
    }
}

pub fn bug_plus_one(context: &HintContext) -> String {
    let Some(Candidate { cell, digit }) = context.step.placement else {
        return context.conclusion();
    };

    say!(context.language, "bug-plus-one", cell, digit)
}
