//! Puzzles that need a given technique. Some techniques are far too rare to look for on demand, so the
//! lessons draw on a stored set.

use rand::Rng;

use super::{classic, generate};
use crate::logic::{Ladder, Pattern, Position, Step, Technique, next_step};
use crate::puzzle::{Level, Puzzle, Variant};

/// A line for each puzzle: a technique's id, a space and the puzzle.
const STORED: &str = include_str!("../../assets/practice.txt");

/// The stored puzzles of a technique, simplest first.
pub fn puzzles(technique: Technique) -> Vec<Puzzle> {
    let lines = STORED
        .lines()
        .filter_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' '));
    lines.filter_map(|text| text.parse().ok()).collect()
}

/// The first point on the puzzle's path at which `technique` is the next step.
pub fn first_use(puzzle: &Puzzle, technique: Technique) -> Option<(Position<'_>, Step)> {
    let mut position = Position::start(puzzle);
    loop {
        let step = next_step(&position)?;
        // A cage of one cell is a clue, and shows nothing of the technique.
        let is_clue = matches!(step.pattern, Pattern::Cage { cage, .. }
            if puzzle.cage_at(cage.head()).is_some_and(|whole| whole.cells.len() == 1));
        if step.technique == technique && !is_clue {
            return Some((position, step));
        }
        position.apply(&step);
    }
}

/// The variant in which a technique is taught, and the level at which that variant first needs it.
pub fn home(technique: Technique) -> (Variant, Level) {
    let first_rung = |variant| {
        Ladder::teaching()
            .rungs(variant)
            .iter()
            .find(|rung| rung.technique == technique)
    };
    let homes = [Variant::Classic, Variant::Killer]
        .map(|variant| Some((variant, first_rung(variant)?.level)));
    homes.into_iter().flatten().next().unwrap_or_default()
}

/// Makes a puzzle that logic finishes, and whose path uses `technique` while much is still blank.
pub fn generate_for(technique: Technique, rng: &mut impl Rng) -> Puzzle {
    /// BUG+1 only comes up near the end.
    const FEWEST_BLANKS: usize = 12;
    let (variant, level) = home(technique);
    loop {
        // Minimal classics need the rare techniques far more often than dealt ones do.
        let puzzle = match variant {
            Variant::Classic if level >= Level::Hard => classic::dig_to(0, rng),
            _ => generate(variant, level, rng),
        };
        let mut path = crate::logic::Path::on(Ladder::teaching(), &puzzle, level);
        let uses = path
            .by_ref()
            .filter(|(rung, _)| rung.technique == technique)
            .count();
        let is_early = || {
            first_use(&puzzle, technique).is_some_and(|(at, _)| at.blanks().len() >= FEWEST_BLANKS)
        };
        if uses > 0 && path.is_finished() && is_early() {
            return puzzle;
        }
    }
}
