//! The two kinds of puzzle, and the levels at which each is dealt.
//!
//! Each variant has a lower-case id, which `str::parse` reads. Ids stand in commands, buttons and
//! storage, so they never change.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::level::Level;

/// A kind of Sudoku. A Killer has cages, and a classic has only givens.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    #[default]
    Killer,
    Classic,
}

impl Variant {
    /// The name that is stored, such as `killer`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Killer => Self::Classic,
            Self::Classic => Self::Killer,
        }
    }

    /// The hardest level at which this variant is dealt.
    pub const fn top_level(self) -> Level {
        match self {
            Self::Killer => Level::Expert,
            Self::Classic => Level::Extreme,
        }
    }

    /// The levels at which this variant is dealt, easiest first.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::iter().filter(move |&level| level <= self.top_level())
    }
}
