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
    let cages = amounts.net_cage_total();
    let placed = amounts.placed_inside();
    let innies_less_outies = || calculation(region, [-cages, -placed], difference.abs());
    let outies_less_innies = || calculation(cages, [placed, -region], difference.abs());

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

/// Writes a sum such as `82 + 16 − 90 = 8`, leaving out any later term that is zero.
fn calculation(first: i32, later_terms: [i32; 2], result: i32) -> String {
    let mut text = first.to_string();

    for term in later_terms {
        match term {
            ..0 => text += &format!(" − {}", -term),
            0 => {}
            1.. => text += &format!(" + {term}"),
        }
    }

    format!("{text} = {result}")
}
