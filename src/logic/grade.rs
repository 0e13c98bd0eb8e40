use super::{Position, Rung, Step, Technique, next_step};
use crate::puzzle::{Level, Puzzle};

/// The score of a puzzle that logic does not finish; every other score is lower.
const TOP_SCORE: f64 = 11.0;
/// The most that needing the hardest rung again and again adds, which is less than the gap between levels.
const REPETITION_SPAN: f64 = 0.85;

/// The steps that logic takes, until the grid is full or no rung up to the ceiling has one.
pub struct Path<'p> {
    position: Position<'p>,
    ceiling: Level,
}

impl<'p> Path<'p> {
    pub fn new(puzzle: &'p Puzzle, ceiling: Level) -> Self {
        Self {
            position: Position::start(puzzle),
            ceiling,
        }
    }

    /// Where the steps so far have led.
    pub fn position(&self) -> &Position<'p> {
        &self.position
    }

    pub fn is_finished(&self) -> bool {
        self.position.blanks().is_empty()
    }
}

impl Iterator for Path<'_> {
    type Item = (&'static Rung, Step);

    fn next(&mut self) -> Option<Self::Item> {
        next_step(&self.position, self.ceiling).inspect(|(_, step)| self.position.apply(step))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub level: Level,
    /// The technique of the highest rung on the path; none if the path has no step.
    pub hardest: Option<Technique>,
    pub solved: bool,
    /// Orders the puzzles of one variant by difficulty.
    pub score: f64,
}

/// Grades a puzzle that has exactly one solution.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let mut path = Path::new(puzzle, Level::Extreme);
    let rungs: Vec<&Rung> = path.by_ref().map(|(rung, _)| rung).collect();
    let highest = rungs.iter().max_by(|a, b| a.weight.total_cmp(&b.weight));
    let hardest = highest.map(|rung| rung.technique);
    let top_level = puzzle.variant().top_level();
    match highest {
        _ if !path.is_finished() => Grade {
            level: top_level,
            hardest,
            solved: false,
            score: TOP_SCORE,
        },
        None => Grade {
            level: Level::Easy,
            hardest,
            solved: true,
            score: 0.0,
        },
        Some(&highest) => {
            let repeats = rungs
                .iter()
                .filter(|&&rung| std::ptr::eq(rung, highest))
                .count() as f64
                - 1.0;
            let score = highest.weight + REPETITION_SPAN * repeats / (repeats + 5.0);
            Grade {
                level: highest.level.min(top_level),
                hardest,
                solved: true,
                score: (score * 100.0).round() / 100.0,
            }
        }
    }
}
