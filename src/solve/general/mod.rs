//! The search for a puzzle of any layout, with or without cages.
//!
//! It narrows each cell's options as far as the [`rules`] allow, and then splits in two: either
//! some cell holds its lowest option, or it does not. It learns from its [`dead_ends`] which cell
//! to pick.

mod dead_ends;
mod implied;
mod rules;
mod state;
mod sum;

use std::ops::ControlFlow;

use self::dead_ends::DeadEndHistory;
use self::rules::Rules;
use self::state::OptionGrid;

use super::tally::Tally;
use crate::puzzle::{Candidate, Cell, Digit, Grid, Puzzle};

/// Reports each solution to `tally`, until that stops the search.
pub fn search(puzzle: &Puzzle, tally: &mut Tally) -> ControlFlow<()> {
    let mut search = GeneralSearch {
        rules: Rules::new(puzzle),
        history: DeadEndHistory::new(),
    };

    search.explore(OptionGrid::new(puzzle.givens()), tally)
}

pub fn first_solution(givens: &Grid, reorder: &mut impl FnMut(&mut [Digit])) -> Option<Grid> {
    let rules = Rules::new(&Puzzle::classic(*givens));
    let solved = complete(&rules, OptionGrid::new(givens), reorder)?;

    Some(solved.grid())
}

pub fn has_solution_without(givens: &Grid, banned: Candidate) -> bool {
    let rules = Rules::new(&Puzzle::classic(*givens));
    let mut state = OptionGrid::new(givens);
    state.rule_out(banned);

    let mut keep_order = |_: &mut [Digit]| {};
    complete(&rules, state, &mut keep_order).is_some()
}

/// Searches, with no budget, for the first solved state that can be reached from `state`.
fn complete(
    rules: &Rules,
    mut state: OptionGrid,
    reorder: &mut impl FnMut(&mut [Digit]),
) -> Option<OptionGrid> {
    rules.settle(&mut state).ok()?;

    let unsolved = state.unsolved.iter();
    let Some(cell) = unsolved.min_by_key(|&cell| state.options[cell].len()) else {
        return Some(state);
    };

    let mut digits: Vec<Digit> = state.options[cell].iter().collect();
    reorder(&mut digits);

    let guesses = digits.into_iter().map(|digit| Candidate { cell, digit });
    guesses
        .map(|guess| state.assuming(guess))
        .find_map(|next| complete(rules, next, reorder))
}

struct GeneralSearch {
    rules: Rules,
    history: DeadEndHistory,
}

impl GeneralSearch {
    fn explore(&mut self, mut state: OptionGrid, tally: &mut Tally) -> ControlFlow<()> {
        loop {
            if let Err(dead_end) = self.rules.settle(&mut state) {
                self.history.record(dead_end);
                return ControlFlow::Continue(());
            }

            let Some(guess) = self.next_guess(&state) else {
                return tally.record_solution(state.grid());
            };

            tally.spend_guess()?;
            self.explore(state.assuming(guess), tally)?;

            // Every solution with the guess has now been counted, so any other is without it.
            state.rule_out(guess);
        }
    }

    /// The guess to make next, or `None` if every cell is solved.
    ///
    /// A cell with many dead ends and few options is likely to expose a wrong guess soonest.
    fn next_guess(&self, state: &OptionGrid) -> Option<Candidate> {
        let urgency = |cell: Cell| self.history.blame(cell) / state.options[cell].len() as f32;
        let by_urgency = |a: &Cell, b: &Cell| urgency(*a).total_cmp(&urgency(*b));

        let cell = state.unsolved.iter().max_by(by_urgency)?;
        let digit = state.options[cell].first()?;

        Some(Candidate { cell, digit })
    }
}
