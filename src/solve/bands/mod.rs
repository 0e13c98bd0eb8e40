//! The search for a 9x9 without cages, which is many times quicker than the general one.
//!
//! It places every digit that is forced, then picks a cell and tries each digit left there. Each
//! guess works on a copy of the state, so there is nothing to undo.

mod band;
mod state;

use std::ops::ControlFlow;

use self::state::{BandState, Settled};
use super::impossible::Impossible;
use super::tally::Tally;
use crate::puzzle::{Candidate, Digit, Grid};

/// Reports each solution to `tally`, until that stops the search.
pub(super) fn search(givens: &Grid, tally: &mut Tally) -> ControlFlow<()> {
    explore(BandState::new(givens), tally)
}

fn explore(mut state: BandState, tally: &mut Tally) -> ControlFlow<()> {
    let spot = match state.settle() {
        Ok(Settled::MustGuessAt(spot)) => spot,
        Ok(Settled::Solved) => return tally.record_solution(state.grid()),
        Err(Impossible) => return ControlFlow::Continue(()),
    };

    tally.spend_guess()?;
    for digit in state.digits_at(spot).iter() {
        explore(state.with(spot, digit), tally)?;
    }

    ControlFlow::Continue(())
}

pub fn first_solution(givens: &Grid, reorder: &mut impl FnMut(&mut [Digit])) -> Option<Grid> {
    let solved = complete(BandState::new(givens), reorder)?;

    Some(solved.grid())
}

pub fn has_solution_without(givens: &Grid, banned: Candidate) -> bool {
    let mut state = BandState::new(givens);
    state.rule_out(banned);

    let mut keep_order = |_: &mut [Digit]| {};

    complete(state, &mut keep_order).is_some()
}

/// Searches, with no budget, for the first solved state that can be reached from `state`.
fn complete(mut state: BandState, reorder: &mut impl FnMut(&mut [Digit])) -> Option<BandState> {
    let spot = match state.settle() {
        Ok(Settled::MustGuessAt(spot)) => spot,
        Ok(Settled::Solved) => return Some(state),
        Err(Impossible) => return None,
    };

    let mut digits: Vec<Digit> = state.digits_at(spot).iter().collect();
    reorder(&mut digits);

    digits
        .into_iter()
        .find_map(|digit| complete(state.with(spot, digit), reorder))
}
