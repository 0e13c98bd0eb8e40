//! Why an action is refused. A refused action changes nothing.

use super::SeatId;
use crate::puzzle::{Cell, Digit, Layout};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum MoveError {
    Over,
    Paused,
    /// A cell, a box or a digit is past the last that this layout has.
    OutOfRange(Layout),
    Clue(Cell),
    NoteOnDigit(Cell),
    NothingToErase(Cell),
    NothingToUndo,
    NothingToRedo,
    NoSuchSet,
    CageIsFull,
    NoOpenSet,
    NothingAround,
    SharedPause,
    /// `digit` is what the cell now holds.
    Overtaken {
        cell: Cell,
        by: SeatId,
        digit: Option<Digit>,
    },
}
