//! One game as a pure state machine. It does no I/O, and is told the time.

mod action;
mod board;
mod combinations;
mod conflicts;
mod hint;
mod history;
mod keypad;
mod moves;
#[cfg(test)]
mod tests;
mod timer;
pub mod typed;

use jiff::Timestamp;

pub use action::{Action, Event, Refusal};
pub use board::{Board, Entry};
pub use combinations::CageSets;
pub use conflicts::Conflict;
pub use hint::{Applied, Hint};
pub use history::{Change, History};
pub use keypad::{Keypad, NotesMode, Pad};
pub use moves::{Edit, Move};
pub use timer::Timer;

use crate::logic::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    solution: Grid,
    state: State,
}

/// Everything that changes in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    pub history: History,
    pub keypad: Keypad,
    pub timer: Timer,
    pub last_move: Option<Cell>,
    /// The eliminations that hints have proved.
    pub proved: CandidateSet,
    /// Whether the next hint has been shown, so that asking again applies it.
    pub hint_shown: bool,
    pub show_mistakes: bool,
    pub assisted: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    /// Solved with an assist.
    Assisted,
    Resigned,
    /// Replaced, or out of time.
    Abandoned,
}

impl Outcome {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Won | Self::Assisted)
    }
}

impl Game {
    /// `solution` must be the puzzle's only one.
    pub fn new(puzzle: Puzzle, solution: Grid) -> Self {
        let board = Board::with_digits(puzzle.givens());
        Self {
            state: State::starting_from(board),
            puzzle,
            solution,
        }
    }

    /// A game that opens part-way along the puzzle's logical path, with the candidates there as its notes.
    pub fn opened_at(position: &Position, solution: Grid) -> Self {
        let puzzle = position.puzzle().clone();
        let mut state = State::starting_from(Board::with_digits(position.grid()));
        let plain = Position::new(&puzzle, position.grid());
        for cell in position.blanks().iter() {
            state.board[cell].notes = position.at(cell);
            state
                .proved
                .insert(cell, plain.at(cell) - position.at(cell));
        }
        Self {
            puzzle,
            solution,
            state,
        }
    }

    /// Puts a stored game back together; `None` if the parts do not belong to each other.
    pub fn restore(puzzle: Puzzle, solution: Grid, state: State) -> Option<Self> {
        let clues = puzzle.givens().filled();
        let is_sound = puzzle.is_solved_by(&solution)
            && puzzle
                .givens()
                .entries()
                .all(|given| state.board[given.cell].digit == Some(given.digit))
            && state
                .history
                .changes()
                .all(|change| !clues.contains(change.cell) || change.keeps_digit())
            && !solution
                .entries()
                .any(|answer| state.proved.contains(answer));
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

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    pub fn is_paused(&self) -> bool {
        self.state.timer.paused && self.state.outcome.is_none()
    }

    /// Whether the player has made an entry or taken an assist.
    pub fn is_started(&self) -> bool {
        self.state.timer.is_started()
    }

    /// The cells whose digits differ from the solution.
    pub fn mistakes(&self) -> CellSet {
        CellSet::ALL.filter(|cell| {
            self.state.board[cell]
                .digit
                .is_some_and(|digit| self.solution[cell] != Some(digit))
        })
    }

    /// Ends a game that is being left unfinished.
    pub fn abandon(&mut self) {
        self.end(Outcome::Abandoned);
    }

    /// Carries out `action`. A refusal changes nothing.
    pub fn apply(&mut self, action: &Action, now: Timestamp) -> Result<Event, Refusal> {
        if self.state.outcome.is_some() {
            return Err(Refusal::Over);
        }
        if self.state.timer.paused && *action != Action::Resume {
            return Err(Refusal::Paused);
        }
        let before = self.state.board.clone();
        let event = self.perform(action)?;
        let state = &mut self.state;
        let changes = before.changes_to(&state.board);
        state.assisted |= action.is_assist();
        state
            .timer
            .tick(now, !changes.is_empty() || action.is_assist());
        state.timer.paused = *action == Action::Pause;
        state.hint_shown = *action == Action::ShowHint
            || (state.hint_shown && changes.is_empty() && !action.is_assist());
        if !changes.is_empty() && !matches!(action, Action::Undo | Action::Redo) {
            state.history.record(changes, state.last_move);
        }
        if *action == Action::Resign {
            self.end(Outcome::Resigned);
        } else if state.board.digits() == self.solution {
            self.end(if self.state.assisted {
                Outcome::Assisted
            } else {
                Outcome::Won
            });
        }
        Ok(event)
    }

    fn end(&mut self, outcome: Outcome) {
        self.state.outcome.get_or_insert(outcome);
        self.state.timer.stop();
        self.state.history = History::default();
    }
}

impl State {
    fn starting_from(board: Board) -> Self {
        Self {
            keypad: Keypad::on_first_blank(&board.digits()),
            board,
            history: History::default(),
            timer: Timer::default(),
            last_move: None,
            proved: CandidateSet::EMPTY,
            hint_shown: false,
            show_mistakes: false,
            assisted: false,
            outcome: None,
        }
    }
}
