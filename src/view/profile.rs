//! A player's settings and stats.

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::calendar::{Day, Zone};
use crate::model::{Player, PlayerId};
use crate::puzzle::{Level, Variant};
use crate::stats::Summary;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn of(player: &Player) -> Self {
        let chosen = player.theme.as_deref();

        chosen.and_then(|id| id.parse().ok()).unwrap_or_default()
    }

    /// The permanent name on the command line and in storage, which `parse` reads.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// The hour of the player's reminder and its zone, while it is on.
    pub reminder: Option<(u8, Zone)>,
}

/// The best that a player made of one day's dailies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Won,
    Assisted,
    /// They finished none.
    Missed,
    /// It is today, or before their first daily, or the host has excused it.
    Open,
}

/// One player's stats at one variant, and at the dailies of all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatsView {
    pub player: PlayerId,
    pub variant: Variant,
    pub levels: Vec<(Level, Summary)>,
    pub daily_streak: u32,
    pub best_daily_streak: u32,
    /// This week and the four before it, up to today.
    pub calendar: Vec<(Day, DayMark)>,
    /// The theme of whoever is looking.
    pub theme: Theme,
}
