//! Makes classics by digging: taking clues out of a solved grid in a random order.
//!
//! A clue stays if the puzzle would have a second solution without it, so every puzzle made here
//! has exactly one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::solved_grid::random_solved_grid;
use crate::logic::{Ladder, Path, Rung, Technique};
use crate::puzzle::{Candidate, Level, Puzzle};
use crate::solve;

/// Digs one puzzle, and returns it if it has the level's number of clues and its difficulty.
pub(super) fn attempt(level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let clues = clue_count(level);
    let puzzle = dig_to(clues, rng);

    let reached_count = puzzle.givens().filled().len() == clues;

    (reached_count && is_at_level(&puzzle, level)).then_some(puzzle)
}

/// Digs an ungraded classic with one solution, until only `clues` clues are left.
///
/// More are left if none of them can be spared, so asking for 0 gives a minimal puzzle.
pub fn dig_to(clues: usize, rng: &mut impl Rng) -> Puzzle {
    let mut givens = random_solved_grid(rng);

    let mut digging_order: Vec<Candidate> = givens.entries().collect();
    digging_order.shuffle(rng);

    let mut clues_left = digging_order.len();
    for clue in digging_order {
        if clues_left <= clues {
            break;
        }

        givens[clue.cell] = None;

        let is_needed = solve::has_solution_without(&givens, clue);
        if is_needed {
            givens[clue.cell] = Some(clue.digit);
        } else {
            clues_left -= 1;
        }
    }

    Puzzle::classic(givens)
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
    let mut path = Path::on(Ladder::grading(), puzzle, level);

    let mut has_earned_level = false;
    for (rung, _step) in &mut path {
        has_earned_level |= earns(rung, level);
    }

    has_earned_level && path.is_finished()
}

/// Whether a step on this rung makes a puzzle worthy of `level`.
fn earns(rung: &Rung, level: Level) -> bool {
    if rung.level != level {
        return false;
    }

    // Without a chain, an Extreme would be no harder than an Expert.
    level != Level::Extreme || is_chain(rung.technique)
}

fn is_chain(technique: Technique) -> bool {
    matches!(
        technique,
        Technique::XChain | Technique::XyChain | Technique::ForcingChain
    )
}
