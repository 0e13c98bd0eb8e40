//! The sentences for the patterns that sort their cells into two sides which take turns.

use super::context::HintContext;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};
use crate::text::{and, or, say};

/// The colours are called teams, since the text may be shown without a picture.
pub fn simple(
    context: &HintContext,
    digit: Digit,
    colours: [CellSet; 2],
    clash: Option<[Cell; 2]>,
) -> String {
    let [first_team, second_team] = colours.map(|cells| and(cells.iter()));
    let conclusion = context.conclusion();

    let teams = say!(
        context.language,
        "colouring-teams",
        digit,
        first_team,
        second_team
    );

    let outcome = match clash {
        Some([one, other]) => say!(context.language, "colouring-clash", one, other, conclusion),
        None => say!(context.language, "colouring-sees-both", digit, conclusion),
    };

    [teams, outcome].join(" ")
}

pub fn remote_pairs(context: &HintContext, digits: DigitSet, cells: &[Cell]) -> String {
    let conclusion = context.conclusion();
    let &[start, .., end] = cells else {
        return conclusion;
    };

    say!(
        context.language,
        "remote-pairs",
        cells = and(cells.iter().copied()),
        options = or(digits.iter()),
        start,
        end,
        conclusion
    )
}
