//! Why an action is refused. A refused action changes nothing.

use super::SeatId;
use crate::puzzle::{Cell, Digit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("This game is over.")]
    Over,
    #[error("The game is paused. Resume it first.")]
    Paused,
    #[error("{0} is a clue, and clues cannot be changed.")]
    Clue(Cell),
    #[error("{0} holds a digit. Erase it before you make notes there.")]
    NoteOnDigit(Cell),
    #[error("{0} is already empty.")]
    NothingToErase(Cell),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("That is not a combination of the selected cage.")]
    NoSuchSet,
    #[error("This cage is full.")]
    CageIsFull,
    #[error("No set of this cage fits your digits and notes.")]
    NoOpenSet,
    #[error("No notes around this cage are ruled out by the digits that it needs.")]
    NothingAround,
    #[error("A shared board cannot be paused.")]
    SharedPause,
    /// `digit` is what the cell now holds.
    #[error("A teammate has just changed {cell}.")]
    Overtaken {
        cell: Cell,
        by: SeatId,
        digit: Option<Digit>,
    },
}
