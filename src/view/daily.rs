//! What announces a daily: its cover for one player, and its post for a server.

use super::{BoardKey, Standing, Theme};
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::store::Post;

/// What a player sees before Start. It holds nothing of the puzzle.
#[derive(Clone, Debug)]
pub struct DailyCover {
    pub variant: Variant,
    pub day: Day,
    pub theme: Theme,
    pub streak: u32,
    /// An earlier daily that can still be finished.
    pub earlier: Option<(Day, BoardKey)>,
    /// An earlier daily that has just been closed, unfinished.
    pub closed: Option<Day>,
    pub is_newcomer: bool,
}

#[derive(Clone, Debug)]
pub struct DailyPost {
    /// Which post this is, and how far it has got.
    pub record: Post,
    pub sections: Vec<PostSection>,
}

/// The leaders of one variant.
#[derive(Clone, Debug)]
pub struct PostSection {
    pub variant: Variant,
    pub yesterday: Vec<Standing>,
    pub streaks: Vec<Standing>,
    pub today: Vec<Standing>,
    /// How many members have solved today's, with or without assists.
    pub finishers: u32,
}
