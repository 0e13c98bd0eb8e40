//! A player's settings and stats.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::puzzle::{Level, Variant};
use crate::stats::Summary;
use crate::store::PlayerId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    /// The permanent name on the command line and in storage, which `parse` reads.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One player's stats at one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatsView {
    pub player: PlayerId,
    pub variant: Variant,
    pub levels: Vec<(Level, Summary)>,
    pub daily_streak: u32,
    pub best_daily_streak: u32,
    /// The theme of whoever is looking.
    pub theme: Theme,
}
