//! The sentences for subsets, intersections and fish.
//!
//! All of them rest on a house holding each digit exactly once, so each names the houses it uses.

use super::scene::Scene;
use super::words::{self, and, capitalised, or, spelt};
use crate::puzzle::{CellSet, Digit, DigitSet, House};

pub fn naked_subset(scene: &Scene, cells: CellSet, digits: DigitSet) -> String {
    // A subset can lie in both a line and a box. Only a house that loses candidates is named.
    let houses: Vec<House> = scene.step.changed_houses(cells).collect();

    format!(
        "{cells} can only be {digits}, so between them they use up those {size} digits of \
         {names}. Remove {removal}.",
        cells = and(cells.iter()),
        digits = or(digits.iter()),
        size = spelt(cells.len()),
        names = and(&houses),
        removal = words::removal_in(&scene.step.eliminations, &houses),
    )
}

pub fn hidden_subset(scene: &Scene, house: House, cells: CellSet, digits: DigitSet) -> String {
    format!(
        "In {house}, the digits {digits} fit only in {cells}. These {size} digits fill those \
         {size} cells, so remove {others} from them.",
        digits = and(digits.iter()),
        cells = and(cells.iter()),
        size = spelt(cells.len()),
        others = and(scene.step.eliminations.digits().iter()),
    )
}

pub fn intersection(scene: &Scene, digit: Digit, source: House, target: House) -> String {
    format!(
        "In {source}, {digit} can only go in {places}. Whichever it is, that is the {digit} of \
         {target} too. So remove {removal}.",
        places = or(scene.position.places_in(source, digit).iter()),
        removal = words::removal_in(&scene.step.eliminations, &[target]),
    )
}

pub fn fish(scene: &Scene, digit: Digit, bases: &[House], covers: &[House]) -> String {
    format!(
        "{bases} each need a place for {digit}, and all their places lie in {covers}. So those \
         {size} {digit}s are also the {digit}s of {covers}, which can have no other: {conclusion}.",
        bases = capitalised(words::houses(bases)),
        covers = words::houses(covers),
        size = spelt(bases.len()),
        conclusion = scene.conclusion(),
    )
}
