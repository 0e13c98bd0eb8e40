use rand::Rng;
use rand::seq::SliceRandom;

use super::solved_grid;
use crate::logic::{Ladder, Path, Technique};
use crate::puzzle::{Candidate, Level, Puzzle};
use crate::solve;

const fn clues(level: Level) -> usize {
    match level {
        Level::Easy => 40,
        Level::Medium => 32,
        Level::Hard | Level::Expert | Level::Extreme => 26,
    }
}

pub(super) fn attempt(level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let puzzle = dig_to(clues(level), rng);
    (puzzle.givens().filled().len() == clues(level) && suits(&puzzle, level)).then_some(puzzle)
}

fn suits(puzzle: &Puzzle, level: Level) -> bool {
    let mut path = Path::on(Ladder::grading(), puzzle, level);
    // Without a chain, an Extreme would be no harder than an Expert.
    let is_chain = |technique| {
        matches!(
            technique,
            Technique::XChain | Technique::XyChain | Technique::ForcingChain
        )
    };
    let at_level = path.by_ref().filter(|(rung, _)| rung.level == level);
    let earning = at_level
        .filter(|(rung, _)| level != Level::Extreme || is_chain(rung.technique))
        .count();
    earning > 0 && path.is_finished()
}

/// An ungraded classic with one solution and `clues` clues, or as few more as one pass over the cells leaves.
pub fn dig_to(clues: usize, rng: &mut impl Rng) -> Puzzle {
    let mut givens = solved_grid(rng);
    let mut order: Vec<Candidate> = givens.entries().collect();
    order.shuffle(rng);
    let mut left = order.len();
    for clue in order {
        if left <= clues {
            break;
        }
        givens[clue.cell] = None;
        if solve::has_solution_without(&givens, clue) {
            givens[clue.cell] = Some(clue.digit);
        } else {
            left -= 1;
        }
    }
    Puzzle::classic(givens)
}
