//! The sentences for steps that start from one cage's sum.
//!
//! A step holds only the cage's remainder. The text names the cage as the grid prints it, and shows
//! the subtraction that leads from there to the remainder.

use itertools::Itertools;

use super::scene::Scene;
use super::sums::{self, alternatives};
use super::words::{self, capitalised, or, spelt};
use crate::logic::{Blocker, Position, SumUse};
use crate::puzzle::{Cage, Digit, DigitSet, House};

pub fn cage_sum(scene: &Scene, cage: Cage, used: &SumUse) -> String {
    if *used == SumUse::LastCell {
        return last_cell(scene, cage);
    }

    let need = what_it_needs(cage, scene.position);
    let consequence = sums::consequence(scene, cage, used);

    format!("{need} {consequence}")
}

fn last_cell(scene: &Scene, cage: Cage) -> String {
    let cell = cage.head();
    let whole = scene.position.whole_cage(cage);

    if whole == cage {
        return format!(
            "{cell} is a cage by itself, with the sum {sum}. So {conclusion}.",
            sum = cage.sum,
            conclusion = scene.conclusion(),
        );
    }

    format!(
        "{name} has one empty cell, so {cell} is {subtraction}.",
        name = capitalised(words::cage(whole)),
        subtraction = subtraction(cage, scene.position),
    )
}

pub fn confined_digit(
    scene: &Scene,
    cage: Cage,
    house: House,
    digit: Digit,
    sets: &[DigitSet],
) -> String {
    format!(
        "In {house}, {digit} can only go in {places}, all inside one cage, so that is where the \
         cage has its {digit}. {need} With the {digit}, that is {sets}. So {conclusion}.",
        places = or(scene.position.places_in(house, digit).iter()),
        need = what_it_needs(cage, scene.position),
        sets = alternatives(sets),
        conclusion = scene.conclusion(),
    )
}

pub fn blocked_combination(
    scene: &Scene,
    cage: Cage,
    blocker: &Blocker,
    blocked: &[DigitSet],
    sets: &[DigitSet],
) -> String {
    format!(
        "{need} It cannot be {blocked}: that would leave nothing for {blocker} and sees all those \
         cells. What still fits is {sets}. So {conclusion}.",
        need = what_it_needs(cage, scene.position),
        blocked = alternatives(blocked),
        blocker = describe_blocker(blocker, scene.position),
        sets = alternatives(sets),
        conclusion = scene.conclusion(),
    )
}

/// Names a blocker and what it may hold, as in `r4c1, which is 3 or 7`.
fn describe_blocker(blocker: &Blocker, position: &Position) -> String {
    match *blocker {
        Blocker::Cell(cell) => {
            let options = or(position.at(cell).iter());
            format!("{cell}, which is {options}")
        }
        Blocker::Cage(cage) => {
            let name = words::cage(position.whole_cage(cage));
            let sets = position.open_sets(cage).collect_vec();
            format!("{name}, which needs {}", alternatives(&sets))
        }
    }
}

/// Gives a sentence such as `The 15 cage at r1c3 needs 15 − 4 = 11 from its two empty cells.`
fn what_it_needs(cage: Cage, position: &Position) -> String {
    let whole = position.whole_cage(cage);
    let name = capitalised(words::cage(whole));
    let size = spelt(cage.cells.len());

    if whole == cage {
        format!("{name} needs {} from {size} cells.", cage.sum)
    } else {
        let subtraction = subtraction(cage, position);
        format!("{name} needs {subtraction} from its {size} empty cells.")
    }
}

/// Takes the placed digits from the printed sum, as in `15 − 4 − 2 = 9`.
fn subtraction(cage: Cage, position: &Position) -> String {
    let whole = position.whole_cage(cage);
    let placed = whole.cells.iter().filter_map(|cell| position.grid()[cell]);

    format!("{} − {} = {}", whole.sum, placed.format(" − "), cage.sum)
}
