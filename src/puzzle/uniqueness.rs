//! The ways in which a puzzle can lack the one solution that it must have.

/// Why a puzzle cannot be graded or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum NotUnique {
    NoSolution,
    Multiple,
    TooFewClues(usize),
    /// A 6x6 has just one solution only if its boxes are three rows by two columns.
    UprightBoxes,
    /// The search used up its budget first.
    Unknown,
}
