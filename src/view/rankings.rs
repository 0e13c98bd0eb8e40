//! A server's leaderboards.

use std::time::Duration;

use super::Visibility;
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
    /// The points of this calendar month.
    Month,
    Yesterday,
}

/// One page of one leaderboard. It is small enough to be put in a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub ranking: Ranking,
    pub variant: Variant,
    pub index: usize,
    pub visibility: Visibility,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub page: LeaderboardPage,
    pub page_count: usize,
    pub today: Day,
    pub rows: Vec<Standing>,
    /// The caller, if they are ranked below this page.
    pub own: Option<Standing>,
    /// Whether the server's admins keep the caller off its boards.
    pub is_excluded: bool,
}

/// How a player stands among a server's times for one daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Unset if their finish has no time there.
    pub place: Option<usize>,
    pub count: usize,
    pub median: Duration,
    pub is_today: bool,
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
    Points(u32),
}
