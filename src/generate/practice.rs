//! Puzzles that need a given technique, for the lessons.
//!
//! Some techniques are far too rare to look for on demand, so the lessons draw on a stored set.
//! Each of its lines is a technique's id, a space and a puzzle:
//!
//! ```text
//! full-house .4...613.5..92..6.861.43..5…
//! ```

use rand::Rng;

use super::classic::dig_to;
use super::graded::generate;
use crate::logic::{Ladder, Path, Pattern, Position, Step, Technique, next_step};
use crate::puzzle::{Level, Puzzle, Variant};

const STORED: &str = include_str!("../../assets/practice.txt");

/// A technique must come up while this many cells are blank, so that there is something to look
/// for.
///
/// The number is no higher because BUG+1 only comes up near the end of a puzzle.
const FEWEST_BLANKS: usize = 12;

/// The stored puzzles of a technique, simplest first.
pub fn puzzles(technique: Technique) -> Vec<Puzzle> {
    STORED
        .lines()
        .filter_map(|line| line.strip_prefix(technique.id()))
        .filter_map(|rest| rest.strip_prefix(' '))
        .filter_map(|puzzle| puzzle.parse().ok())
        .collect()
}

/// The first position on the puzzle's path at which the next step uses `technique`, and that step.
pub fn first_use(puzzle: &Puzzle, technique: Technique) -> Option<(Position<'_>, Step)> {
    let mut position = Position::start(puzzle);

    loop {
        let step = next_step(&position)?;
        if step.technique == technique && !fills_single_cell_cage(puzzle, &step) {
            return Some((position, step));
        }

        position.apply(&step);
    }
}

/// A cage of one cell is as good as a given, so filling it in teaches no technique.
fn fills_single_cell_cage(puzzle: &Puzzle, step: &Step) -> bool {
    let Pattern::Cage { cage, .. } = step.pattern else {
        return false;
    };

    // The step's cage may be only the blank part of a larger one.
    let whole_cage = puzzle.cage_at(cage.head());

    whole_cage.is_some_and(|whole| whole.cells.len() == 1)
}

/// The variant in which a technique is taught, and the level at which that variant first needs it.
///
/// A technique that both variants use is taught in a classic.
pub fn taught_at(technique: Technique) -> (Variant, Level) {
    for variant in [Variant::Classic, Variant::Killer] {
        let rungs = Ladder::teaching().rungs(variant);

        if let Some(rung) = rungs.iter().find(|rung| rung.technique == technique) {
            return (variant, rung.level);
        }
    }

    (Variant::default(), Level::default())
}

/// Makes a puzzle that logic finishes, and whose path uses `technique` while much is still blank.
pub fn generate_for(technique: Technique, rng: &mut impl Rng) -> Puzzle {
    let (variant, level) = taught_at(technique);

    // Minimal classics need the rare techniques far more often than dealt ones do.
    let wants_minimal_classic = variant == Variant::Classic && level >= Level::Hard;

    loop {
        let puzzle = if wants_minimal_classic {
            dig_to(0, rng)
        } else {
            generate(variant, level, rng)
        };

        if is_finished_using(&puzzle, technique, level) && is_used_early(&puzzle, technique) {
            return puzzle;
        }
    }
}

/// Whether the techniques up to `level` finish the puzzle, and `technique` is among those used.
fn is_finished_using(puzzle: &Puzzle, technique: Technique, level: Level) -> bool {
    let mut path = Path::on(Ladder::teaching(), puzzle, level);

    let mut is_used = false;
    for (rung, _step) in &mut path {
        is_used |= rung.technique == technique;
    }

    is_used && path.is_finished()
}

fn is_used_early(puzzle: &Puzzle, technique: Technique) -> bool {
    match first_use(puzzle, technique) {
        Some((position, _step)) => position.blanks().len() >= FEWEST_BLANKS,
        None => false,
    }
}
