//! The search for puzzles with cages.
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
use self::state::KillerState;
use super::tally::Tally;
use crate::puzzle::{Candidate, Cell, Puzzle};

/// Reports each solution to `tally`, until that stops the search.
pub fn search(puzzle: &Puzzle, tally: &mut Tally) -> ControlFlow<()> {
    let mut search = KillerSearch {
        rules: Rules::new(puzzle),
        history: DeadEndHistory::new(),
    };

    search.explore(KillerState::new(puzzle.givens()), tally)
}

struct KillerSearch {
    rules: Rules,
    history: DeadEndHistory,
}

impl KillerSearch {
    fn explore(&mut self, mut state: KillerState, tally: &mut Tally) -> ControlFlow<()> {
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
    fn next_guess(&self, state: &KillerState) -> Option<Candidate> {
        let urgency = |cell: Cell| self.history.blame(cell) / state.options[cell].len() as f32;
        let by_urgency = |a: &Cell, b: &Cell| urgency(*a).total_cmp(&urgency(*b));

        let cell = state.unsolved.iter().max_by(by_urgency)?;
        let digit = state.options[cell].first()?;

        Some(Candidate { cell, digit })
    }
}
