//! What can be wrong with a puzzle's text. `text/errors` has the words for each.

use crate::puzzle::{CageError, Cell};

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum FormatError {
    NoPuzzle,
    CellCount(usize),
    RowLength(usize),
    /// A spreadsheet has a word in this column.
    NotACell {
        column: usize,
    },
    /// There are too many rows, and either end could be the spare one.
    SpareRow,
    PencilMarks,
    SumCount {
        cages: usize,
        sums: usize,
    },
    MissingSum(Cell),
    Cages(#[from] CageError),
    UnknownRule(ForeignRule),
    UnknownForm(ForeignForm),
    /// The link names a puzzle, but does not hold it.
    ShortLink,
    UnknownLink,
    /// One of Solo's random seeds, which holds no puzzle.
    Seed,
    Damaged(Damage),
    LinkTooLong,
    LinkUnpacksTooLarge,
}

/// A rule that Nonet does not play by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForeignRule {
    /// What the pasted puzzle itself calls it.
    Named(String),
    Unnamed,
    OtherSize,
    /// A 6x6 whose boxes are three rows by two columns.
    UprightBoxes,
    IrregularRegions,
    Jigsaw,
    Diagonals,
    Windoku,
    ColourGroups,
    KenKen,
    GivenPencilMarks,
    CageLabel,
    RepeatsInCages,
    Lines,
    Arrows,
    Marks,
    Shading,
    Fog,
    WholeGrid,
}

/// A form that Nonet knows by sight, but cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignForm {
    Code,
    Ipuz,
    SumoCue,
    SudokuWikiOtherGame,
    SudokuWikiOlder,
}

/// The part that is wrong, in text of a format that Nonet reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    CageMap,
    CageSums,
    Givens,
    Link,
    ForumHeader,
    ForumNumbers,
    CommentedOut,
    SoloId,
    SudokuWikiLink,
}

impl FormatError {
    /// A rule's name may come from a stranger, so only a short, plain run of it is kept.
    pub(super) fn rule(name: &str) -> Self {
        const LONGEST_NAME: usize = 40;

        let is_plain = |symbol: &char| symbol.is_ascii_alphanumeric() || *symbol == ' ';
        let name: String = name.chars().filter(is_plain).take(LONGEST_NAME).collect();

        Self::UnknownRule(if name.is_empty() {
            ForeignRule::Unnamed
        } else {
            ForeignRule::Named(name)
        })
    }
}
