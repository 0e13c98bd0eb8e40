//! The two kinds of puzzle, and how hard one can be.
//!
//! Each value has a lower-case id, which `parse` reads. Ids stand in commands, buttons and storage,
//! so they never change.

use std::fmt;

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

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
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Variant {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn other(self) -> Self {
        match self {
            Self::Killer => Self::Classic,
            Self::Classic => Self::Killer,
        }
    }

    pub const fn top_level(self) -> Level {
        match self {
            Self::Killer => Level::Expert,
            Self::Classic => Level::Extreme,
        }
    }

    /// The levels at which this variant is dealt.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::iter().filter(move |&level| level <= self.top_level())
    }
}

impl Level {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Writes the name that players see, such as `Killer`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Writes the name that players see, such as `Hard`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
