//! The sentences for the patterns that sort their cells into two sides which take turns.

use super::context::HintContext;
use super::words::{and, or};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

/// The colours are called teams, since the text may be shown without a picture.
pub fn simple(
    context: &HintContext,
    digit: Digit,
    colours: [CellSet; 2],
    clash: Option<[Cell; 2]>,
) -> String {
    let [first_team, second_team] = colours.map(|cells| and(cells.iter()));

    let outcome = match clash {
        Some([one, other]) => {
            format!("But {one} and {other} see each other, so it cannot be the first team")
        }
        None => format!("Either way, a cell that sees both teams cannot be {digit}"),
    };

    format!(
        "Where a row, column or box has just two places for {digit}, exactly one of them is right. \
         Following such pairs sorts these cells into two teams: {digit} is in all of {first_team}, \
         or else in all of {second_team}. {outcome}: {conclusion}.",
        conclusion = context.conclusion(),
    )
}

pub fn remote_pairs(context: &HintContext, digits: DigitSet, cells: &[Cell]) -> String {
    let [start, .., end] = cells else {
        return context.conclusion();
    };

    format!(
        "{cells} are each {digits}, and each sees the next, so the two digits alternate. The two \
         ends, {start} and {end}, must differ, so a cell that sees both can be neither: \
         {conclusion}.",
        cells = and(cells),
        digits = or(digits.iter()),
        conclusion = context.conclusion(),
    )
}
