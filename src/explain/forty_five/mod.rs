//! The sentences for the rule of 45.
//!
//! An explanation has up to three parts: the amounts that can be read off the grid, the arithmetic
//! that gives the sum of the leftover cells, and what follows from that sum. A sum that an earlier
//! hint has worked out is only cited.

mod amounts;
mod arithmetic;
mod fillings;

use super::context::HintContext;
use super::{cages, facts};
use crate::logic::{Leftovers, SumUse};
use amounts::Amounts;

pub fn leftovers(context: &HintContext, leftovers: &Leftovers, used: &SumUse) -> String {
    let sum = sum_of(context, leftovers);
    let cage = leftovers.as_cage();

    match used {
        // With one cell left over, the working has already given its digit.
        SumUse::LastCell => format!("{sum}."),
        SumUse::Fillings => format!("{sum}. {}", fillings::consequence(context, leftovers)),
        _ => format!("{sum}, and must differ. {}", cages::weighing(context, cage)),
    }
}

/// States what the leftover cells come to. The last sentence is left without its full stop.
fn sum_of(context: &HintContext, leftovers: &Leftovers) -> String {
    if context.stage.is_total_known {
        return format!("By the 45 rule, {}", facts::total(&leftovers.total()));
    }

    let amounts = Amounts::of(leftovers, &context.position);
    let working = arithmetic::working(leftovers, &amounts);

    format!("{} {working}", amounts.describe(leftovers, context.detail))
}
