//! Following a ladder through a puzzle, step by step.
//!
//! Every step comes from the lowest rung that has one, so a path is never harder than it must be.

use super::{Ladder, Position, Rung, Step};
use crate::puzzle::{Level, Puzzle};

/// The steps that logic takes, until the grid is full or no rung up to the ceiling has one.
pub struct Path<'p, 'l> {
    position: Position<'p>,
    ladder: &'l Ladder,
    ceiling: Level,
}

impl<'p, 'l> Path<'p, 'l> {
    /// Starts from the givens, and uses no rung whose level is above `ceiling`.
    pub fn on(ladder: &'l Ladder, puzzle: &'p Puzzle, ceiling: Level) -> Self {
        Self {
            position: Position::start(puzzle),
            ladder,
            ceiling,
        }
    }

    /// Where the steps so far have led.
    pub fn position(&self) -> &Position<'p> {
        &self.position
    }

    /// Whether the grid is full. A path that has ended without that is stuck.
    pub fn is_finished(&self) -> bool {
        self.position.blanks().is_empty()
    }
}

impl<'l> Iterator for Path<'_, 'l> {
    type Item = (&'l Rung, Step);

    fn next(&mut self) -> Option<Self::Item> {
        let (rung, step) = self.ladder.next_step(&self.position, self.ceiling)?;
        self.position.apply(&step);

        Some((rung, step))
    }
}
