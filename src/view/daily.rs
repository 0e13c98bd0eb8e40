//! What announces a daily: its cover for one player, and its post for a server.

use super::{BoardKey, Standing, Theme};
use crate::calendar::Day;
use crate::model::{Post, RoleId};
use crate::puzzle::Variant;

/// What a player sees before Start. It holds nothing of the puzzle but its rating.
#[derive(Clone, Debug)]
pub struct DailyCover {
    pub variant: Variant,
    pub day: Day,
    /// How hard the puzzle is, from 1 to 10.
    pub rating: u8,
    pub theme: Theme,
    pub streak: u32,
    /// An earlier daily that can still be finished.
    pub earlier: Option<(Day, BoardKey)>,
    pub is_newcomer: bool,
    /// Whether its day is that of the player's reminder, and not of the place.
    pub is_from_reminder: bool,
}

/// An earlier daily that a player may want, and that is not opened without their word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArchiveOffer {
    pub variant: Variant,
    pub day: Day,
    pub cause: OfferCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferCause {
    /// They have pressed Play on its post, and may have meant today's.
    OldPost { today: Day },
    /// Its date is still open in some time zone.
    UsesAttempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueReminder {
    pub day: Day,
    /// Whether it is the last, unless the player starts a daily.
    pub is_last: bool,
}

#[derive(Clone, Debug)]
pub struct DailyPost {
    /// Which post this is, and how far it has got.
    pub record: Post,
    pub role: Option<RoleId>,
    pub has_thread: bool,
    pub sections: Vec<PostSection>,
}

/// The leaders of one variant.
#[derive(Clone, Debug)]
pub struct PostSection {
    pub variant: Variant,
    pub yesterday: Vec<Standing>,
    pub streaks: Vec<Standing>,
    pub today: Vec<Standing>,
    /// The leaders by points, which only a Monday's post has.
    pub last_week: Vec<Standing>,
    /// The same, for the first of a month.
    pub last_month: Vec<Standing>,
    /// How many members have solved today's, with or without assists.
    pub finishers: u32,
}
