//! What a player can do to a board, and what comes of it.

use super::{Applied, Hint, Move};
use crate::puzzle::{Cell, CellSet, DigitSet};

/// An action names any cell that it needs, so a front end with a pointer has no cursor to fake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Makes all of these moves, or none, as one undo step.
    Enter(Vec<Move>),
    /// Crosses off a combination of the cage that the cell is in, or brings it back.
    ToggleSet(Cell, DigitSet),
    Undo,
    Redo,
    Clear,
    AutoNotes,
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
    /// Whether taking it means that the game can no longer be won, only solved.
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
    /// These are the cells that the step was about, with its main one first.
    Undone(Vec<Cell>),
    Redone(Vec<Cell>),
    Cleared,
    AutoNotes,
    Checked {
        mistakes: CellSet,
    },
    HintShown(Box<Hint>),
    HintApplied(Box<Applied>),
}
