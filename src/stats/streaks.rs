//! The daily streak: each day on which any daily is finished adds one, and every seventh earns a
//! day off.

use std::collections::BTreeSet;

use crate::calendar::Day;

/// A streak earns a day off at each multiple of this.
const DAYS_FOR_A_DAY_OFF: u32 = 7;

/// The days that the host has excused, such as those of an outage. Missing one breaks no streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excused(pub BTreeSet<Day>);

impl Excused {
    /// How many days lie between these two and are not excused.
    fn missed_between(&self, first: Day, last: Day) -> usize {
        if last <= first {
            return 0;
        }

        let between = first.0.abs_diff(last.0) as usize - 1;

        between - self.0.range(first.next()..last).count()
    }
}

/// A streak as it stands on some day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyStreak {
    pub days: u32,
    /// Whether the next day that is missed will leave it as it is.
    pub has_day_off: bool,
}

/// All that has to be remembered of a player's dailies in order to tell their streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StreakRecord {
    /// The last day on which they finished one.
    pub last_day: Option<Day>,
    /// The streak as it stood then.
    pub run: DailyStreak,
    pub best_run: u32,
}

impl StreakRecord {
    /// Counts a record from the days on which a daily was finished.
    pub fn count(days: impl IntoIterator<Item = Day>, excused: &Excused) -> Self {
        let mut record = Self::default();

        for day in BTreeSet::from_iter(days) {
            let mut run = record.on(day, excused);
            run.days += 1;
            run.has_day_off |= run.days.is_multiple_of(DAYS_FOR_A_DAY_OFF);

            record = Self {
                last_day: Some(day),
                run,
                best_run: record.best_run.max(run.days),
            };
        }

        record
    }

    /// The streak as it stands on `today`, whose dailies may still be unplayed.
    pub fn on(&self, today: Day, excused: &Excused) -> DailyStreak {
        let missed = self.last_day.map(|day| excused.missed_between(day, today));

        match missed {
            Some(0) => self.run,
            Some(1) if self.run.has_day_off => DailyStreak {
                has_day_off: false,
                ..self.run
            },
            _ => DailyStreak::default(),
        }
    }
}
