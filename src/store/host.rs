//! The one row of facts about the bot itself.

use std::time::Duration;

use jiff::Timestamp;
use ring::hmac;

use super::values::{StoredDuration, StoredTime, at, maybe_at};
use super::{Db, Result};
use crate::calendar::{HostClock, Jump};
use crate::model::ApplicationId;

impl Db<'_> {
    /// The host's clock, which shows `now`, judged by its last stored reading.
    pub fn clock(&self, now: Timestamp) -> Result<HostClock> {
        let sql = "SELECT clock_at, jumped_from, jumped_to FROM host WHERE clock_at != 0";
        let last = self.one(sql, [], |row| {
            let ends = maybe_at(row, "jumped_from")?.zip(maybe_at(row, "jumped_to")?);

            Ok(HostClock {
                now: at(row, "clock_at")?,
                jump: ends.map(|(from, to)| Jump { from, to }),
            })
        })?;

        Ok(last.map_or(HostClock::first_reading(now), |last| last.next_reading(now)))
    }

    /// Stores a reading of the clock. As a real write, it also shows whether the database takes one.
    pub fn mark_alive(&self, now: Timestamp) -> Result<HostClock> {
        let clock = self.clock(now)?;

        self.execute(
            "UPDATE host SET alive_at = ?1, clock_at = ?1, jumped_from = ?2, jumped_to = ?3",
            (
                StoredTime(now),
                clock.jump.map(|jump| StoredTime(jump.from)),
                clock.jump.map(|jump| StoredTime(jump.to)),
            ),
        )?;
        Ok(clock)
    }

    /// The application that the bot last started as.
    pub fn application(&self) -> Result<Option<ApplicationId>> {
        let found = self.one("SELECT application FROM host", [], |row| row.get(0))?;

        Ok(found.flatten())
    }

    /// Records the application that the bot runs as, and returns that of the start before.
    pub fn replace_application(&self, application: ApplicationId) -> Result<Option<ApplicationId>> {
        let previous = self.application()?;
        self.execute("UPDATE host SET application = ?", [application])?;

        Ok(previous)
    }

    /// A hash that only this database can make, so that it names nobody anywhere else.
    pub(super) fn keyed_hash(&self, text: &str) -> Result<Vec<u8>> {
        let key: Option<Vec<u8>> = self.one("SELECT hash_key FROM host", [], |row| row.get(0))?;
        let key = hmac::Key::new(hmac::HMAC_SHA256, &key.unwrap_or_default());

        Ok(hmac::sign(&key, text.as_bytes()).as_ref().to_vec())
    }

    /// When the next daily post or reminder is due, if any is.
    pub fn next_announcement(&self) -> Result<Option<Timestamp>> {
        let sql = "SELECT next_post_at AS due FROM servers WHERE due NOT NULL AND gone_at IS NULL
            UNION SELECT due_at FROM reminders WHERE due_at NOT NULL ORDER BY due LIMIT 1";

        self.one(sql, [], |row| at(row, "due"))
    }

    /// How far the demo has moved its clock ahead.
    pub fn demo_shift(&self) -> Result<Duration> {
        let shift = self.one("SELECT demo_shift FROM host", [], |row| row.get(0))?;

        Ok(shift.map_or(Duration::ZERO, |StoredDuration(shift)| shift))
    }

    pub fn set_demo_shift(&self, shift: Duration) -> Result<()> {
        self.execute("UPDATE host SET demo_shift = ?", [StoredDuration(shift)])?;
        Ok(())
    }

    /// Whether unused parts of the file may hold pieces of rows that a player deleted.
    pub(super) fn has_remnants(&self) -> Result<bool> {
        self.exists("SELECT 1 FROM host WHERE has_remnants", [])
    }

    /// The size of the database, in bytes.
    pub(super) fn size(&self) -> Result<i64> {
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let size = self.one(sql, [], |row| row.get(0))?;

        Ok(size.unwrap_or_default())
    }
}
