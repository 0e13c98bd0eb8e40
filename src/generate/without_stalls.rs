//! Puzzles that many people play at once, and that are therefore held to more than their level.
//!
//! Some positions take a long chain of different ideas before any digit follows. No planner can
//! shorten those, so a daily, a race or a co-op board is dealt again until it has none.

use rand::Rng;

use super::{Symmetry, generate};
use crate::logic::walkthrough;
use crate::puzzle::{Level, Puzzle, Variant};

/// A puzzle at `level` that never goes long without a digit.
pub fn generate_without_stalls(
    variant: Variant,
    level: Level,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Puzzle {
    loop {
        let puzzle = generate(variant, level, symmetry, rng);

        if most_steps_without_a_digit(variant, level)
            .is_none_or(|most| longest_run(&puzzle) <= most)
        {
            return puzzle;
        }
    }
}

/// Over half of all puzzles keep within each limit, so few are dealt in vain.
fn most_steps_without_a_digit(variant: Variant, level: Level) -> Option<usize> {
    match (variant.has_cages(), level) {
        (true, Level::Hard) => Some(4),
        (true, Level::Expert) => Some(6),
        (false, Level::Hard) => Some(9),
        _ => None,
    }
}

/// The most hints in a row that place no digit.
pub(super) fn longest_run(puzzle: &Puzzle) -> usize {
    let stages = walkthrough(puzzle);
    let runs = stages.split(|stage| stage.step.placement.is_some());

    runs.map(<[_]>::len).max().unwrap_or(0)
}
