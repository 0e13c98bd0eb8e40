//! Where a player was stuck for longest, which is where their review opens.

use std::time::Duration;

use crate::puzzle::CellSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waits {
    /// The time on the game's timer when the present wait began.
    pub since: Duration,
    pub longest: Option<Wait>,
}

/// A stretch of play without a new right digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub length: Duration,
    /// The cells that held their right digits meanwhile.
    pub filled: CellSet,
}

impl Waits {
    /// Ends the present wait, which was spent with the right digits in `filled`.
    pub(super) fn end(&mut self, filled: CellSet, play_time: Duration) {
        let length = play_time.saturating_sub(self.since);
        self.since = play_time;

        if self.longest.is_none_or(|longest| length > longest.length) {
            self.longest = Some(Wait { length, filled });
        }
    }
}
