//! The few moves of a puzzle that are worth going over afterwards.

use itertools::Itertools;

use super::{Stage, walkthrough};
use crate::puzzle::Puzzle;

/// A puzzle has at least this many key moves, if it has that many steps.
const FEWEST: usize = 3;

/// The first use of each of the puzzle's hardest techniques, up to `most`, in the order of play.
pub fn key_moves(puzzle: &Puzzle, most: usize) -> Vec<Stage> {
    let mut stages = walkthrough(puzzle);
    stages.retain(|stage| !stage.is_gift(puzzle));

    let weight = |&index: &usize| stages[index].weight(puzzle);
    let hardest_first = (0..stages.len())
        .unique_by(|&index| stages[index].step.technique)
        .sorted_by(|a, b| weight(b).total_cmp(&weight(a)));

    // An easy puzzle has too few techniques, and is made up with moves from across its length.
    let spread = (0..FEWEST).map(|part| part * stages.len() / FEWEST);
    let count = hardest_first.len().clamp(FEWEST, most);

    hardest_first
        .chain(spread)
        .unique()
        .take(count)
        .sorted()
        .filter_map(|index| stages.get(index).cloned())
        .collect()
}
