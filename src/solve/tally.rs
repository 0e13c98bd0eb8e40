//! What a search has found and spent, and when it must stop.
//!
//! The tally's methods return `ControlFlow::Break` once the verdict is settled, so a search stops
//! at any depth with `?`.

use std::ops::ControlFlow;
use std::time::Instant;

use super::budget::Budget;
use crate::puzzle::Grid;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    Unique(Grid),
    Multiple,
    /// The budget ran out before the search could tell.
    Unknown,
}

pub struct Tally {
    found: Solutions,
    guesses_left: u64,
    deadline: Option<Instant>,
}

impl Tally {
    /// Starts the clock, if the budget has a time limit.
    pub fn new(budget: Budget) -> Self {
        Self {
            found: Solutions::None,
            guesses_left: budget.guesses,
            deadline: budget.time_limit.map(|limit| Instant::now() + limit),
        }
    }

    /// Breaks if this is the second solution.
    pub fn record_solution(&mut self, grid: Grid) -> ControlFlow<()> {
        if self.found == Solutions::None {
            self.found = Solutions::Unique(grid);
            ControlFlow::Continue(())
        } else {
            self.found = Solutions::Multiple;
            ControlFlow::Break(())
        }
    }

    /// Breaks if the budget cannot pay for another guess.
    pub fn spend_guess(&mut self) -> ControlFlow<()> {
        if self.guesses_left == 0 || self.is_out_of_time() {
            self.found = Solutions::Unknown;
            ControlFlow::Break(())
        } else {
            self.guesses_left -= 1;
            ControlFlow::Continue(())
        }
    }

    /// The verdict of a search that has ended.
    pub fn verdict(self) -> Solutions {
        self.found
    }

    fn is_out_of_time(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
