//! What announces a daily: its cover for one player, and its post for a server.

use super::{BoardKey, Opening, Standing, Theme, Visibility};
use crate::calendar::Day;
use crate::model::{Post, RoleId};
use crate::puzzle::{Level, Variant};

/// What a player sees before Start. It holds nothing of the puzzle.
#[derive(Clone, Debug)]
pub struct DailyCover {
    pub variant: Variant,
    pub day: Day,
    /// How long the puzzle has taken others, once enough of them have won it.
    pub usual_minutes: Option<u64>,
    pub theme: Theme,
    pub streak: u32,
    /// An earlier daily that can still be finished.
    pub earlier: Option<(Day, BoardKey)>,
    /// Whether the player has yet to solve a puzzle of this variant.
    pub is_first_of_kind: bool,
    /// Whether they have yet to solve any puzzle.
    pub is_newcomer: bool,
    pub has_touch_grid: bool,
    pub prefers_grid: bool,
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
    pub streak: u32,
    /// Whether it is the last, unless the player starts a daily.
    pub is_last: bool,
}

#[derive(Clone, Debug)]
pub struct DailyPost {
    /// Which post this is, and how far it has got.
    pub record: Post,
    pub role: Option<RoleId>,
    pub has_thread: bool,
    pub server_streak: u32,
    /// Who finished each daily of the day before, if anyone did.
    pub day_before: Vec<Finishers>,
    /// How many members have finished any of the post's own dailies.
    pub finisher_count: usize,
    /// The fastest at each of those.
    pub fastest: Vec<(Variant, Standing)>,
    /// The leaders by streak, which a post has only while its day is open.
    pub streaks: Vec<Standing>,
    /// The leaders by points, which only a Monday's post has.
    pub last_week: Vec<Standing>,
    /// The same, for the first of a month.
    pub last_month: Vec<Standing>,
}

/// Those who have finished one daily.
#[derive(Clone, Debug)]
pub struct Finishers {
    pub variant: Variant,
    /// The fastest come first, and there are as many as any message could name.
    pub named: Vec<Standing>,
    pub count: usize,
}

impl DailyCover {
    /// The puzzle that leads its player by the hand, for somebody who has never solved one.
    pub fn warm_up(&self) -> Option<Opening> {
        self.is_newcomer.then_some(Opening::Casual {
            variant: Variant::Mini,
            level: Level::Easy,
            visibility: Visibility::Private,
        })
    }
}
