//! Puzzles that need a given technique, for the lessons.
//!
//! Some techniques are far too rare to look for on demand, so the lessons draw on a stored set.
//! Each of its lines is a technique's id, a space and a puzzle:
//!
//! ```text
//! full-house .4...613.5..92..6.861.43..5…
//! ```

use rand::Rng;

use super::Symmetry;
use super::classic::dig_to;
use super::graded::generate;
use crate::logic::{Knowledge, Ladder, Path, Stage, Technique, next_step};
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

/// What is known when the puzzle's path first comes to `technique`, and the step that it takes.
///
/// This follows the ladder and not the plans, which might find a way round the technique.
pub fn first_use(puzzle: &Puzzle, technique: Technique) -> Option<(Knowledge<'_>, Stage)> {
    let mut known = Knowledge::start(puzzle);

    loop {
        let step = next_step(&known.position)?;
        let stage = known.stage(Vec::new(), step);
        if stage.step.technique == technique && !stage.is_gift(puzzle) {
            return Some((known, stage));
        }

        known.learn(&stage);
    }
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
            dig_to(variant.layout(), 0, Symmetry::None, rng)
        } else {
            generate(variant, level, Symmetry::None, rng)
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
        Some((known, _stage)) => known.position.blanks().len() >= FEWEST_BLANKS,
        None => false,
    }
}
