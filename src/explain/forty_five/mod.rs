//! The sentences for the rule of 45.
//!
//! An explanation has up to three parts: the amounts that can be read off the grid, the arithmetic
//! that gives the sum of the leftover cells, and what follows from that sum. A sum that an earlier
//! hint has worked out is only cited.

mod amounts;
mod arithmetic;
mod fillings;

use super::scene::Scene;
use super::{cages, facts};
use crate::logic::{Leftovers, SumUse};
use amounts::Amounts;

pub fn leftovers(scene: &Scene, leftovers: &Leftovers, used: &SumUse) -> String {
    let sum = sum_of(scene, leftovers);
    let cage = leftovers.as_cage();

    match used {
        // With one cell left over, the working has already given its digit.
        SumUse::LastCell => format!("{sum}."),
        SumUse::Fillings => format!("{sum}. {}", fillings::consequence(scene, leftovers)),
        _ => format!("{sum}, and must differ. {}", cages::weighing(scene, cage)),
    }
}

/// States what the leftover cells come to. The last sentence is left without its full stop.
fn sum_of(scene: &Scene, leftovers: &Leftovers) -> String {
    if scene.stage.is_total_known {
        return format!("By the 45 rule, {}", facts::total(&leftovers.total()));
    }

    let amounts = Amounts::of(leftovers, &scene.position);
    let working = arithmetic::working(leftovers, &amounts);

    format!("{} {working}", amounts.describe(leftovers, scene.detail))
}
