//! Counts a puzzle's solutions, with the search that suits its variant.

use super::budget::Budget;
use super::tally::{Solutions, Tally};
use super::{classic, killer};
use crate::puzzle::{Grid, NotUnique, Puzzle, Variant};

/// An exhaustive search has proved that no classic with 16 clues has just one solution.
const FEWEST_CLUES: usize = 17;

/// Searches until it has tried everything, found a second solution, or spent the budget.
pub fn count(puzzle: &Puzzle, budget: Budget) -> Solutions {
    let mut tally = Tally::new(budget);

    // Whether or not the search stops early, its verdict is in the tally.
    let _ = match puzzle.variant() {
        Variant::Classic => classic::search(puzzle.givens(), &mut tally),
        Variant::Killer => killer::search(puzzle, &mut tally),
    };

    tally.verdict()
}

/// The puzzle's solution, if the budget is enough to prove that it is the only one.
pub fn unique_solution(puzzle: &Puzzle, budget: Budget) -> Result<Grid, NotUnique> {
    let clues = puzzle.givens().filled().len();
    if puzzle.variant() == Variant::Classic && clues < FEWEST_CLUES {
        return Err(NotUnique::TooFewClues(clues));
    }

    match count(puzzle, budget) {
        Solutions::Unique(solution) => Ok(solution),
        Solutions::None => Err(NotUnique::NoSolution),
        Solutions::Multiple => Err(NotUnique::Multiple),
        Solutions::Unknown => Err(NotUnique::Unknown),
    }
}
