//! The numbers of the dailies, and the date and level of each.

use std::fmt;
use std::ops::Range;

use jiff::civil::{Date, Weekday, date};
use jiff::tz::Offset;
use jiff::{Span, Timestamp};

use crate::puzzle::{Layout, Level, Variant};

const FIRST_DATE: Date = date(2026, 10, 21);

/// The offset of the first place on Earth where a date begins.
pub(super) const EASTMOST: Offset = Offset::constant(14);

/// The offset of the last place on Earth where a date ends.
pub(super) const WESTMOST: Offset = Offset::constant(-12);

/// A daily's number: 21 October 2026 is #1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

impl Day {
    pub const FIRST: Self = Self(1);

    pub fn of(date: Date) -> Self {
        Self((date - FIRST_DATE).get_days() + 1)
    }

    /// The earliest day whose date is still open somewhere.
    pub fn oldest_open(now: Timestamp) -> Self {
        Self::of(WESTMOST.to_datetime(now).date())
    }

    /// The latest day whose date has begun somewhere.
    pub fn newest_open(now: Timestamp) -> Self {
        Self::of(EASTMOST.to_datetime(now).date())
    }

    pub fn date(self) -> Date {
        // A forged button can hold any number, so this must not overflow.
        let days_since_first = Span::new().try_days(self.0.saturating_sub(1));

        FIRST_DATE.saturating_add(days_since_first.unwrap_or_default())
    }

    /// The level of one of its dailies. A Mini is a level easier than the others, where it can be.
    pub fn level_of(self, variant: Variant) -> Level {
        match (variant.layout(), self.level()) {
            (Layout::Full, level) => level,
            (Layout::Mini, Level::Easy | Level::Medium) => Level::Easy,
            (Layout::Mini, Level::Hard) => Level::Medium,
            (Layout::Mini, Level::Expert | Level::Extreme) => Level::Hard,
        }
    }

    /// The level of its classic and its Killer.
    pub fn level(self) -> Level {
        match self.date().weekday() {
            Weekday::Monday => Level::Easy,
            Weekday::Tuesday | Weekday::Wednesday | Weekday::Sunday => Level::Medium,
            Weekday::Thursday | Weekday::Friday => Level::Hard,
            Weekday::Saturday => Level::Expert,
        }
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// The Monday that starts its week.
    pub fn monday(self) -> Self {
        self.plus(-i32::from(self.date().weekday().to_monday_zero_offset()))
    }

    /// The days of its calendar month.
    pub fn month(self) -> Range<Self> {
        let date = self.date();

        Self::of(date.first_of_month())..Self::of(date.last_of_month()).next()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}
