//! What one person is doing at a board, and the rules by which their actions change it.

use jiff::Timestamp;

use super::hint::{self, Reach};
use super::{
    Action, Board, Change, Event, History, Keypad, MoveError, Outcome, combinations, moves,
};

/// A board can have any number of seats. None of them knows of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub keypad: Keypad,
    /// This person's own steps, for undo and redo.
    pub history: History,
    /// Whether they have been shown the next hint, so that asking again applies it.
    pub hint_shown: bool,
}

impl Seat {
    pub fn at(board: &Board) -> Self {
        Self {
            keypad: Keypad::on_first_blank(&board.digits()),
            history: History::default(),
            hint_shown: false,
        }
    }

    /// Carries out `action`, without using or moving the cursor. A refusal changes nothing.
    pub fn act(
        &mut self,
        board: &mut Board,
        action: &Action,
        now: Timestamp,
    ) -> Result<Event, MoveError> {
        let is_ending_pause = board.is_paused() && *action == Action::Resume;
        if !is_ending_pause {
            board.require_running()?;
        }

        let before = board.state.entries.clone();
        let event = self.perform(board, action)?;
        let changes = Change::between(&before, &board.state.entries);

        // Looking around costs nothing, but an entry or an assist starts the game.
        let is_progress = !changes.is_empty() || action.is_assist();
        if is_progress {
            board.state.timer.start(now);
            self.hint_shown = *action == Action::ShowHint;
        }
        board.state.timer.tick(now);
        board.state.timer.is_stopped = *action == Action::Pause;
        board.state.assisted |= action.is_assist();

        let is_new_step = !changes.is_empty() && !matches!(action, Action::Undo | Action::Redo);
        if is_new_step {
            self.history.record(changes, board.state.last_move);
        }

        if let Some(outcome) = outcome_after(action, board) {
            self.end_game(board, outcome);
        }
        Ok(event)
    }

    /// Ends the game. There is no undoing that, so the history goes too.
    pub(super) fn end_game(&mut self, board: &mut Board, outcome: Outcome) {
        board.end(outcome);
        self.history = History::default();
    }

    /// Does the part that is particular to each action. Every refusal comes before the first
    /// change.
    fn perform(&mut self, board: &mut Board, action: &Action) -> Result<Event, MoveError> {
        Ok(match action {
            Action::Enter(moves) => Event::Entered(moves::enter(board, moves)?),
            Action::ToggleSet(cell, set) => {
                combinations::toggle(board, *cell, *set)?;
                Event::Quiet
            }
            Action::Undo => {
                let cells = self
                    .history
                    .undo(&mut board.state.entries)
                    .ok_or(MoveError::NothingToUndo)?;
                board.state.last_move = None;
                Event::Undone(cells)
            }
            Action::Redo => {
                let cells = self
                    .history
                    .redo(&mut board.state.entries)
                    .ok_or(MoveError::NothingToRedo)?;
                board.state.last_move = None;
                Event::Redone(cells)
            }
            Action::Clear => {
                moves::clear(board);
                Event::Cleared
            }
            Action::AutoNotes => {
                moves::fill_in_notes(board);
                Event::AutoNotes
            }
            Action::Check => Event::Checked {
                mistakes: board.mistakes(),
            },
            Action::ToggleMistakes => {
                board.state.show_mistakes = !board.state.show_mistakes;
                Event::Quiet
            }
            Action::ShowHint => Event::HintShown(Box::new(hint::next(board))),
            Action::ApplyHint => Event::HintApplied(Box::new(hint::apply(board, Reach::OneStep))),
            Action::HintToNextDigit => {
                Event::HintApplied(Box::new(hint::apply(board, Reach::NextDigit)))
            }
            Action::Pause | Action::Resume | Action::Resign => Event::Quiet,
        })
    }
}

/// How the game ends with this action, if it does.
fn outcome_after(action: &Action, board: &Board) -> Option<Outcome> {
    if *action == Action::Resign {
        return Some(Outcome::Resigned);
    }
    if board.digits() != board.solution {
        return None;
    }

    Some(if board.state.assisted {
        Outcome::Assisted
    } else {
        Outcome::Won
    })
}
