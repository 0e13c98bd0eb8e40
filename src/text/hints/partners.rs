//! The clauses for two cells of a known sum, where a digit in one needs its partner in the other.

use itertools::Itertools;

use super::context::HintContext;
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet};
use crate::text::{Phrase, or, say, signed};

/// Such as `r2c2 cannot be 1: that needs 9 in r2c3, which already sees 9`.
pub fn why_partners_are_missing(context: &HintContext, lost: &CandidateSet, rest: Cage) -> String {
    let language = context.language;

    let is_even = rest.cells.iter().map(|cell| lost.at(cell)).all_equal();
    if is_even {
        let digits = lost.digits();

        return say!(
            language,
            "partners-for-both",
            digits = or(digits.iter()),
            values = partners(digits, rest.sum),
            is_seen = see_partners(context, rest.cells, digits, rest.sum),
            count = digits.len()
        );
    }

    let clauses = lost.cells().iter().map(|cell| {
        let digits = lost.at(cell);
        let other = rest.cells.without(cell);

        say!(
            language,
            "partners-for-one",
            cell,
            digits = or(digits.iter()),
            other = or(other.iter()),
            values = partners(digits, rest.sum),
            is_seen = see_partners(context, other, digits, rest.sum),
            count = digits.len()
        )
    });
    let joined = clauses.reduce(|first, second| say!(language, "partners-twice", first, second));

    joined.unwrap_or_default()
}

/// What makes `sum` with each of `digits`, though it may be no digit.
fn partners(digits: DigitSet, sum: u8) -> impl Phrase {
    let partner_of = move |digit: Digit| i32::from(sum) - i32::from(digit.value());

    or(digits.iter().map(partner_of).map(signed))
}

/// Whether each of `cells` sees a partner of each of `digits`.
fn see_partners(context: &HintContext, cells: CellSet, digits: DigitSet, sum: u8) -> bool {
    let partners = digits.partners(sum) & context.layout().digits();
    let sees_them = |cell| {
        let peers = context.puzzle().peers(cell);
        partners.is_subset(context.position.grid().digits_in(peers))
    };

    partners.len() == digits.len() && cells.iter().all(sees_them)
}
