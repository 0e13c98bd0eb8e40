//! What is on the paper: the puzzle, and everything about it that all of its players share.

use std::time::Duration;

use super::conflicts::{self, Conflict};
use super::{Entries, MoveError, Outcome, Timer};
use crate::logic::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Grid,
    pub(super) state: BoardState,
}

/// The parts of a board that change in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardState {
    pub entries: Entries,
    /// The eliminations that hints have proved.
    pub proved: CandidateSet,
    pub last_move: Option<Cell>,
    pub timer: Timer,
    pub show_mistakes: bool,
    /// Whether anyone has taken an assist. Nothing takes that back.
    pub assisted: bool,
    pub outcome: Option<Outcome>,
}

impl Board {
    /// `solution` must be the puzzle's only one.
    pub fn new(puzzle: Puzzle, solution: Grid) -> Self {
        let state = BoardState {
            entries: Entries::with_digits(puzzle.givens()),
            proved: CandidateSet::EMPTY,
            last_move: None,
            timer: Timer::default(),
            show_mistakes: false,
            assisted: false,
            outcome: None,
        };

        Self {
            puzzle,
            solution,
            state,
        }
    }

    /// A board that opens part-way along its logical path, with the candidates there as its notes.
    pub fn opened_at(position: &Position, solution: Grid) -> Self {
        let mut board = Self::new(position.puzzle().clone(), solution);
        board.state.entries = Entries::with_digits(position.grid());

        // Whatever the digits alone do not rule out was proved on the way here.
        let from_digits = Position::new(position.puzzle(), position.grid());
        for cell in position.blanks().iter() {
            board.state.entries[cell].notes = position.at(cell);
            board
                .state
                .proved
                .insert(cell, from_digits.at(cell) - position.at(cell));
        }

        board
    }

    /// Puts a stored board back together, unless the parts do not belong to each other.
    pub fn restore(puzzle: Puzzle, solution: Grid, state: BoardState) -> Option<Self> {
        let holds_clues = puzzle
            .givens()
            .entries()
            .all(|clue| state.entries[clue.cell].digit == Some(clue.digit));
        let rules_out_answer = solution
            .entries()
            .any(|answer| state.proved.contains(answer));

        let is_sound = puzzle.is_solved_by(&solution) && holds_clues && !rules_out_answer;
        is_sound.then_some(Self {
            puzzle,
            solution,
            state,
        })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn state(&self) -> &BoardState {
        &self.state
    }

    /// The clues together with the players' digits.
    pub fn digits(&self) -> Grid {
        self.state.entries.digits()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    pub fn is_paused(&self) -> bool {
        self.state.timer.is_stopped && self.state.outcome.is_none()
    }

    /// Whether anyone has made an entry or taken an assist.
    pub fn is_started(&self) -> bool {
        self.state.timer.is_started()
    }

    /// The time on the timer as of the last action.
    pub fn play_time(&self) -> Duration {
        self.state.timer.counted
    }

    /// The cells whose digits differ from the solution.
    pub fn mistakes(&self) -> CellSet {
        self.mistakes_in(&self.digits())
    }

    /// The rules that the digits break, with those of the last move first.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let is_of_last_move = |conflict: &Conflict| {
            self.state
                .last_move
                .is_some_and(|cell| conflict.cells().contains(cell))
        };

        let mut conflicts = conflicts::find(&self.puzzle, &self.digits());
        conflicts.sort_by_key(|conflict| !is_of_last_move(conflict));
        conflicts
    }

    /// The board's digits as a position, less the `eliminated` candidates.
    pub fn position_without(&self, eliminated: &CandidateSet) -> Position<'_> {
        let mut position = Position::new(&self.puzzle, &self.digits());
        position.eliminate(eliminated);
        position
    }

    /// The cells that would be shown red if the board held `digits`.
    pub(super) fn visibly_wrong(&self, digits: &Grid) -> CellSet {
        let in_conflict: CellSet = conflicts::find(&self.puzzle, digits)
            .iter()
            .map(Conflict::cells)
            .collect();

        if self.state.show_mistakes {
            in_conflict | self.mistakes_in(digits)
        } else {
            in_conflict
        }
    }

    /// Fails if the game is over or paused.
    pub(super) fn require_running(&self) -> Result<(), MoveError> {
        match self.state.outcome {
            Some(_) => Err(MoveError::Over),
            None if self.is_paused() => Err(MoveError::Paused),
            None => Ok(()),
        }
    }

    /// Ends the game, unless it has ended.
    pub(super) fn end(&mut self, outcome: Outcome) {
        self.state.outcome.get_or_insert(outcome);
        self.state.timer.is_stopped = true;
    }

    fn mistakes_in(&self, digits: &Grid) -> CellSet {
        digits
            .filled()
            .filter(|cell| digits[cell] != self.solution[cell])
    }
}
