//! The sentences for candidates that no way of filling a real or hidden cage uses.
//!
//! The player is never left to try the ways out. Wherever a set fails, the text names the cells or
//! the digits that it fails on.

use super::context::{Detail, HintContext};
use super::words::{self, and, combination, or};
use crate::logic::{Bottleneck, Position};
use crate::puzzle::{Cage, CandidateSet, DigitSet};

/// What the cage's own cells lose by its being one of `sets`.
pub fn misfits(context: &HintContext, cage: Cage, sets: &[DigitSet]) -> Vec<String> {
    let position = &context.position;
    let lost = context.step.eliminations_within_sum();
    let is_left = |set: &DigitSet| context.step.pattern.sets().contains(set);
    let clears_around = !context.step.eliminations_around_sum().is_empty();

    // A set is passed over if nothing that is said would change without it.
    let matters =
        |set: &&DigitSet| set.intersects(lost.digits()) || (clears_around && !is_left(set));

    let mut sentences = Vec::new();
    let mut fitting = Vec::new();
    for &set in sets.iter().filter(matters) {
        match Bottleneck::against_set(set, cage.cells, position) {
            Some(bottleneck) => sentences.push(does_not_fit(set, bottleneck, context.detail)),
            None => fitting.push(set),
        }
    }

    let in_a_set = lost.within(cage.cells, fitting.iter().copied().collect());
    let in_no_set = (lost - in_a_set).digits();
    if !in_no_set.is_empty() {
        sentences.push(format!("So remove {} from them.", words::digits(in_no_set)));
    }

    if !in_a_set.is_empty() {
        let losses = words::cannot_be(&in_a_set);

        if context.detail == Detail::Bare {
            sentences.push(format!("To leave the others something, {losses}."));
        } else {
            let layouts = fitting.iter();
            sentences.extend(layouts.filter_map(|&set| layout(set, in_a_set, cage, position)));
            sentences.push(format!("So {losses}."));
        }
    }

    sentences
}

fn does_not_fit(set: DigitSet, bottleneck: Bottleneck, detail: Detail) -> String {
    let set = combination(set);
    if detail == Detail::Bare {
        return format!("{set} does not fit.");
    }

    match bottleneck {
        Bottleneck::OnlyCells { digits, cells } => format!(
            "{set} does not fit, as only {} can take the {}.",
            and(cells.iter()),
            or(digits.iter())
        ),
        Bottleneck::OnlyDigits { cells, digits } => format!(
            "{set} does not fit, as {} would have to share the {}.",
            and(cells.iter()),
            and(digits.iter())
        ),
    }
}

/// Says what is forced if the cage is `set`, which keeps each of `lost` out.
fn layout(set: DigitSet, lost: CandidateSet, cage: Cage, position: &Position) -> Option<String> {
    let mut forced: Vec<Bottleneck> = Vec::new();

    for candidate in lost.within(cage.cells, set).iter() {
        if !forced.iter().any(|known| known.excludes(candidate)) {
            forced.extend(Bottleneck::against_candidate(
                candidate, set, cage.cells, position,
            ));
        }
    }

    let parts = words::clauses(forced.iter().copied().map(forced_part));
    (!forced.is_empty()).then(|| format!("In {}, {parts}.", combination(set)))
}

fn forced_part(bottleneck: Bottleneck) -> String {
    match bottleneck {
        Bottleneck::OnlyCells { digits, cells } => {
            format!(
                "only {} can take the {}",
                and(cells.iter()),
                and(digits.iter())
            )
        }
        Bottleneck::OnlyDigits { cells, digits } => {
            format!("{} must take the {}", and(cells.iter()), and(digits.iter()))
        }
    }
}
