//! Where puzzles come from: two generators, the bank, and the practice puzzles of the lessons.

pub mod bank;
mod classic;
mod killer;
pub mod practice;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;

pub use classic::dig_to;

use crate::puzzle::{Grid, Level, Puzzle, Variant};
use crate::solve;

/// A puzzle with one solution that grades at `level`, or at the variant's top level if that is lower.
pub fn generate(variant: Variant, level: Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        let attempt = match variant {
            Variant::Classic => classic::attempt(level, rng),
            Variant::Killer => killer::attempt(level.min(variant.top_level()), rng),
        };
        if let Some(puzzle) = attempt {
            return puzzle;
        }
    }
}

fn solved_grid(rng: &mut impl Rng) -> Grid {
    solve::first_solution(&Grid::EMPTY, &mut |digits| digits.shuffle(rng))
        .expect("an empty grid has solutions")
}
