//! Makes classics by digging: taking clues out of a solved grid in a random order.
//!
//! A clue stays if the puzzle would have a second solution without it, so every puzzle made here
//! has exactly one.

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use super::solved_grid::random_solved_grid;
use crate::logic::{Ladder, Path, Technique, grade};
use crate::puzzle::{Candidate, Cell, CellSet, Grid, Level, Puzzle};
use crate::solve;

/// Digs one puzzle, and returns it if it has the level's number of clues and its difficulty.
pub(super) fn attempt(level: Level, symmetry: Symmetry, rng: &mut impl Rng) -> Option<Puzzle> {
    let clues = clue_count(level);
    let puzzle = dig_to(clues, symmetry, rng);

    let reached_count = puzzle.givens().filled().len() == clues;

    (reached_count && is_at_level(&puzzle, level)).then_some(puzzle)
}

/// Digs an ungraded classic with one solution, until only `clues` clues are left.
///
/// More are left if none of them can be spared, so asking for 0 gives a minimal puzzle.
pub fn dig_to(clues: usize, symmetry: Symmetry, rng: &mut impl Rng) -> Puzzle {
    let mut givens = random_solved_grid(rng);

    // A cell is dug out together with its image.
    let with_image = |cell| symmetry.image(CellSet::only(cell)).with(cell);
    let mut digging_order = Cell::all().map(with_image).unique().collect_vec();
    digging_order.shuffle(rng);

    for cells in digging_order {
        let leaves_enough = givens.filled().len() >= clues + cells.len();

        if leaves_enough && let Some(fewer) = without_if_spare(&givens, cells) {
            givens = fewer;
        }
    }

    Puzzle::classic(givens)
}

/// The givens without those in `cells`, unless that would allow a second solution.
fn without_if_spare(givens: &Grid, cells: CellSet) -> Option<Grid> {
    let is_dug = |clue: &Candidate| cells.contains(clue.cell);
    let fewer: Grid = givens.entries().filter(|clue| !is_dug(clue)).collect();

    let mut dug = givens.entries().filter(is_dug);
    let is_any_needed = dug.any(|clue| solve::has_solution_without(&fewer, clue));

    (!is_any_needed).then_some(fewer)
}

/// From Hard upwards, the levels differ only in the techniques that they need.
const fn clue_count(level: Level) -> usize {
    match level {
        Level::Easy => 40,
        Level::Medium => 32,
        Level::Hard | Level::Expert | Level::Extreme => 26,
    }
}

/// Whether the techniques up to `level` finish the puzzle, and some step earns it that level.
fn is_at_level(puzzle: &Puzzle, level: Level) -> bool {
    // Without a chain, an Extreme would be no harder than an Expert.
    if level == Level::Extreme {
        let grade = grade(puzzle);
        return grade.solved && grade.hardest >= Some(Technique::XChain);
    }

    let mut path = Path::on(Ladder::grading(), puzzle, level);

    let mut has_earned_level = false;
    for (rung, _step) in &mut path {
        has_earned_level |= rung.level == level;
    }

    has_earned_level && path.is_finished()
}
