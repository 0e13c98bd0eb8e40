//! The ways in which a game can end.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Solved without an assist.
    Won,
    /// Solved with an assist.
    Assisted,
    Resigned,
    /// Replaced by another game, or out of time.
    Abandoned,
}

impl Outcome {
    /// The permanent name in storage and exports, which `parse` reads.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Won | Self::Assisted)
    }
}
