//! The reminders that players have asked for.

use jiff::{SignedDuration, Timestamp};

use super::values::{StoredTime, maybe_at};
use super::{Db, Result};
use crate::calendar::Day;
use crate::model::{PlayerId, Reminder};

impl Db<'_> {
    pub fn reminder(&self, player: PlayerId) -> Result<Option<Reminder>> {
        self.one(
            "SELECT * FROM reminders WHERE player = ?",
            [player],
            |row| {
                Ok(Reminder {
                    player,
                    hour: row.get("hour")?,
                    zone: row.get("zone")?,
                    due_at: maybe_at(row, "due_at")?,
                    reminded_day: row.get("reminded_day")?,
                    started_day: row.get("started_day")?,
                    unheeded: row.get("unheeded")?,
                })
            },
        )
    }

    pub fn save_reminder(&self, reminder: &Reminder) -> Result<()> {
        self.execute(
            "REPLACE INTO reminders (player, hour, zone, due_at, reminded_day, started_day, unheeded)
                VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                reminder.player,
                reminder.hour,
                &reminder.zone,
                reminder.due_at.map(StoredTime),
                reminder.reminded_day,
                reminder.started_day,
                reminder.unheeded,
            ),
        )?;
        Ok(())
    }

    pub fn stop_reminder(&self, player: PlayerId) -> Result<()> {
        self.execute(
            "UPDATE reminders SET due_at = NULL WHERE player = ?",
            [player],
        )?;
        Ok(())
    }

    pub fn mark_daily_started(&self, player: PlayerId, day: Day) -> Result<()> {
        let sql = "UPDATE reminders SET started_day = ?, unheeded = 0 WHERE player = ?";
        self.execute(sql, (day, player))?;
        Ok(())
    }

    /// One that is planned for more than two days ahead was planned under a wrong clock.
    pub fn players_due_a_reminder(&self, now: Timestamp) -> Result<Vec<PlayerId>> {
        let too_far_ahead = now + SignedDuration::from_hours(50);
        let sql = "SELECT player FROM reminders WHERE due_at <= ? OR due_at > ?";

        self.all(sql, [StoredTime(now), StoredTime(too_far_ahead)], |row| {
            row.get(0)
        })
    }
}
