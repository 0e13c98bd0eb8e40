//! The sentences that follow once some cells are known to differ and to have a certain sum.
//!
//! They read the same for a real cage and for a hidden one, and always end with the conclusion.

use super::scene::Scene;
use super::words::{and, combination, or};
use crate::logic::SumUse;
use crate::puzzle::{Cage, Digit, DigitSet};

/// The most alternatives that are written out. A longer list would take more reading than it saves.
pub const LONGEST_LIST: usize = 8;

/// What follows from the sum of `cage`, which the caller has just stated.
pub fn consequence(scene: &Scene, cage: Cage, used: &SumUse) -> String {
    match used {
        SumUse::Combinations(sets) => combinations(scene, sets),
        SumUse::Partner => missing_partners(scene, cage),
        SumUse::Needs { digit, sets } => needed_digit(scene, cage, *digit, sets),
        SumUse::Fitting(sets) => fitting(scene, sets),
        // The callers word these two themselves.
        SumUse::LastCell | SumUse::Fillings(_) => format!("So {}.", scene.conclusion()),
    }
}

fn combinations(scene: &Scene, sets: &[DigitSet]) -> String {
    format!(
        "With no digit repeated in the cage, that can only be {sets}. So {conclusion}.",
        sets = alternatives(sets),
        conclusion = scene.conclusion(),
    )
}

fn missing_partners(scene: &Scene, cage: Cage) -> String {
    let eliminations = &scene.step.eliminations;
    let partner_of = |digit: Digit| i32::from(cage.sum) - i32::from(digit.value());

    let mut sentences = Vec::new();
    for cell in eliminations.cells().iter() {
        let Some(other) = cage.cells.without(cell).first() else {
            continue;
        };

        let lost = eliminations.at(cell);
        sentences.push(format!(
            "If {cell} were {digits}, {other} would have to be {partners}, which it cannot be.",
            digits = or(lost.iter()),
            partners = or(lost.iter().map(partner_of)),
        ));
    }

    format!("{} So {}.", sentences.join(" "), scene.conclusion())
}

fn needed_digit(scene: &Scene, cage: Cage, digit: Digit, sets: &[DigitSet]) -> String {
    let subject = if sets.len() > 1 {
        "Each of those"
    } else {
        "That"
    };

    let places = scene.position.places(digit) & cage.cells;
    let conclusion = scene.conclusion();
    let outcome = match places.single() {
        Some(cell) => format!("Only {cell} can take it, so {conclusion}"),
        None => {
            let either = or(places.iter());
            let them = if places.len() == 2 {
                "both"
            } else {
                "all of them"
            };

            format!(
                "It goes in {either}, so a cell that sees {them} cannot be {digit}: {conclusion}"
            )
        }
    };

    let sets = alternatives(sets);
    format!("The candidates allow only {sets}. {subject} includes {digit}. {outcome}.")
}

fn fitting(scene: &Scene, sets: &[DigitSet]) -> String {
    // A digit that is in none of the sets plainly goes. One that is in a set takes more showing.
    let loses_a_listed_digit = scene.step.eliminations.digits().intersects(union(sets));
    let lead_in = if loses_a_listed_digit {
        "Try each way of arranging that, and some candidates are never used:"
    } else {
        "So"
    };

    format!(
        "Only {sets} can be made from the candidates there. {lead_in} {conclusion}.",
        sets = alternatives(sets),
        conclusion = scene.conclusion(),
    )
}

/// Lists sets as in `1+5 or 2+4`. If there are too many, it counts them and names their digits.
pub fn alternatives(sets: &[DigitSet]) -> String {
    if sets.len() <= LONGEST_LIST {
        return or(sets.iter().copied().map(combination));
    }

    let digits = and(union(sets).iter());
    format!("one of {} combinations of {digits}", sets.len())
}

fn union(sets: &[DigitSet]) -> DigitSet {
    sets.iter().copied().collect()
}
