//! The planner, which picks the steps that the next digit needs, and no others.
//!
//! 1. `route.rs` follows the ladder to the next digit, and drops each step that the digit can do
//!    without. In a Killer, `rounds.rs` offers it other routes. Both take all chores as done.
//! 2. `staging.rs` then finds the chores that each remaining step needs, and folds them into it.
//!
//! Both ask one question over and over: does the digit still follow without this? `idea.rs` answers
//! it by working the later steps out again. So nothing that a shown step relies on is ever hidden.
//! Plans play no part in grading.

mod chores;
mod idea;
mod rounds;
mod route;
mod staging;
#[cfg(test)]
mod tests;
mod yields;

use super::{Knowledge, Stage};
use crate::puzzle::Puzzle;
use route::Route;
pub use yields::digits_yielded;

/// The stages that lead to the next digit. The last places it, and no other places any.
///
/// There are none if the grid is full, or if logic reaches no further digit. The same knowledge
/// always gives the same plan.
pub fn plan(known: &Knowledge) -> Vec<Stage> {
    let Some(route) = Route::to_next_digit(&known.position) else {
        return Vec::new();
    };

    staging::stages(&route.shortest().into_ideas(), known.clone())
}

/// One plan after another, from the givens until the grid is full or logic runs out.
pub fn walkthrough(puzzle: &Puzzle) -> Vec<Stage> {
    let mut known = Knowledge::start(puzzle);
    let mut stages = Vec::new();

    loop {
        let next = plan(&known);
        if next.is_empty() {
            return stages;
        }

        for stage in next {
            known.learn(&stage);
            stages.push(stage);
        }
    }
}

/// The hardest of some stages, and the first of those if several are as hard.
pub fn key_stage<'s>(stages: &'s [Stage], puzzle: &Puzzle) -> Option<&'s Stage> {
    stages
        .iter()
        .min_by(|a, b| b.weight(puzzle).total_cmp(&a.weight(puzzle)))
}
