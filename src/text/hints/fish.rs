//! The sentences for fish: the X-Wing, the Swordfish and the Jellyfish, with or without fins.

use super::context::HintContext;
use crate::puzzle::{CellSet, Digit, House};
use crate::text::names::houses;
use crate::text::{and, say};

pub fn fish(
    context: &HintContext,
    digit: Digit,
    bases: &[House],
    covers: &[House],
    fins: CellSet,
) -> String {
    let size = bases.len();
    let bases = houses(bases);
    let covers = houses(covers);
    let conclusion = context.conclusion();

    let Some(block) = fins.first().map(|fin| context.layout().box_of(fin)) else {
        return say!(
            context.language,
            "fish",
            bases,
            digit,
            covers,
            size,
            conclusion
        );
    };

    say!(
        context.language,
        "finned-fish",
        bases,
        digit,
        covers,
        fin = and(fins.iter()),
        block,
        size,
        conclusion
    )
}
