//! The kinds of puzzle, and the levels at which each is dealt.
//!
//! Each variant has a lower-case id, which `str::parse` reads. Ids stand in commands, buttons and
//! storage, so they never change.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::layout::Layout;
use super::level::Level;

/// A layout, with or without cages.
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
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    #[default]
    Killer,
    Classic,
    Mini,
    MiniKiller,
}

impl Variant {
    /// The variants that have a daily, with the shortest game first.
    pub const DAILIES: [Self; 3] = [Self::Mini, Self::Classic, Self::Killer];

    /// The name that is stored, such as `killer`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The variant with this id, if it has a daily.
    pub fn daily_from_id(id: &str) -> Option<Self> {
        Self::DAILIES.into_iter().find(|daily| daily.id() == id)
    }

    /// The daily that stands for this variant. A Mini Killer has none of its own.
    pub const fn daily(self) -> Self {
        match self {
            Self::MiniKiller => Self::Mini,
            other => other,
        }
    }

    pub const fn of(layout: Layout, has_cages: bool) -> Self {
        match (layout, has_cages) {
            (Layout::Full, true) => Self::Killer,
            (Layout::Full, false) => Self::Classic,
            (Layout::Mini, true) => Self::MiniKiller,
            (Layout::Mini, false) => Self::Mini,
        }
    }

    pub const fn layout(self) -> Layout {
        match self {
            Self::Killer | Self::Classic => Layout::Full,
            Self::Mini | Self::MiniKiller => Layout::Mini,
        }
    }

    pub const fn has_cages(self) -> bool {
        matches!(self, Self::Killer | Self::MiniKiller)
    }

    /// The hardest level at which this variant is dealt.
    pub const fn top_level(self) -> Level {
        match self {
            Self::Killer => Level::Expert,
            Self::Classic => Level::Extreme,
            Self::Mini | Self::MiniKiller => Level::Hard,
        }
    }

    /// The levels at which this variant is dealt, easiest first.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::iter().filter(move |&level| level <= self.top_level())
    }
}
