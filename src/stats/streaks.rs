//! The daily streak: a win adds to it, an assisted finish holds it, and any other day ends it.

use std::collections::BTreeSet;

use crate::calendar::Day;
use crate::game::Outcome;

/// The days that the host has excused, such as those of an outage. Missing one breaks no streak.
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

/// A player's record at the dailies of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    pub wins: u32,
    pub last_win: Option<Day>,
    /// The last day that added to the run or held it.
    pub kept_until: Option<Day>,
    /// The wins in the run that ends at `kept_until`, or 0 if a later daily was lost.
    pub run: u32,
    pub best_run: u32,
}

impl DailyRecord {
    /// Counts a record from how each daily that was played ended, in order of day.
    pub fn count(results: impl IntoIterator<Item = (Day, Outcome)>, excused: &Excused) -> Self {
        let mut record = Self::default();

        for (day, outcome) in results {
            if outcome == Outcome::Won {
                record.run = record.streak(day, excused) + 1;
                record.best_run = record.best_run.max(record.run);
                record.wins += 1;
                record.last_win = Some(day);
                record.kept_until = Some(day);
            } else if outcome == Outcome::Assisted {
                if record.streak(day, excused) > 0 {
                    record.kept_until = Some(day);
                }
            } else if !excused.0.contains(&day) {
                record.run = 0;
            }
        }

        record
    }

    /// The streak as it stands on `today`, whose daily may still be unplayed.
    pub fn streak(&self, today: Day, excused: &Excused) -> u32 {
        let last_required = excused.last_required_before(today);
        let is_alive = self.kept_until.is_some_and(|day| day >= last_required);

        if is_alive { self.run } else { 0 }
    }
}
