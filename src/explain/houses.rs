//! The sentences for subsets, intersections and fish.
//!
//! All of them rest on a house holding each digit exactly once, so each names the houses it uses.

use super::scene::Scene;
use super::words::{self, and, capitalised, or, spelt};
use crate::puzzle::{CellSet, Digit, DigitSet, House};

pub fn naked_subset(scene: &Scene, cells: CellSet, digits: DigitSet) -> String {
    // A subset can lie in both a line and a box. Only a house that loses candidates is named.
    let changed = scene.step.eliminations.cells();
    let changed_houses = cells
        .shared_houses()
        .filter(|house| house.cells().intersects(changed));

    format!(
        "{cells} can only be {digits}. These {size} cells use up those {size} digits, so no other \
         cell of {houses} can have them: {conclusion}.",
        cells = and(cells.iter()),
        digits = or(digits.iter()),
        size = spelt(cells.len()),
        houses = or(changed_houses),
        conclusion = scene.conclusion(),
    )
}

pub fn hidden_subset(scene: &Scene, house: House, cells: CellSet, digits: DigitSet) -> String {
    format!(
        "In {house}, the digits {digits} fit only in {cells}. These {size} digits fill those \
         {size} cells, which leaves no room there for any other: {conclusion}.",
        digits = and(digits.iter()),
        cells = and(cells.iter()),
        size = spelt(cells.len()),
        conclusion = scene.conclusion(),
    )
}

pub fn intersection(scene: &Scene, digit: Digit, source: House, target: House) -> String {
    format!(
        "In {source}, {digit} can only go in {places}. Whichever it is, that is also the {digit} \
         of {target}, so the rest of {target} cannot have one: {conclusion}.",
        places = or(scene.position.places_in(source, digit).iter()),
        conclusion = scene.conclusion(),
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
