//! Which of the four tints each cage gets, such that cages which share an edge differ.

use crate::puzzle::{Cage, CellSet};

const TINTS: usize = 4;

/// A colouring always exists, but a picture should not wait long for it. After this many steps
/// back, a cage that has no free tint takes one that a neighbour has too.
const MOST_RETREATS: usize = 20_000;

/// Returns each cage's tint. It tints them in order, and steps back when one has no tint left.
pub fn assign(cages: &[Cage]) -> Vec<usize> {
    let borders: Vec<CellSet> = cages.iter().map(|cage| cage.cells.neighbours()).collect();

    let mut cells_of_tint = [CellSet::EMPTY; TINTS];
    let mut choices = Vec::new();
    let mut first_choice = 0;
    let mut retreats = 0;

    while choices.len() < cages.len() {
        let cage = choices.len();
        let is_free =
            |choice: &usize| !cells_of_tint[tint(cage, *choice)].intersects(borders[cage]);
        let must_settle = retreats == MOST_RETREATS || cage == 0;

        if let Some(choice) = (first_choice..TINTS)
            .find(is_free)
            .or(must_settle.then_some(0))
        {
            cells_of_tint[tint(cage, choice)] |= cages[cage].cells;
            choices.push(choice);
            first_choice = 0;
        } else if let Some(choice) = choices.pop() {
            let previous = cage - 1;
            cells_of_tint[tint(previous, choice)] -= cages[previous].cells;
            first_choice = choice + 1;
            retreats += 1;
        }
    }

    choices
        .into_iter()
        .enumerate()
        .map(|(cage, choice)| tint(cage, choice))
        .collect()
}

/// Each cage's first choice is a different tint from the last one's, which spreads all four evenly.
fn tint(cage: usize, choice: usize) -> usize {
    (cage + choice) % TINTS
}
