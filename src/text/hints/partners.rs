//! The clauses for two cells of a known sum, where a digit in one needs its partner in the other.

use itertools::Itertools;

use super::context::HintContext;
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet};
use crate::text::{and, or, say, signed};

/// Such as `r2c3 sees a 9, so r2c2 cannot be 1`.
pub fn why_partners_are_missing(context: &HintContext, lost: &CandidateSet, rest: Cage) -> String {
    let is_even = rest.cells.iter().map(|cell| lost.at(cell)).all_equal();
    if is_even {
        let lack = lack_of_partners(context, rest.cells, lost.digits(), rest.sum);

        return say!(
            context.language,
            "partners-for-both",
            lack,
            digits = or(lost.digits().iter())
        );
    }

    let clauses = lost.cells().iter().map(|cell| {
        let lack = lack_of_partners(context, rest.cells.without(cell), lost.at(cell), rest.sum);

        say!(
            context.language,
            "partners-for-one",
            lack,
            cell,
            digits = or(lost.at(cell).iter())
        )
    });
    let joined =
        clauses.reduce(|first, second| say!(context.language, "partners-twice", first, second));

    joined.unwrap_or_default()
}

/// Says why `cells`, which are one or both of a cage's, cannot make `sum` with any of `digits`.
fn lack_of_partners(context: &HintContext, cells: CellSet, digits: DigitSet, sum: u8) -> String {
    let partner_of = |digit: Digit| i32::from(sum) - i32::from(digit.value());
    let values = digits.iter().map(partner_of);
    let partners = digits.partners(sum) & context.layout().digits();

    let sees_partners = |cell| {
        let peers = context.puzzle().peers(cell);
        partners.is_subset(context.position.grid().digits_in(peers))
    };
    let are_seen = partners.len() == digits.len() && cells.iter().all(sees_partners);

    let seen = and(values
        .clone()
        .map(|digit| say!(context.language, "a-digit", digit)));
    let values = or(values.map(signed));

    match (cells.single(), are_seen) {
        (Some(cell), true) => say!(context.language, "partners-lack-one-sees", cell, seen),
        (Some(cell), false) => say!(context.language, "partners-lack-one-cannot", cell, values),
        (None, true) => say!(context.language, "partners-lack-both-see", seen),
        (None, false) => say!(context.language, "partners-lack-neither-can", values),
    }
}
