//! Makes Killers by joining cages.
//!
//! It starts from tiny cages that logic solves, and joins them two at a time for as long as logic
//! still does. Logic never guesses, so a puzzle that it finishes has exactly one solution.

mod recipe;
mod tiling;

use std::collections::HashSet;

use rand::Rng;

use self::recipe::Recipe;
use super::solved_grid::random_solved_grid;
use crate::puzzle::{Cage, CellSet, Grid, Level, Puzzle};

/// Makes one puzzle, and returns it if it meets the level's [`Recipe`].
pub fn attempt(level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let recipe = Recipe::of(level);
    let solution = random_solved_grid(rng);

    let mut puzzle = with_cages(&solution, tiling::dominoes(rng))?;
    let mut effort = recipe.solve(&puzzle)?;

    // A join that made the puzzle too hard is not tried again.
    let mut refused = HashSet::new();

    while let Some(joined) = tiling::next_join(&puzzle, &solution, &recipe, &refused, rng) {
        let trial = with_join(&puzzle, &solution, joined)?;

        if let Some(trial_effort) = recipe.solve(&trial) {
            puzzle = trial;
            effort = trial_effort;
        } else {
            refused.insert(joined);
        }
    }

    let is_fit = recipe.is_hard_enough(&effort) && !recipe.has_too_many_single_cells(&puzzle);

    is_fit.then_some(puzzle)
}

/// The puzzle with one cage on `joined`, in place of the two that were there.
fn with_join(puzzle: &Puzzle, solution: &Grid, joined: CellSet) -> Option<Puzzle> {
    let untouched = puzzle
        .cages()
        .iter()
        .map(|cage| cage.cells)
        .filter(|cells| !cells.intersects(joined));

    with_cages(solution, untouched.chain([joined]))
}

/// The Killer without givens that has a cage on each tile, with its sum taken from `solution`.
fn with_cages(solution: &Grid, tiles: impl IntoIterator<Item = CellSet>) -> Option<Puzzle> {
    let cages = tiles.into_iter().map(|cells| Cage {
        cells,
        sum: solution.digits_in(cells).sum(),
    });

    Puzzle::killer(cages.collect(), Grid::EMPTY).ok()
}
