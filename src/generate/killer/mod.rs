//! Makes Killers by joining cages.
//!
//! It starts from tiny cages that logic solves, and joins them two at a time for as long as logic
//! still does. Logic never guesses, so a puzzle that it finishes has exactly one solution.

mod recipe;
mod tiling;

use std::collections::HashSet;

use self::recipe::Recipe;
use rand::Rng;

use super::Symmetry;
use super::solved_grid::random_solved_grid;
use crate::puzzle::{Cage, CellSet, Grid, Layout, Level, Puzzle};

/// Makes one puzzle, and returns it if it meets the level's [`Recipe`].
pub fn attempt(
    layout: Layout,
    level: Level,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let recipe = Recipe::of(layout, level);
    let solution = random_solved_grid(layout, rng);

    let mut puzzle = with_cages(&solution, tiling::dominoes(layout, symmetry, rng))?;
    let mut effort = recipe.solve(&puzzle)?;

    // A join that made the puzzle too hard is not tried again.
    let mut refused = HashSet::new();

    loop {
        let is_allowed = |joined| {
            let is_fit = |cells| recipe.allows_cage(cells, &solution);
            !refused.contains(&joined)
                && symmetry.cages_like(layout, joined).into_iter().all(is_fit)
        };
        let Some(joined) = tiling::next_join(&puzzle, &recipe, is_allowed, rng) else {
            break;
        };

        let new_cages = symmetry.cages_like(layout, joined);
        let trial = with_new_cages(&puzzle, &solution, &new_cages)?;

        if let Some(trial_effort) = recipe.solve(&trial) {
            puzzle = trial;
            effort = trial_effort;
        } else {
            refused.extend([joined, symmetry.image(layout, joined)]);
        }
    }

    let is_fit = recipe.is_hard_enough(&effort) && !recipe.has_too_many_single_cells(&puzzle);

    is_fit.then_some(puzzle)
}

/// The puzzle with a cage on each of `tiles`, in place of those that were there.
fn with_new_cages(puzzle: &Puzzle, solution: &Grid, tiles: &[CellSet]) -> Option<Puzzle> {
    let covered: CellSet = tiles.iter().copied().collect();
    let untouched = puzzle
        .cages()
        .iter()
        .map(|cage| cage.cells)
        .filter(|cells| !cells.intersects(covered));

    with_cages(solution, untouched.chain(tiles.iter().copied()))
}

/// The Killer without givens that has a cage on each tile, with its sum taken from `solution`.
fn with_cages(solution: &Grid, tiles: impl IntoIterator<Item = CellSet>) -> Option<Puzzle> {
    let cages = tiles.into_iter().map(|cells| Cage {
        cells,
        sum: solution.digits_in(cells).sum(),
    });

    Puzzle::killer(cages.collect(), Grid::empty(solution.layout())).ok()
}
