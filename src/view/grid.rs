//! What there is to see in the 81 cells.

use crate::game::{Board, Conflict};
use crate::logic::{Position, Step};
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridView {
    pub puzzle: Puzzle,
    /// The clues together with the player's digits.
    pub digits: Grid,
    pub notes: CandidateSet,
    /// Those of the last move come first.
    pub conflicts: Vec<Conflict>,
    /// The digits that an assist has shown to differ from the solution.
    pub known_mistakes: CellSet,
    pub last_move: Option<Cell>,
}

impl GridView {
    /// The puzzle with `digits` written in, and no other marks.
    pub fn plain(puzzle: &Puzzle, digits: &Grid) -> Self {
        Self {
            puzzle: puzzle.clone(),
            digits: *digits,
            notes: CandidateSet::EMPTY,
            conflicts: Vec::new(),
            known_mistakes: CellSet::EMPTY,
            last_move: None,
        }
    }

    /// The board as its players have it.
    pub fn of(board: &Board) -> Self {
        let state = board.state();
        let known_mistakes = if state.show_mistakes {
            board.mistakes()
        } else {
            CellSet::EMPTY
        };

        Self {
            puzzle: board.puzzle().clone(),
            digits: board.digits(),
            notes: state.entries.visible_notes(),
            conflicts: board.conflicts(),
            known_mistakes,
            last_move: state.last_move.filter(|_| state.outcome.is_none()),
        }
    }
}

/// A step of logic, with the position that it was found in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepView {
    pub step: Step,
    puzzle: Puzzle,
    digits: Grid,
    candidates: CandidateSet,
}

impl StepView {
    pub fn new(position: &Position, step: Step) -> Self {
        Self {
            step,
            puzzle: position.puzzle().clone(),
            digits: *position.grid(),
            candidates: *position.candidates(),
        }
    }

    /// The position, from which a front end words and draws the step.
    pub fn position(&self) -> Position<'_> {
        let mut absent = CandidateSet::EMPTY;
        for cell in Cell::all() {
            absent.insert(cell, DigitSet::ALL - self.candidates.at(cell));
        }

        let mut position = Position::new(&self.puzzle, &self.digits);
        position.eliminate(&absent);
        position
    }
}
