//! Time zones: those of the IANA database, which is compiled in, and fixed offsets from UTC.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use super::day::{Day, EASTMOST, WESTMOST};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// Such as `Europe/Paris` or `UTC+05:30`. It is what is stored, and it holds no space.
    name: String,
    rules: TimeZone,
}

impl Default for Zone {
    fn default() -> Self {
        Self {
            name: "UTC".into(),
            rules: TimeZone::UTC,
        }
    }
}

impl Zone {
    /// The zone with this IANA name, or the offset that it spells out.
    pub fn named(name: &str) -> Option<Self> {
        Self::from_iana(name).or_else(|| Self::from_offset(name))
    }

    fn from_iana(name: &str) -> Option<Self> {
        let rules = TimeZone::get(&name.trim().replace(' ', "_")).ok()?;
        let name = rules.iana_name()?.into();

        Some(Self { name, rules })
    }

    /// Reads `GMT+2`, `UTC+2`, `+0200` and `+02:00` as people mean them: two hours ahead of UTC.
    ///
    /// The IANA's own `Etc/GMT+2` has the opposite sign, and is two hours behind.
    pub(super) fn from_offset(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(char::is_whitespace, "");
        let signed = text
            .strip_prefix("utc")
            .or(text.strip_prefix("gmt"))
            .unwrap_or(&text);

        // Phones and word processors turn a hyphen into a dash or a minus sign.
        let (sign, size) = match signed.strip_prefix(['-', '–', '—', '−']) {
            Some(size) => ('-', size),
            None => ('+', signed.strip_prefix('+')?),
        };
        let (hours, minutes) = read_hours_and_minutes(size)?;

        let seconds = (hours * 60 + minutes) * 60;
        let offset = Offset::from_seconds(if sign == '-' { -seconds } else { seconds }).ok()?;

        if offset == Offset::UTC {
            return Some(Self::default());
        }
        (WESTMOST..=EASTMOST).contains(&offset).then(|| Self {
            name: format!("UTC{sign}{hours:02}:{minutes:02}"),
            rules: TimeZone::fixed(offset),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The day whose date it is here.
    pub fn day(&self, now: Timestamp) -> Day {
        Day::of(self.rules.to_datetime(now).date())
    }

    /// The hour that the clocks here last struck.
    pub fn hour(&self, now: Timestamp) -> u8 {
        self.rules.to_datetime(now).hour().unsigned_abs()
    }

    /// When `hour` strikes on `day`.
    ///
    /// An hour that the clocks skip strikes as they jump, and a repeated one the first time round.
    pub fn moment(&self, day: Day, hour: u8) -> Timestamp {
        let local = day.date().at(hour.min(23) as i8, 0, 0, 0);

        self.rules.to_timestamp(local).unwrap_or(Timestamp::MAX)
    }
}

/// Reads `5`, `05`, `5:30` or `0530`.
fn read_hours_and_minutes(text: &str) -> Option<(i32, i32)> {
    let (hours, minutes) = match text.split_once(':') {
        Some(parts) => parts,
        None if text.len() <= 2 => (text, "00"),
        None => text.split_at_checked(text.len() - 2)?,
    };

    let are_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if hours.len() > 2 || minutes.len() != 2 || !are_digits(hours) || !are_digits(minutes) {
        return None;
    }

    let minutes = minutes.parse().ok().filter(|&minutes| minutes < 60)?;
    Some((hours.parse().ok()?, minutes))
}
