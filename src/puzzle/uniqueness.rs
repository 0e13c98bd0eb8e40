//! The ways in which a puzzle can lack the one solution that it must have.

/// Why a puzzle cannot be graded or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum NotUnique {
    NoSolution,
    Multiple,
    TooFewClues(usize),
    /// The search used up its budget first.
    Unknown,
}
