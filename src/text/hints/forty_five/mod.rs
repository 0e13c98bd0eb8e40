//! The sentences for the rule of 45.
//!
//! An explanation has up to three parts: the amounts that can be read off the grid, the arithmetic
//! that gives the sum of the leftover cells, and what follows from that sum. A sum that an earlier
//! hint has worked out is only cited.

mod amounts;
mod arithmetic;
mod fillings;

use super::context::{Detail, HintContext};
use super::{cages, facts};
use crate::logic::{Leftovers, SumUse};
use crate::text::say;
use amounts::Amounts;

pub fn leftovers(context: &HintContext, leftovers: &Leftovers, used: &SumUse) -> String {
    let mut sentences = Vec::new();

    let sum = if context.stage.is_total_known {
        say!(
            context.language,
            "leftover-known",
            house_sum = context.layout().house_sum(),
            total = facts::total(leftovers.total())
        )
    } else {
        let amounts = Amounts::of(leftovers, &context.position);
        sentences.push(amounts.describe(context, leftovers));

        arithmetic::working(context.language, leftovers, &amounts)
    };

    match used {
        // With one cell left over, the working has already given its digit.
        SumUse::LastCell => sentences.push(say!(context.language, "leftovers", sum)),

        SumUse::Fillings => {
            sentences.push(say!(context.language, "leftovers", sum));
            sentences.push(fillings::consequence(context, leftovers));
        }
        _ => {
            sentences.push(say!(
                context.language,
                "leftovers-differ",
                has_room = context.detail > Detail::Brief,
                sum
            ));
            sentences.push(cages::weighing(context, leftovers.as_cage()));
        }
    }

    sentences.join(" ")
}
