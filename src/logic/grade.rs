//! How hard a puzzle is, going by the rungs that logic needs to finish it.
//!
//! A puzzle's level is the same in every release. The rest of its grade may change as hints learn
//! new techniques.

use super::{Ladder, Path, Rung, Technique};
use crate::puzzle::{Level, Puzzle};

/// The score of a puzzle that logic does not finish. Every other score is lower.
const TOP_SCORE: f64 = 11.0;

/// The most that needing the hardest rung again and again adds. It is less than the gap between
/// levels.
const REPETITION_SPAN: f64 = 0.85;

/// This many repeats of the hardest rung add half of that.
const REPEATS_FOR_HALF: f64 = 5.0;

/// The weight of the alternating chain. The rungs from there up are all slow searches, so a use of
/// any of them counts as a repeat of the hardest.
const LOWEST_HARD_CHAIN: f64 = 9.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// This alone comes from the grading ladder, and so is the same in every release.
    pub level: Level,
    /// The technique of the highest rung that hints would need; none if the grid is full already.
    pub hardest: Option<Technique>,
    /// Whether logic finishes the puzzle.
    pub solved: bool,
    /// Orders the puzzles of one variant by difficulty.
    pub score: f64,
}

/// Grades a puzzle that has exactly one solution.
pub fn grade(puzzle: &Puzzle) -> Grade {
    grade_as_taught(puzzle, Ladder::teaching())
}

/// Takes the teaching ladder as an argument, so that a test can try one that has grown.
pub(super) fn grade_as_taught(puzzle: &Puzzle, teaching: &Ladder) -> Grade {
    let taught = Climb::of(puzzle, teaching);

    // A climb that needed no added rung is the very one that the grading ladder would make.
    let frozen = Ladder::grading().rungs(puzzle.variant());
    let is_frozen = |rung: &&Rung| frozen.iter().any(|other| other.weight == rung.weight);
    let level = if taught.rungs.iter().all(is_frozen) {
        taught.level()
    } else {
        Climb::of(puzzle, Ladder::grading()).level()
    };

    Grade {
        level: level.min(puzzle.variant().top_level()),
        hardest: taught.highest().map(|rung| rung.technique),
        solved: taught.is_finished,
        score: taught.score(),
    }
}

/// The rung of each step that logic takes on one ladder.
struct Climb<'l> {
    rungs: Vec<&'l Rung>,
    is_finished: bool,
}

impl<'l> Climb<'l> {
    fn of(puzzle: &Puzzle, ladder: &'l Ladder) -> Self {
        let mut path = Path::on(ladder, puzzle, Level::Extreme);
        let rungs = path.by_ref().map(|(rung, _)| rung).collect();

        Self {
            rungs,
            is_finished: path.is_finished(),
        }
    }

    fn highest(&self) -> Option<&Rung> {
        self.rungs
            .iter()
            .copied()
            .max_by(|a, b| a.weight.total_cmp(&b.weight))
    }

    fn level(&self) -> Level {
        if !self.is_finished {
            return Level::Extreme;
        }

        self.highest().map_or(Level::Easy, |rung| rung.level)
    }

    fn score(&self) -> f64 {
        if !self.is_finished {
            return TOP_SCORE;
        }
        let Some(highest) = self.highest() else {
            return 0.0;
        };

        let lowest_counted = highest.weight.min(LOWEST_HARD_CHAIN);
        let uses = self.rungs.iter().filter(|it| it.weight >= lowest_counted);
        let repeats = uses.count() as f64 - 1.0;
        let score = highest.weight + REPETITION_SPAN * repeats / (repeats + REPEATS_FOR_HALF);

        // Scores are given to two decimal places.
        (score * 100.0).round() / 100.0
    }
}
