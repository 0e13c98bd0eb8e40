//! A player's record at one variant and level.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: u32,
    pub won: u32,
    /// The wins in a row up to now.
    pub streak: u32,
    pub best_streak: u32,
    pub best_time: Option<Duration>,
    /// How many wins have a time that counts.
    pub timed_wins: u32,
    /// The sum of those times.
    pub total_time: Duration,
}

impl Summary {
    /// `time` is unset if it does not count.
    pub fn add_win(&mut self, time: Option<Duration>) {
        self.played += 1;
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);

        if let Some(time) = time {
            self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
            self.timed_wins += 1;
            self.total_time += time;
        }
    }

    /// Adds a game that was played but not won, which an assisted finish is too.
    pub fn add_loss(&mut self) {
        self.played += 1;
        self.streak = 0;
    }

    pub fn average_time(&self) -> Option<Duration> {
        self.total_time.checked_div(self.timed_wins)
    }

    /// Whether a win in `time`, which has been added, beat the player's earlier wins.
    pub fn is_new_best(&self, time: Duration) -> bool {
        // Times are stored to the millisecond.
        let is_best = self
            .best_time
            .is_some_and(|best| best.as_millis() == time.as_millis());

        is_best && self.timed_wins > 1
    }
}

/// Nobody solves faster than a second a blank, so such a time was pasted in and ranks nowhere.
pub fn is_credible(time: Duration, blanks: usize) -> bool {
    time.as_secs() >= blanks as u64
}
