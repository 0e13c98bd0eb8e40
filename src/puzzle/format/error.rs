//! What can be wrong with a puzzle's text.
//!
//! Players read these messages. Each is a clause about the text, to end a sentence that the caller
//! begins.

use crate::puzzle::{CageError, Cell};

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("there is no puzzle in it")]
    NoPuzzle,
    #[error("it has {0} cells, and a puzzle has 81")]
    CellCount(usize),
    #[error("it has {0} cells, where a row has 9 and a whole puzzle 81")]
    RowLength(usize),
    #[error("it is a grid of pencil marks (candidates); only the clues are needed")]
    PencilMarks,
    #[error("it has {cages} cages but {sums} sums")]
    SumCount { cages: usize, sums: usize },
    #[error("the cage at {0} has no sum")]
    MissingSum(Cell),
    #[error(transparent)]
    Cages(#[from] CageError),
    #[error("it uses a rule that Nonet lacks: {0}")]
    UnknownRule(String),
    #[error(
        "it is a short link, which names a puzzle but does not hold it; Nonet never fetches a link"
    )]
    ShortLink,
    #[error(
        "it is a kind of link that Nonet cannot read; f-puzzles, SudokuPad fpuzzles and SudokuWiki work"
    )]
    UnknownLink,
    #[error("{0}")]
    Damaged(&'static str),
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
}
