//! Starts from tiny cages that logic solves, and joins them for as long as it still does. Since logic never
//! guesses, a finished path proves the solution unique.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::solved_grid;
use crate::logic::{Ladder, Path};
use crate::puzzle::{Cage, Cell, CellSet, Grid, Level, Puzzle};

/// With fewer single cells to start from, cages of three become rare.
const SINGLE_CELL_SHARE: f64 = 0.3;

struct Recipe {
    level: Level,
    largest_cage: usize,
    most_single_cells: usize,
    /// Joining stops at this many cages.
    fewest_cages: usize,
    /// The most steps in a row that place nothing.
    longest_drought: usize,
    /// The fewest steps that use the level's own techniques.
    own_steps: usize,
    /// The fewest cells that the level below leaves blank.
    blanks_for_level_below: usize,
}

impl Recipe {
    const fn of(level: Level) -> Self {
        const ANY: usize = usize::MAX;
        let [
            largest_cage,
            most_single_cells,
            fewest_cages,
            longest_drought,
            own_steps,
            blanks_for_level_below,
        ] = match level {
            Level::Easy => [4, 2, 34, 5, 0, 0],
            Level::Medium => [5, 1, 29, 12, 5, 40],
            Level::Hard => [5, 0, 25, ANY, 3, 40],
            Level::Expert | Level::Extreme => [6, 0, 0, ANY, 3, 40],
        };
        Self {
            level,
            largest_cage,
            most_single_cells,
            fewest_cages,
            longest_drought,
            own_steps,
            blanks_for_level_below,
        }
    }

    /// Walks the puzzle's path, if the level's techniques finish it without too long a drought.
    fn walk(&self, puzzle: &Puzzle) -> Option<Walk> {
        let mut path = Path::on(Ladder::grading(), puzzle, self.level);
        let (mut walk, mut drought) = (Walk::default(), 0);
        let mut blanks = path.position().blanks().len();
        for (rung, step) in path.by_ref() {
            if rung.level == self.level {
                walk.own_steps += 1;
                walk.blanks_for_level_below = walk.blanks_for_level_below.max(blanks);
            }
            blanks -= usize::from(step.placement.is_some());
            drought = if step.placement.is_some() {
                0
            } else {
                drought + 1
            };
            if drought > self.longest_drought {
                return None;
            }
        }
        path.is_finished().then_some(walk)
    }
}

#[derive(Default)]
struct Walk {
    own_steps: usize,
    blanks_for_level_below: usize,
}

pub(super) fn attempt(level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let recipe = Recipe::of(level);
    let solution = solved_grid(rng);
    let mut puzzle = caged(&solution, dominoes(rng))?;
    let mut walk = recipe.walk(&puzzle)?;
    let mut refused = HashSet::new();
    while let Some(joined) = next_join(&puzzle, &solution, &recipe, &refused, rng) {
        let others = puzzle
            .cages()
            .iter()
            .map(|cage| cage.cells)
            .filter(|cells| !cells.intersects(joined));
        let candidate = caged(&solution, others.chain([joined]))?;
        match recipe.walk(&candidate) {
            Some(harder) => (puzzle, walk) = (candidate, harder),
            None => _ = refused.insert(joined),
        }
    }
    let is_hard_enough = walk.own_steps >= recipe.own_steps
        && walk.blanks_for_level_below >= recipe.blanks_for_level_below;
    (is_hard_enough && single_cells(&puzzle) <= recipe.most_single_cells).then_some(puzzle)
}

/// The cells of two adjacent cages that may be joined. Single cells go first.
fn next_join(
    puzzle: &Puzzle,
    solution: &Grid,
    recipe: &Recipe,
    refused: &HashSet<CellSet>,
    rng: &mut impl Rng,
) -> Option<CellSet> {
    let cages = puzzle
        .cages()
        .iter()
        .map(|cage| (cage.cells, cage.cells.neighbours()))
        .collect_vec();
    let adjacent = cages
        .iter()
        .tuple_combinations()
        .filter(|((_, around), (other, _))| around.intersects(*other));
    let joins = adjacent
        .map(|((a, _), (b, _))| (a.len() == 1 || b.len() == 1, *a | *b))
        .filter(|(_, cells)| {
            cells.len() <= recipe.largest_cage
                && solution.digits_in(*cells).len() == cells.len()
                && !refused.contains(cells)
        });
    let (with_single, without): (Vec<_>, Vec<_>) = joins.partition(|(has_single, _)| *has_single);
    let too_many_singles = single_cells(puzzle) > recipe.most_single_cells;
    let joins = match () {
        () if too_many_singles => with_single,
        () if cages.len() <= recipe.fewest_cages => return None,
        () if with_single.is_empty() => without,
        () => with_single,
    };
    joins.into_iter().map(|(_, cells)| cells).choose(rng)
}

fn single_cells(puzzle: &Puzzle) -> usize {
    puzzle
        .cages()
        .iter()
        .filter(|cage| cage.cells.len() == 1)
        .count()
}

/// Tiles the grid with dominoes and single cells.
fn dominoes(rng: &mut impl Rng) -> Vec<CellSet> {
    let mut order = Cell::all().collect_vec();
    order.shuffle(rng);
    let (mut tiles, mut free) = (Vec::new(), CellSet::ALL);
    for cell in order {
        if free.contains(cell) {
            let partner = (cell.neighbours() & free)
                .iter()
                .choose(rng)
                .filter(|_| !rng.random_bool(SINGLE_CELL_SHARE));
            let tile = CellSet::from_iter(partner).with(cell);
            free -= tile;
            tiles.push(tile);
        }
    }
    tiles
}

fn caged(solution: &Grid, tiles: impl IntoIterator<Item = CellSet>) -> Option<Puzzle> {
    let cages = tiles.into_iter().map(|cells| Cage {
        cells,
        sum: solution.digits_in(cells).sum(),
    });
    Puzzle::killer(cages.collect(), Grid::EMPTY).ok()
}
