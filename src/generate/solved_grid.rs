//! The random solution from which each generator starts.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::puzzle::{Grid, Layout};
use crate::solve;

/// Solves the empty grid, trying the digits of each guess in a random order.
pub fn random_solved_grid(layout: Layout, rng: &mut impl Rng) -> Grid {
    solve::first_solution(&Grid::empty(layout), &mut |digits| digits.shuffle(rng))
        .expect("an empty grid has solutions")
}
