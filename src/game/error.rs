//! Why an action is refused. A refused action changes nothing.

use super::SeatId;
use crate::puzzle::{Cell, Digit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum MoveError {
    Over,
    Paused,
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
