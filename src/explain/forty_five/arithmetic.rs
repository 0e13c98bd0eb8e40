//! The sentence that works out what the leftover cells come to.
//!
//! The side with the larger sum is written first, so that the result is never negative.

use super::amounts::Amounts;
use crate::explain::words::{and, formula};
use crate::logic::Leftovers;
use crate::puzzle::CellSet;

/// Gives a sentence such as `So the one cell left over, r7c3, is 45 − 39 = 6`, with no full stop.
pub fn working(leftovers: &Leftovers, amounts: &Amounts) -> String {
    let Leftovers {
        innies,
        outies,
        difference,
        ..
    } = *leftovers;

    let region = amounts.region;
    let cages = amounts.net_cage_total();
    let placed = amounts.placed_inside();
    let innies_less_outies = || calculation(region, [-cages, -placed], difference.abs());
    let outies_less_innies = || calculation(cages, [placed, -region], difference.abs());

    if outies.is_empty() {
        return one_side(innies, "left over", &innies_less_outies());
    }
    if innies.is_empty() {
        return one_side(outies, "sticking out", &outies_less_innies());
    }

    let equation = if difference >= 0 {
        format!("{} is {}", formula(innies, outies), innies_less_outies())
    } else {
        format!("{} is {}", formula(outies, innies), outies_less_innies())
    };

    format!(
        "That leaves {innies} inside and {outies} outside, so {equation}",
        innies = and(innies.iter()),
        outies = and(outies.iter()),
    )
}

/// States the sum of `cells`, which are all innies or all outies, as `role` says.
fn one_side(cells: CellSet, role: &str, calculation: &str) -> String {
    let names = and(cells.iter());

    if cells.len() == 1 {
        format!("So the one cell {role}, {names}, is {calculation}")
    } else {
        format!("So the cells {role}, {names}, total {calculation}")
    }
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
