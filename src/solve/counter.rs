//! Counts a puzzle's solutions, with the search that suits its variant.

use super::budget::Budget;
use super::tally::{Solutions, Tally};
use super::{bands, general};
use crate::puzzle::{Candidate, Grid, NotUnique, Puzzle, Variant};

/// An exhaustive search has proved that no classic with 16 clues has just one solution.
const FEWEST_CLUES: usize = 17;

/// Searches until it has tried everything, found a second solution, or spent the budget.
pub fn count(puzzle: &Puzzle, budget: Budget) -> Solutions {
    let mut tally = Tally::new(budget);

    // Whether or not the search stops early, its verdict is in the tally.
    let _ = match puzzle.variant() {
        Variant::Classic => bands::search(puzzle.givens(), &mut tally),
        _ => general::search(puzzle, &mut tally),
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
        Solutions::None | Solutions::Multiple if has_upright_boxes(puzzle, budget) => {
            Err(NotUnique::UprightBoxes)
        }
        Solutions::None => Err(NotUnique::NoSolution),
        Solutions::Multiple => Err(NotUnique::Multiple),
        Solutions::Unknown => Err(NotUnique::Unknown),
    }
}

/// Plain digits do not show their boxes, but mirroring a grid in its diagonal turns those round.
fn has_upright_boxes(puzzle: &Puzzle, budget: Budget) -> bool {
    let layout = puzzle.layout();
    if puzzle.has_cages() || layout.box_height() == layout.box_width() {
        return false;
    }

    let mirrored = puzzle
        .givens()
        .entries()
        .map(|clue| Candidate::new(clue.cell.mirrored(), clue.digit));
    let mirrored = Puzzle::classic(Grid::with_entries(layout, mirrored));

    matches!(count(&mirrored, budget), Solutions::Unique(_))
}
