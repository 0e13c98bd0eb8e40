//! A grid from elsewhere that is not yet a game, since its player has to look it over first.

use super::{FormError, Theme};
use crate::puzzle::{CellSet, Grid};

/// What an import is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// The game opens at a hint.
    Hint,
}

/// It is small enough to be put in a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub digits: Grid,
    /// The cells that may have been misread.
    pub doubtful: CellSet,
    pub purpose: Purpose,
}

#[derive(Clone, Debug)]
pub struct DraftView {
    pub draft: Draft,
    pub finding: Finding,
    /// The digits that repeat in a house.
    pub clashes: CellSet,
    pub theme: Theme,
    /// Whether it has just been read, and not yet been corrected.
    pub is_from_picture: bool,
    pub leaves_out_notes: bool,
    /// A correction that could not be made, with what was typed.
    pub refused: Option<(FormError, String)>,
}

/// What solving a draft has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Playable,
    /// Every cell is filled, and rightly.
    Solved,
    /// It has no solution, but would have just one without any one of these digits.
    OneIsWrong(CellSet),
    SeveralAreWrong,
    /// It has several solutions.
    DigitsAreMissing,
}
