//! Which digit is to blame for a grid that has no solution.

use super::budget::Budget;
use super::counter::count;
use super::tally::Solutions;
use crate::puzzle::{Candidate, Grid, Puzzle};

/// A grid that is one digit from a real puzzle needs far fewer guesses than this.
const BUDGET_FOR_EACH: Budget = Budget::from_guesses(2_000);

/// Each digit whose removal leaves a classic with just one solution, and that solution.
pub fn spoilers(digits: &Grid) -> Vec<(Candidate, Grid)> {
    let solved_without = |suspect: Candidate| {
        let mut rest = *digits;
        rest[suspect.cell] = None;

        match count(&Puzzle::classic(rest), BUDGET_FOR_EACH) {
            Solutions::Unique(solution) => Some((suspect, solution)),
            _ => None,
        }
    };

    digits.entries().filter_map(solved_without).collect()
}
