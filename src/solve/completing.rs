//! The quick questions that a generator asks of a grid without cages. They have no budget.

use super::{bands, general};
use crate::puzzle::{Candidate, Digit, Grid, Layout};

/// The first solution met when each guess tries digits in the order that `reorder` leaves them.
pub fn first_solution(givens: &Grid, reorder: &mut impl FnMut(&mut [Digit])) -> Option<Grid> {
    match givens.layout() {
        Layout::Full => bands::first_solution(givens, reorder),
        _ => general::first_solution(givens, reorder),
    }
}

/// Whether `givens` can be completed without `banned`.
///
/// This is the quick way to test the removal of a clue from a puzzle with one solution: any second
/// solution must differ at that clue.
pub fn has_solution_without(givens: &Grid, banned: Candidate) -> bool {
    match givens.layout() {
        Layout::Full => bands::has_solution_without(givens, banned),
        _ => general::has_solution_without(givens, banned),
    }
}
