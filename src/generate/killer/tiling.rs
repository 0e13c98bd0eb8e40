//! The random choices that shape a Killer's cages: the tiles to start from, and which two to join.
//!
//! Every shape offered here is connected.

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::recipe::Recipe;
use crate::generate::Symmetry;
use crate::puzzle::{CellSet, Layout, Puzzle};

/// The chance that a cell stays single although it could be half of a domino.
///
/// With fewer single cells to start from, cages of three become rare.
const SINGLE_CELL_CHANCE: f64 = 0.3;

/// Tiles the grid with dominoes and single cells, none of which can repeat a digit.
///
/// With a half turn, a domino on the centre becomes three cells in a line.
pub fn dominoes(layout: Layout, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<CellSet> {
    let mut order = layout.cells().iter().collect_vec();
    order.shuffle(rng);

    let mut tiles = Vec::new();
    let mut free = layout.cells();

    for cell in order {
        if !free.contains(cell) {
            continue;
        }

        let mut tile = CellSet::only(cell);
        let free_neighbours = cell.neighbours() & free;

        if let Some(partner) = free_neighbours.iter().choose(rng) {
            let stays_single = rng.random_bool(SINGLE_CELL_CHANCE);
            if !stays_single {
                tile = tile.with(partner);
            }
        }

        for cells in symmetry.cages_like(layout, tile) {
            free -= cells;
            tiles.push(cells);
        }
    }

    tiles
}

/// Picks two adjacent cages to join and returns their cells, or `None` when joining is over.
///
/// Single cells are joined first, while their neighbours still have room for them.
pub fn next_join(
    puzzle: &Puzzle,
    recipe: &Recipe,
    is_allowed: impl Fn(CellSet) -> bool,
    rng: &mut impl Rng,
) -> Option<CellSet> {
    let must_join_single_cell = recipe.has_too_many_single_cells(puzzle);
    let has_cages_to_spare = puzzle.cages().len() > recipe.fewest_cages;
    if !must_join_single_cell && !has_cages_to_spare {
        return None;
    }

    let joins = Joins::find(puzzle, is_allowed);

    let choices = if must_join_single_cell || !joins.with_single_cell.is_empty() {
        joins.with_single_cell
    } else {
        joins.others
    };

    choices.into_iter().choose(rng)
}

/// The cells of each pair of adjacent cages that may be joined.
#[derive(Default)]
struct Joins {
    with_single_cell: Vec<CellSet>,
    others: Vec<CellSet>,
}

impl Joins {
    fn find(puzzle: &Puzzle, is_allowed: impl Fn(CellSet) -> bool) -> Self {
        let cages = puzzle.cages();
        let mut joins = Self::default();

        for (index, first) in cages.iter().enumerate() {
            let around_first = first.cells.neighbours();

            for second in &cages[index + 1..] {
                let is_adjacent = around_first.intersects(second.cells);
                let joined = first.cells | second.cells;
                if !is_adjacent || !is_allowed(joined) {
                    continue;
                }

                if first.cells.len() == 1 || second.cells.len() == 1 {
                    joins.with_single_cell.push(joined);
                } else {
                    joins.others.push(joined);
                }
            }
        }

        joins
    }
}
