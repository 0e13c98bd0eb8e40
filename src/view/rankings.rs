//! A server's leaderboards.

use std::time::Duration;

use crate::calendar::Day;
use crate::puzzle::Variant;

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Streak,
    /// The time at one day's daily.
    Today,
    Wins,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub variant: Variant,
    pub day: Day,
    pub top: Vec<Standing>,
    /// The caller, if they are ranked below the top.
    pub own: Option<Standing>,
}

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: usize,
    pub name: String,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Days(u32),
    Time(Duration),
    Wins(u32),
}
