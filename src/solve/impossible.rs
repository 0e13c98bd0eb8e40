//! How both searches learn that they must backtrack.

/// A rule can no longer be met, so the guesses made so far lead to no solution.
pub struct Impossible;
