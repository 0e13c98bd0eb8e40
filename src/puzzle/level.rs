//! How hard a puzzle is.
//!
//! Each level has a lower-case id, which `str::parse` reads. Ids stand in commands, buttons and
//! storage, so they never change.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// A grade of difficulty. A harder level compares as greater.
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

impl Level {
    /// The name that is stored, such as `hard`.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
