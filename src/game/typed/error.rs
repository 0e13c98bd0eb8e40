//! Why typed moves are refused. `text/errors` has the words for each cause.

use crate::puzzle::Layout;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypingError {
    #[error("no move was typed")]
    Empty,
    #[error("the text is too long")]
    TooLong,
    #[error("a move cannot be read")]
    BadMove {
        /// This is the player's own, and must be shown as plain text.
        text: String,
        #[source]
        cause: Cause,
        /// That of the board, which decides how far the numbers run.
        layout: Layout,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Cause {
    /// The text looks like nothing that a move can be.
    NotAMove,
    NoSuchCell,
    /// A number is past the last row, column or digit.
    OutOfRange,
    /// One digit stands by itself, as in `5`.
    LoneDigit,
    /// A cell is named with no digit, as in `r4c7`.
    NoDigit,
    /// A comma or the like stands inside a move.
    CutInTwo,
    /// As in `47 5`.
    UnevenSpaces,
    Punctuated,
    SpacedSign,
    /// It holds the number of digits.
    Length(usize),
    /// It holds the number of cells.
    GridLength(usize),
    BadNotes,
    /// Spaced digits could be several notes, or a note and then a move.
    NotesOrMove,
    BadRow,
    /// Several rows or columns are named, and no notes.
    ListWithoutNotes,
    DigitInSeveralCells,
    HouseOnlyLosesNotes,
}
