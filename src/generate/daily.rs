//! Makes a daily, which everyone plays, and so is held to more than its level.

use rand::Rng;

use super::{Symmetry, generate};
use crate::logic::walkthrough;
use crate::puzzle::{Level, Puzzle, Variant};

/// The most hints that a digit of a Hard daily takes, which eases the step up from Medium.
const LONGEST_HARD_PLAN: usize = 10;

/// A symmetric puzzle at `level`, and if that is Hard, one that never goes long without a digit.
pub fn generate_daily(variant: Variant, level: Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        let puzzle = generate(variant, level, Symmetry::HalfTurn, rng);

        if level != Level::Hard || longest_plan(&puzzle) <= LONGEST_HARD_PLAN {
            return puzzle;
        }
    }
}

/// The most steps that one digit takes, counting the step that places it.
pub(super) fn longest_plan(puzzle: &Puzzle) -> usize {
    let stages = walkthrough(puzzle);
    let plans = stages.split_inclusive(|stage| stage.step.placement.is_some());

    plans.map(<[_]>::len).max().unwrap_or(0)
}
