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
    #[error("it has {}, and a puzzle has 81", cells(*.0))]
    CellCount(usize),
    #[error("it has {}, where a row has 9 and a whole puzzle 81", cells(*.0))]
    RowLength(usize),
    #[error("column {column} of a row holds a word, where a digit or an empty cell belongs")]
    NotACell { column: usize },
    #[error(
        "it has more than nine rows, and a spare one could be the empty first or the empty last"
    )]
    SpareRow,
    #[error("it is a grid of pencil marks (candidates); only the clues are needed")]
    PencilMarks,
    #[error("it has {cages} cages but {sums} sums")]
    SumCount { cages: usize, sums: usize },
    #[error("the cage at {0} has no sum")]
    MissingSum(Cell),
    #[error(transparent)]
    Cages(#[from] CageError),
    #[error("it uses a rule that Nonet lacks ({0}); it plays only classic rules and cages")]
    UnknownRule(String),
    #[error(
        "it is a short link, which names a puzzle but does not hold it, and Nonet never fetches a \
         link; paste the 81 cells, or a long link"
    )]
    ShortLink,
    #[error(
        "it is a kind of link that Nonet cannot read; paste the 81 cells, or a long link from \
         SudokuPad, f-puzzles, SudokuWiki, sudoku.coach or Sudoku Exchange"
    )]
    UnknownLink,
    #[error("it is {0}, which Nonet cannot read; paste the 81 cells, or a Killer's cages and sums")]
    UnknownForm(&'static str),
    #[error("it is one of Solo's random seeds, and holds no puzzle; paste the game id")]
    Seed,
    #[error("{0}")]
    Damaged(&'static str),
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
}

impl FormatError {
    /// A rule's name may come from a stranger, so only a short, plain run of it is kept.
    pub(super) fn rule(name: &str) -> Self {
        const LONGEST_NAME: usize = 40;

        let is_plain = |symbol: &char| symbol.is_ascii_alphanumeric() || *symbol == ' ';
        let name: String = name.chars().filter(is_plain).take(LONGEST_NAME).collect();

        Self::UnknownRule(if name.is_empty() {
            "one without a name".into()
        } else {
            name
        })
    }
}

fn cells(count: usize) -> String {
    match count {
        1 => "1 cell".into(),
        _ => format!("{count} cells"),
    }
}
