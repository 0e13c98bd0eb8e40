//! What a practice game asks of its player. `practice.rs` judges their moves against it.

use super::Entries;
use crate::logic::{Position, Technique};
use crate::puzzle::{Candidate, CandidateSet, Grid, Puzzle};

/// To make one step of a technique, in a position that has been prepared for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub technique: Technique,
    pub digits: Grid,
    pub candidates: CandidateSet,
    pub status: TaskStatus,
    /// Whether a hint has ever made the step. Undo does not make the player forget it.
    pub is_given_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskStatus {
    Open,
    /// The player made the step.
    Passed,
    /// A hint made it for them.
    Shown,
    /// The task is over, and the player has gone on with the puzzle.
    PlayedOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move completes a step. It passes the lesson, unless the step has been given away.
    Passed,
    /// The move is part of the step, which removes this many more candidates.
    OnTrack {
        left: usize,
    },
    /// The move does no harm, but does not come from the technique.
    Beside,
    FalseDigit(Candidate),
    TrueDigitRemoved(Candidate),
}

impl Task {
    /// The prepared position as entries, with its candidates as the notes.
    pub(super) fn entries(&self, puzzle: &Puzzle) -> Entries {
        let mut entries = Entries::with_digits(&self.digits);

        // Whatever the digits alone do not rule out was proved on the way here.
        let from_digits = Position::new(puzzle, &self.digits);
        for cell in self.digits.blanks().iter() {
            entries[cell].notes = self.candidates.at(cell);
            entries[cell].proved = from_digits.at(cell) - self.candidates.at(cell);
        }

        entries
    }
}
