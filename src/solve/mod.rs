//! The counter: a search that stops at two solutions. It knows no human technique.

mod classic;
mod killer;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub use classic::{first_solution, has_solution_without};

use crate::puzzle::{Grid, Puzzle, Variant};

/// How much a search may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Counting guesses gives the same verdict on every machine.
    pub guesses: u64,
    time_limit: Option<Duration>,
}

impl Budget {
    /// This takes about two seconds on the hardest Killers.
    pub const DEFAULT: Self = Self::of_guesses(250_000);

    pub const fn of_guesses(guesses: u64) -> Self {
        Self {
            guesses,
            time_limit: None,
        }
    }

    /// Also stops the search once this much time has gone by.
    pub const fn with_time_limit(self, limit: Duration) -> Self {
        Self {
            time_limit: Some(limit),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    Unique(Grid),
    Multiple,
    /// The budget ran out first.
    Unknown,
}

/// Why a puzzle cannot be graded or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnique {
    #[error("it has no solution")]
    None,
    #[error("it has more than one solution")]
    Multiple,
    #[error("it has only {0} clues, and a classic needs at least 17 to have just one solution")]
    TooFewClues(usize),
    #[error("the search used up its budget before it could prove that there is just one solution")]
    Unknown,
}

pub fn count(puzzle: &Puzzle, budget: Budget) -> Solutions {
    let mut tally = Tally {
        found: Solutions::None,
        guesses_left: budget.guesses,
        deadline: budget.time_limit.map(|limit| Instant::now() + limit),
    };
    // Either way, the verdict is in the tally.
    let _ = match puzzle.variant() {
        Variant::Classic => classic::search(puzzle.givens(), &mut tally),
        Variant::Killer => killer::search(puzzle, &mut tally),
    };
    tally.found
}

pub fn unique_solution(puzzle: &Puzzle, budget: Budget) -> Result<Grid, NotUnique> {
    const FEWEST_CLUES: usize = 17;
    let clues = puzzle.givens().filled().len();
    if puzzle.variant() == Variant::Classic && clues < FEWEST_CLUES {
        return Err(NotUnique::TooFewClues(clues));
    }
    match count(puzzle, budget) {
        Solutions::Unique(solution) => Ok(solution),
        Solutions::None => Err(NotUnique::None),
        Solutions::Multiple => Err(NotUnique::Multiple),
        Solutions::Unknown => Err(NotUnique::Unknown),
    }
}

/// What a search has found and spent. Its methods break once the verdict is settled.
struct Tally {
    found: Solutions,
    guesses_left: u64,
    deadline: Option<Instant>,
}

impl Tally {
    fn solution(&mut self, grid: Grid) -> ControlFlow<()> {
        if self.found == Solutions::None {
            self.found = Solutions::Unique(grid);
            return ControlFlow::Continue(());
        }
        self.found = Solutions::Multiple;
        ControlFlow::Break(())
    }

    fn guess(&mut self) -> ControlFlow<()> {
        let is_late = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        if self.guesses_left == 0 || is_late {
            self.found = Solutions::Unknown;
            return ControlFlow::Break(());
        }
        self.guesses_left -= 1;
        ControlFlow::Continue(())
    }
}
