//! Which daily is open, where and when. It is told the time.

use std::fmt;

use itertools::Itertools;
use jiff::civil::{Date, Weekday, date};
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, Timestamp};

use crate::puzzle::Level;

const FIRST_DATE: Date = date(2026, 10, 21);
/// The last place on Earth where a date ends.
const LAST_OFFSET: Offset = Offset::constant(-12);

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
        Self::of(LAST_OFFSET.to_datetime(now).date())
    }

    pub fn date(self) -> Date {
        FIRST_DATE.saturating_add(
            Span::new()
                .try_days(self.0.saturating_sub(1))
                .unwrap_or_default(),
        )
    }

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

    /// Such as `Friday 25 December`.
    pub fn long_date(self) -> String {
        self.date().strftime("%A %-d %B").to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A time zone of the IANA database, which is compiled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(&name.trim().replace(' ', "_"))
            .ok()
            .filter(|zone| zone.iana_name().is_some())
            .map(Self)
    }

    /// By its name, or by a city that only one zone has.
    pub fn find(typed: &str) -> Option<Self> {
        let city = format!("/{}", searchable(typed));
        let by_city = || {
            Self::suggestions(typed)
                .into_iter()
                .filter(|name| name.to_lowercase().ends_with(&city))
        };
        Self::named(typed).or_else(|| Self::named(&by_city().exactly_one().ok()?))
    }

    /// The names that contain `typed`, those of cities that start with it first.
    pub fn suggestions(typed: &str) -> Vec<String> {
        let typed = searchable(typed);
        let names = jiff::tz::db().available().map(|name| name.to_string());
        let mut names: Vec<String> = names
            .filter(|name| name.to_lowercase().contains(&typed))
            .collect();
        let city_matches = |name: &str| {
            name.rsplit('/')
                .next()
                .is_some_and(|city| city.to_lowercase().starts_with(&typed))
        };
        names.sort_by_cached_key(|name| (name != "UTC", !city_matches(name), name.clone()));
        names
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn day(&self, now: Timestamp) -> Day {
        Day::of(self.0.to_datetime(now).date())
    }

    /// When `hour` strikes on `day`. A skipped hour strikes as the clocks jump, a repeated one the first time.
    pub fn moment(&self, day: Day, hour: u8) -> Timestamp {
        let local = day.date().at(hour.min(23) as i8, 0, 0, 0);
        self.0.to_timestamp(local).unwrap_or(Timestamp::MAX)
    }
}

fn searchable(typed: &str) -> String {
    typed.trim().to_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn days_are_numbered_and_levelled_by_date() {
        let christmas = Day::of(date(2026, 12, 25));
        assert_eq!((christmas, christmas.level()), (Day(66), Level::Hard));
        assert_eq!(christmas.long_date(), "Friday 25 December");
        let week: Vec<_> = (62..69).map(|number| Day(number).level().id()).collect();
        assert_eq!(
            week,
            [
                "easy", "medium", "medium", "hard", "hard", "expert", "medium"
            ]
        );
    }

    #[test]
    fn the_zone_decides_the_day() {
        let now = at("2026-12-25T11:30:00Z");
        assert_eq!(Zone::named("pacific/auckland").unwrap().day(now), Day(67));
        assert_eq!(Zone::default().day(now), Day(66));
        assert_eq!(Day::oldest_open(now), Day(65));
        assert_eq!(Day::oldest_open(at("2026-12-25T12:00:00Z")), Day(66));
    }

    #[test]
    fn an_hour_strikes_once_when_the_clocks_change() {
        let new_york = Zone::named("America/New York").unwrap();
        assert_eq!(
            new_york.moment(Day::of(date(2027, 3, 14)), 2),
            at("2027-03-14T07:00:00Z")
        );
        assert_eq!(
            new_york.moment(Day::of(date(2027, 11, 7)), 1),
            at("2027-11-07T05:00:00Z")
        );
    }

    #[test]
    fn zones_are_found_by_city() {
        assert_eq!(Zone::suggestions("new y")[0], "America/New_York");
        assert_eq!(Zone::suggestions("")[0], "UTC");
        assert_eq!(Zone::find("paris"), Zone::named("Europe/Paris"));
        assert_eq!(
            [Zone::find("Mars/Olympus"), Zone::find("Europe")],
            [None, None]
        );
    }
}
