//! Summaries, streaks and ranks, worked out from results.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::calendar::Day;

/// A player's record at one variant and level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_time: Option<Duration>,
    /// The wins whose time counts, and their total.
    pub timed_wins: u32,
    pub total_time: Duration,
}

impl Summary {
    /// `time` is set for a win whose time counts.
    pub fn record(&mut self, won: bool, time: Option<Duration>) {
        self.played += 1;
        self.won += u32::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(time) = time {
            self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
            self.timed_wins += 1;
            self.total_time += time;
        }
    }

    pub fn average_time(&self) -> Option<Duration> {
        self.total_time.checked_div(self.timed_wins)
    }

    /// Whether a win in `time`, which has been recorded, beat the player's earlier wins.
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

/// `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    match (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    ) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The days on which an outage breaks no streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excused(pub BTreeSet<Day>);

impl Excused {
    /// The last day before `day` that a streak could not do without.
    pub fn last_required_before(&self, day: Day) -> Day {
        let mut earlier = day.previous();
        while self.0.contains(&earlier) {
            earlier = earlier.previous();
        }
        earlier
    }
}

/// A player's dailies of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    pub wins: u32,
    pub last_win: Option<Day>,
    /// The wins in a row up to `last_win`, or 0 if a later daily was lost.
    pub run: u32,
    pub best_run: u32,
}

impl DailyRecord {
    /// `results` says of each daily played, in order of day, whether it was won.
    pub fn count(results: impl IntoIterator<Item = (Day, bool)>, excused: &Excused) -> Self {
        let mut record = Self::default();
        for (day, won) in results {
            if won {
                record.run = record.streak(day, excused) + 1;
                record.best_run = record.best_run.max(record.run);
                record.wins += 1;
                record.last_win = Some(day);
            } else if !excused.0.contains(&day) {
                record.run = 0;
            }
        }
        record
    }

    /// The streak as it stands on `today`, whose daily may still be unplayed.
    pub fn streak(&self, today: Day, excused: &Excused) -> u32 {
        if self.last_win >= Some(excused.last_required_before(today)) {
            self.run
        } else {
            0
        }
    }
}

/// The place of each of `sorted`, best first. Ties share a place: 1, 1, 3.
pub fn places<T: PartialEq>(sorted: impl IntoIterator<Item = T>) -> impl Iterator<Item = usize> {
    let mut leader = None;
    sorted
        .into_iter()
        .zip(1..)
        .map(move |(figure, position)| match &leader {
            Some((best, place)) if *best == figure => *place,
            _ => leader.insert((figure, position)).1,
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(results: &[(i32, bool)], excused: &[i32], today: i32) -> u32 {
        let excused = Excused(excused.iter().map(|&day| Day(day)).collect());
        DailyRecord::count(results.iter().map(|&(day, won)| (Day(day), won)), &excused)
            .streak(Day(today), &excused)
    }

    #[test]
    fn a_daily_streak_lapses_when_a_day_is_missed_or_lost() {
        let wins = [(1, true), (2, true)];
        assert_eq!([2, 3, 4].map(|today| streak(&wins, &[], today)), [2, 2, 0]);
        assert_eq!(streak(&[(1, true), (2, false)], &[], 2), 0);
        assert_eq!(streak(&[(1, true), (3, true)], &[], 3), 1);
    }

    #[test]
    fn an_excused_day_breaks_nothing_and_adds_nothing() {
        assert_eq!(streak(&[(1, true), (4, true)], &[2, 3], 4), 2);
        assert_eq!(streak(&[(1, true), (2, false)], &[2], 3), 1);
        assert_eq!(streak(&[(1, true)], &[2], 4), 0);
    }

    #[test]
    fn a_loss_resets_the_win_streak_and_an_untimed_win_sets_no_time() {
        let mut summary = Summary::default();
        let minutes = |count: u64| Some(Duration::from_secs(60 * count));
        for (won, time) in [
            (true, minutes(4)),
            (true, None),
            (false, None),
            (true, minutes(2)),
        ] {
            summary.record(won, time);
        }
        assert_eq!(
            (
                summary.played,
                summary.won,
                summary.streak,
                summary.best_streak
            ),
            (4, 3, 1, 2)
        );
        assert_eq!(
            (summary.best_time, summary.average_time()),
            (minutes(2), minutes(3))
        );
    }

    #[test]
    fn ties_share_a_place() {
        assert_eq!(places([9, 9, 7, 5, 5]).collect::<Vec<_>>(), [1, 1, 3, 4, 4]);
    }
}
