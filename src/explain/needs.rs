//! The sentences for the digits that a real or hidden cage cannot do without.

use itertools::Itertools;

use super::context::{Detail, HintContext};
use super::words::{self, and, or};
use crate::puzzle::{Cage, Candidate, DigitSet, House};

/// What the step does with the digits that are in all the sets left to `cage`, if it does anything.
pub fn digits(context: &HintContext, cage: Cage) -> Option<String> {
    let step = context.step;

    if let Some(Candidate { cell, digit }) = step.placement {
        let need = need(context, DigitSet::only(digit));
        return Some(format!(
            "{need}, and only {cell} can take it. So {cell} is {digit}."
        ));
    }

    let cleared = step.eliminations_around_sum();
    if cleared.is_empty() {
        return None;
    }

    let digits = cleared.digits();
    let need = need(context, digits);
    let places =
        (context.position.candidates().within(cage.cells, digits) - step.eliminations).cells();

    let houses = places
        .shared_houses()
        .filter(|house| house.cells().intersects(cleared.cells()))
        .collect_vec();
    let in_houses = House::cells_of(&houses);
    let removal = match context.detail {
        Detail::Bare => "what is struck out".into(),
        _ => words::candidates(&cleared),
    };

    let is_wholly_inside = houses
        .iter()
        .all(|house| cage.cells.is_subset(house.cells()));

    Some(
        if cleared.cells().is_subset(in_houses) && is_wholly_inside {
            let removal = words::removal_in(&cleared, &houses);
            let taken = format!("the {} of {}", and(digits.iter()), and(&houses));
            format!(
                "{} they use up {taken}, so remove {removal}.",
                whichever(context)
            )
        } else if cleared.cells().is_subset(in_houses) {
            let removal = words::removal_in(&cleared, &houses);
            format!(
                "{need}, which must lie in {}. So remove {removal}.",
                and(&houses)
            )
        } else if let Some(digit) = digits.single() {
            let places = or(places.iter());
            format!(
                "{need}, in {places}. A cell that sees all of those cannot be {digit}, so remove {removal}."
            )
        } else {
            format!(
                "{need}. A cell that sees every place for one of those cannot take it, so remove {removal}."
            )
        },
    )
}

/// Such as `Either way they hold a 7`.
fn need(context: &HintContext, digits: DigitSet) -> String {
    let needed = match digits.single() {
        Some(digit) => words::a_digit(digit),
        None => and(digits.iter()),
    };

    format!("{} they hold {needed}", whichever(context))
}

/// The words that lead on from a list of sets to something that is true of them all.
fn whichever(context: &HintContext) -> &'static str {
    match context.step.pattern.sets().len() {
        1 => "Then",
        2 => "Either way",
        _ => "Each way",
    }
}
