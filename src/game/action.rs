//! What a player can do, and what comes of it.

use super::{Applied, Board, Game, Hint, Keypad, Move, Pad};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A key of the 3x3 pad, numbered in reading order.
    Pad(Digit),
    Digit(Digit),
    Next,
    Back,
    CycleNotes,
    Erase,
    Enter(Vec<Move>),
    Undo,
    Redo,
    Clear,
    AutoNotes,
    /// Crosses off a combination of the cursor's cage, or brings it back.
    ToggleSet(DigitSet),
    Check,
    ToggleMistakes,
    ShowHint,
    ApplyHint,
    /// Applies hints up to and including the next that places a digit.
    HintToNextDigit,
    Pause,
    Resume,
    Resign,
}

impl Action {
    pub fn is_assist(&self) -> bool {
        matches!(
            self,
            Self::Check
                | Self::ToggleMistakes
                | Self::ShowHint
                | Self::ApplyHint
                | Self::HintToNextDigit
        )
    }
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing that the board does not show by itself.
    Quiet,
    Entered(Vec<Move>),
    Undone(CellSet),
    Redone(CellSet),
    Cleared,
    AutoNotes,
    Checked {
        mistakes: CellSet,
    },
    HintShown(Box<Hint>),
    HintApplied(Applied),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This game is over.")]
    Over,
    #[error("The game is paused. Resume it first.")]
    Paused,
    #[error("{0} is a clue, and clues cannot be changed.")]
    Clue(Cell),
    #[error("{0} holds a digit. Erase it before you make notes there.")]
    NoteOnDigit(Cell),
    #[error("{0} is already empty. Undo takes back your last move.")]
    NothingToErase(Cell),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("That is not a combination of the selected cage.")]
    NoSuchSet,
}

impl Game {
    /// Every refusal comes before the first change.
    pub(super) fn perform(&mut self, action: &Action) -> Result<Event, Refusal> {
        match action {
            Action::Digit(digit) => return self.key_digit(*digit),
            Action::Erase => return self.key_erase(),
            Action::Enter(moves) => return self.enter_typed(moves),
            Action::Undo => {
                let patch = self
                    .state
                    .history
                    .undo(&mut self.state.board)
                    .ok_or(Refusal::NothingToUndo)?;
                return Ok(Event::Undone(self.revisit(patch)));
            }
            Action::Redo => {
                let patch = self
                    .state
                    .history
                    .redo(&mut self.state.board)
                    .ok_or(Refusal::NothingToRedo)?;
                return Ok(Event::Redone(self.revisit(patch)));
            }
            Action::Clear => return Ok(self.clear()),
            Action::AutoNotes => return Ok(self.auto_notes()),
            Action::Check => {
                return Ok(Event::Checked {
                    mistakes: self.mistakes(),
                });
            }
            Action::ShowHint => return Ok(Event::HintShown(Box::new(self.hint()))),
            Action::ApplyHint => return Ok(Event::HintApplied(self.apply_hints(false))),
            Action::HintToNextDigit => return Ok(Event::HintApplied(self.apply_hints(true))),
            Action::Pad(key) => self.key_pad(*key),
            Action::Next => self.advance(),
            Action::Back => self.state.keypad.pad = Pad::Boxes,
            Action::CycleNotes => {
                self.state.keypad.notes = self.state.keypad.notes.next(self.puzzle.variant())
            }
            Action::ToggleSet(set) => self.toggle_set(*set)?,
            Action::ToggleMistakes => self.state.show_mistakes ^= true,
            Action::Pause | Action::Resume | Action::Resign => {}
        }
        Ok(Event::Quiet)
    }

    /// Takes the cursor to the first of the cells that undo or redo changed.
    fn revisit(&mut self, cells: Vec<Cell>) -> CellSet {
        if let Some(&cell) = cells.first() {
            self.state.keypad.move_to(cell);
            self.state.last_move = None;
        }
        cells.into_iter().collect()
    }

    fn clear(&mut self) -> Event {
        let givens = self.puzzle.givens();
        self.state.board = Board::with_digits(givens);
        self.state.keypad = Keypad::on_first_blank(givens);
        self.state.last_move = None;
        // They were proved from digits that are gone, so hints that leant on them would make no sense.
        self.state.proved = CandidateSet::EMPTY;
        Event::Cleared
    }

    fn auto_notes(&mut self) -> Event {
        let digits = self.state.board.digits();
        for cell in digits.blanks().iter() {
            self.state.board[cell].notes =
                self.puzzle.allowed_by_sum(cell) - digits.digits_in(self.puzzle.peers(cell));
        }
        Event::AutoNotes
    }
}
