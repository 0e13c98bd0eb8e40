//! The sentences for leftover cells that are not a cage, where every filling had to be tried.
//!
//! A few fillings are listed. If there are many, the text shows why one candidate fails instead.

use itertools::Itertools;

use super::arithmetic::formula;
use crate::explain::scene::Scene;
use crate::explain::sums::LONGEST_LIST;
use crate::explain::words::or;
use crate::logic::Leftovers;
use crate::puzzle::{Candidate, CellSet, Digit};

/// What follows from the sum of the leftover cells, which the caller has just stated.
pub fn consequence(scene: &Scene, leftovers: &Leftovers, fillings: &[Vec<Digit>]) -> String {
    if fillings.len() > LONGEST_LIST {
        return first_failure(scene, leftovers);
    }

    format!(
        "In that order, their candidates allow only {fillings}. So {conclusion}.",
        fillings = or(fillings.iter().map(|filling| as_sum(filling, leftovers))),
        conclusion = scene.conclusion(),
    )
}

/// Writes a filling as in `7+9` or `8+3−2`, with its cells in the order that the working gave them.
fn as_sum(filling: &[Digit], leftovers: &Leftovers) -> String {
    let (innies, outies) = filling.split_at(leftovers.innies.len());
    if innies.is_empty() || outies.is_empty() {
        return filling.iter().join("+");
    }

    let subtract = |added: &[Digit], taken: &[Digit]| {
        format!("{}−{}", added.iter().format("+"), taken.iter().format("−"))
    };

    if leftovers.difference >= 0 {
        subtract(innies, outies)
    } else {
        subtract(outies, innies)
    }
}

/// Works through the first candidate that the step removes.
fn first_failure(scene: &Scene, leftovers: &Leftovers) -> String {
    let eliminations = &scene.step.eliminations;
    let Some(Candidate { cell, digit }) = eliminations.iter().next() else {
        return String::new();
    };

    let value = i32::from(digit.value());
    let other_innies = leftovers.innies.without(cell);
    let other_outies = leftovers.outies.without(cell);
    let other_difference = if leftovers.innies.contains(cell) {
        leftovers.difference - value
    } else {
        leftovers.difference + value
    };

    let lead_in = if eliminations.len() > 1 {
        "Others fail in the same way:"
    } else {
        "So"
    };

    format!(
        "If {cell} were {digit}, {requirement}, which the candidates do not allow. {lead_in} \
         {conclusion}.",
        requirement = requirement(other_innies, other_outies, other_difference),
        conclusion = scene.conclusion(),
    )
}

/// Says that `innies` minus `outies` is `difference`, as in `r2c6 + r4c7 would have to be 11`.
fn requirement(innies: CellSet, outies: CellSet, difference: i32) -> String {
    let (cells, total) = if innies.is_empty() {
        (outies.iter().join(" + "), -difference)
    } else if outies.is_empty() {
        (innies.iter().join(" + "), difference)
    } else if difference < 0 {
        (formula(outies, innies), -difference)
    } else {
        (formula(innies, outies), difference)
    };

    // A plain sum can be asked to be negative. That takes a true minus sign, like the formulas.
    let sign = if total < 0 { "−" } else { "" };

    format!("{cells} would have to be {sign}{}", total.abs())
}
