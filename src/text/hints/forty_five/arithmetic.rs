//! The clause that works out what the leftover cells come to.
//!
//! The side with the larger sum is written first, so that the result is never negative.

use super::amounts::Amounts;
use crate::logic::Leftovers;
use crate::model::Language;
use crate::text::notation::formula;
use crate::text::{and, say};

/// Such as `so the one cell left over, r7c3, is 45 − 39 = 6`.
pub fn working(language: Language, leftovers: &Leftovers, amounts: &Amounts) -> String {
    let Leftovers {
        innies,
        outies,
        difference,
        ..
    } = *leftovers;

    let region = amounts.region_total;
    let known = amounts.accounted_for();
    let innies_less_outies = || format!("{region} − {known} = {}", difference.abs());
    let outies_less_innies = || format!("{known} − {region} = {}", difference.abs());

    if outies.is_empty() {
        return say!(
            language,
            "leftover-innies",
            count = innies.len(),
            cells = and(innies.iter()),
            working = innies_less_outies()
        );
    }
    if innies.is_empty() {
        return say!(
            language,
            "leftover-outies",
            count = outies.len(),
            cells = and(outies.iter()),
            working = outies_less_innies()
        );
    }

    let (formula, working) = if difference >= 0 {
        (formula(innies, outies), innies_less_outies())
    } else {
        (formula(outies, innies), outies_less_innies())
    };

    say!(
        language,
        "leftover-both",
        innies = and(innies.iter()),
        outies = and(outies.iter()),
        formula,
        working
    )
}
