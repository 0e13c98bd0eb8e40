//! Why typed moves are refused. Each cause says what is wrong with what was typed, and the cure.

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
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("a move is a row, a column and a digit, each from 1 to 9, such as 475 or r4c7=5")]
    NotAMove,
    #[error("rows, columns and boxes run from 1 to 9")]
    NoSuchCell,
    #[error("rows, columns and digits run from 1 to 9")]
    PastNine,
    #[error(
        "a move is three digits from 1 to 9; 475 puts a 5 in r4c7, and 47+125 notes 1, 2 and 5 there"
    )]
    LoneDigit,
    #[error("it names a cell but no digit from 1 to 9, where 475 puts a 5 in r4c7")]
    NoDigit,
    #[error(
        "a comma, a semicolon or a line break ends a move, so write its three digits from 1 to 9 \
         as 475, or notes as 47+125"
    )]
    CutInTwo,
    #[error("a move is three digits from 1 to 9; space all of them or none, as in 4 7 5 or 475")]
    UnevenSpaces,
    #[error("only spaces may stand between the digits of a move, as in 4 7 5")]
    Punctuated,
    #[error("leave no space around the + or -, as in r4c7+12")]
    SpacedSign,
    #[error(
        "it has {0} digits, where a move has 3, each from 1 to 9, and a grid 81; put a space \
         between moves"
    )]
    Length(usize),
    #[error("it has {0} cells, where a grid has 81; a single row is written as r4=..5.1...9")]
    GridLength(usize),
    #[error("write notes as different digits from 1 to 9 with no spaces, such as 47+125")]
    BadNotes,
    #[error(
        "that could be several notes, or one note and then a move; write the notes together, as \
         1357, or the move together, as 357"
    )]
    NotesOrMove,
    #[error("a row has nine cells, each a digit or a dot, such as r4=..5.1...9")]
    BadRow,
    #[error(
        "rows and columns run from 1 to 9; write a digit as r4c7=5, or notes in several cells as \
         r12c3+45"
    )]
    ListWithoutNotes,
    #[error(
        "a digit goes in one cell, whose row and column run from 1 to 9; to note it in several, use +"
    )]
    DigitInSeveralCells,
    #[error("a whole row, column or box can only lose notes, as in b5-7")]
    HouseOnlyLosesNotes,
}
