//! The sentences for the rule of 45.
//!
//! An explanation has up to three parts: the amounts that can be read off the grid, the arithmetic
//! that gives the sum of the leftover cells, and what follows from that sum.

mod amounts;
mod arithmetic;
mod fillings;

use super::scene::Scene;
use super::sums;
use crate::logic::{Leftovers, SumUse};
use crate::puzzle::Cage;
use amounts::Amounts;

pub fn leftovers(scene: &Scene, leftovers: &Leftovers, used: &SumUse) -> String {
    let amounts = Amounts::of(leftovers, scene.position);
    let facts = amounts.describe(leftovers);
    let working = arithmetic::working(leftovers, &amounts);

    let consequence = match used {
        // With one cell left over, the working has already given its digit.
        SumUse::LastCell => return format!("{facts} {working}"),
        SumUse::Fillings(ways) => fillings::consequence(scene, leftovers, ways),
        _ => hidden_cage(scene, leftovers, used),
    };

    format!("{facts} {working} {consequence}")
}

fn hidden_cage(scene: &Scene, leftovers: &Leftovers, used: &SumUse) -> String {
    // A hidden cage is all innies or all outies, so its sum is the size of the difference.
    let cage = Cage {
        cells: leftovers.innies | leftovers.outies,
        sum: leftovers.difference.unsigned_abs() as u8,
    };
    let consequence = sums::consequence(scene, cage, used);

    format!("They see each other, so they work like a cage. {consequence}")
}
