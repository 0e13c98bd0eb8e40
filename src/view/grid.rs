//! What there is to see in the 81 cells.

use crate::game::{Annotations, Board, Conflict};
use crate::logic::{Stage, Technique};
use crate::puzzle::{CandidateSet, Cell, CellSet, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    pub puzzle: Puzzle,
    /// The clues together with the player's digits.
    pub digits: Grid,
    pub notes: CandidateSet,
    pub annotations: Annotations,
    /// Those of the last move come first.
    pub conflicts: Vec<Conflict>,
    /// The digits that an assist has shown to differ from the solution.
    pub known_mistakes: CellSet,
    /// The blanks whose notes an assist has shown to leave out the answer.
    pub wrong_notes: CellSet,
    pub last_move: Option<Cell>,
}

impl GridView {
    /// The puzzle with `digits` written in, and no other marks.
    pub fn plain(puzzle: &Puzzle, digits: &Grid) -> Self {
        Self {
            puzzle: puzzle.clone(),
            digits: *digits,
            notes: CandidateSet::EMPTY,
            annotations: Annotations::NONE,
            conflicts: Vec::new(),
            known_mistakes: CellSet::EMPTY,
            wrong_notes: CellSet::EMPTY,
            last_move: None,
        }
    }

    /// The board as its players have it.
    pub fn of(board: &Board) -> Self {
        let state = board.state();
        let known_mistakes = if state.show_mistakes {
            board.mistakes()
        } else {
            state.flagged
        };

        Self {
            puzzle: board.puzzle().clone(),
            digits: board.digits(),
            notes: state.entries.visible_notes(),
            annotations: Annotations::visible_in(&state.entries),
            conflicts: board.conflicts(),
            known_mistakes,
            wrong_notes: CellSet::EMPTY,
            last_move: state.last_move.filter(|_| state.outcome.is_none()),
        }
    }
}

/// A step of logic, with the puzzle that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepView {
    pub puzzle: Puzzle,
    pub stage: Stage,
}

impl StepView {
    pub fn new(puzzle: &Puzzle, stage: Stage) -> Self {
        Self {
            puzzle: puzzle.clone(),
            stage,
        }
    }

    pub fn technique(&self) -> Technique {
        self.stage.step.technique
    }
}
