//! Makes a puzzle of a given variant and level.
//!
//! Neither generator can aim exactly at a level. Each makes a random puzzle and grades it, and is
//! asked again if it has missed.

use rand::Rng;

use super::{Symmetry, classic, killer};
use crate::puzzle::{Level, Puzzle, Variant};

/// A puzzle with one solution that grades at `level`, or at the variant's top level if that is
/// lower.
pub fn generate(variant: Variant, level: Level, symmetry: Symmetry, rng: &mut impl Rng) -> Puzzle {
    let level = level.min(variant.top_level());

    loop {
        let attempt = if variant.has_cages() {
            killer::attempt(variant.layout(), level, symmetry, rng)
        } else {
            classic::attempt(variant.layout(), level, symmetry, rng)
        };

        if let Some(puzzle) = attempt {
            return puzzle;
        }
    }
}
