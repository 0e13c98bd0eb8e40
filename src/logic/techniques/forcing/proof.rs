//! Cuts a trial down to the links that its contradiction rests on.
//!
//! A trial places everything that it can, and most of that is beside the point. What is kept still
//! proves the contradiction. Links are referred to here by their indices in the trial.

use super::trial::Trial;
use crate::logic::{Contradiction, Link, Reason};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet};

/// The links that the contradiction rests on, in the order in which they were made.
pub fn links_needed_for(contradiction: Contradiction, trial: &Trial) -> Vec<Link> {
    let links = trial.links();

    // The chain always starts with its supposition, which has no causes to trace.
    let mut is_needed = vec![false; links.len()];
    is_needed[0] = true;

    let mut to_trace = causes_of_contradiction(contradiction, trial);
    while let Some(index) = to_trace.pop() {
        if !is_needed[index] {
            is_needed[index] = true;
            to_trace.extend(causes_of_link(links[index], trial));
        }
    }

    (0..links.len())
        .filter(|&index| is_needed[index])
        .map(|index| links[index])
        .collect()
}

fn causes_of_contradiction(contradiction: Contradiction, trial: &Trial) -> Vec<usize> {
    match contradiction {
        Contradiction::NoCandidate(cell) => removers(CellSet::only(cell), DigitSet::ALL, trial),
        Contradiction::NoPlace(house, digit) => {
            removers(house.cells(), DigitSet::only(digit), trial)
        }
        Contradiction::WrongSum { cell, needed } => {
            let mut causes = cage_mates(cell, trial);
            if let Some(digit) = Digit::new(needed) {
                causes.extend(trial.remover_of(cell, digit));
            }

            causes
        }
    }
}

fn causes_of_link(link: Link, trial: &Trial) -> Vec<usize> {
    let Candidate { cell, digit } = link.placement;

    match link.reason {
        Reason::Assumed => Vec::new(),
        Reason::LastCandidate => removers(CellSet::only(cell), DigitSet::ALL.without(digit), trial),
        Reason::OnlyPlace(house) => {
            removers(house.cells().without(cell), DigitSet::only(digit), trial)
        }
        Reason::LastInCage => cage_mates(cell, trial),
    }
}

/// The links that removed any of `digits` from any of `cells`.
fn removers(cells: CellSet, digits: DigitSet, trial: &Trial) -> Vec<usize> {
    let mut removers = Vec::new();

    for cell in cells.iter() {
        for digit in digits.iter() {
            if let Some(index) = trial.remover_of(cell, digit) {
                removers.push(index);
            }
        }
    }

    removers
}

/// The links that filled the other cells of the cell's cage.
fn cage_mates(cell: Cell, trial: &Trial) -> Vec<usize> {
    let Some(cage) = trial.start().remainder_at(cell) else {
        return Vec::new();
    };

    let mates = cage.cells.without(cell);
    let links = trial.links();

    (0..links.len())
        .filter(|&index| mates.contains(links[index].placement.cell))
        .collect()
}
