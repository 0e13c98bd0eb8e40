//! The players who have been seen in a server, and their scores there.
//!
//! Each query of scores starts from the server's members, which `CROSS JOIN` makes SQLite do. It
//! then costs the same however many players other servers have.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Params;

use super::values::At;
use super::{Db, PlayerId, Result, ServerId};
use crate::calendar::Day;
use crate::puzzle::Variant;

/// Nonet has no member list, so a player belongs to a server for this long after using Nonet there.
pub const MEMBERSHIP: SignedDuration = SignedDuration::from_hours(14 * 24);

/// How far a member's last visit may lag, which spares most taps a write.
const SEEN_PRECISION: SignedDuration = SignedDuration::from_hours(1);

/// What one player has on one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub figure: u32,
}

impl Db<'_> {
    /// Whether the player was seen in the server lately, and under this name.
    pub fn is_seen(
        &self,
        server: ServerId,
        player: PlayerId,
        name: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM members
            WHERE server = ? AND player = ? AND name = ? AND seen_at > ?";
        self.exists(sql, (server, player, name, At(now - SEEN_PRECISION)))
    }

    pub fn mark_seen(
        &self,
        server: ServerId,
        player: PlayerId,
        name: &str,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "REPLACE INTO members (server, player, name, seen_at) VALUES (?, ?, ?, ?)";
        self.execute(sql, (server, player, name, At(now)))?;
        Ok(())
    }

    pub fn member_name(&self, server: ServerId, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT name FROM members WHERE server = ? AND player = ?";
        self.one(sql, (server, player), |row| row.get(0))
    }

    /// Whether an admin has taken the player off the server's times for that day.
    pub fn is_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM voids WHERE server = ? AND day = ? AND player = ?";
        self.exists(sql, (server, day, player))
    }

    pub fn add_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO voids (server, day, player) VALUES (?, ?, ?)";
        self.execute(sql, (server, day, player))?;
        Ok(())
    }

    pub fn delete_void(&self, server: ServerId, day: Day, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM voids WHERE server = ? AND day = ? AND player = ?";
        self.execute(sql, (server, day, player))?;
        Ok(())
    }

    /// The members' daily streaks, as they stand on `today`.
    pub fn daily_streaks(
        &self,
        server: ServerId,
        variant: Variant,
        today: Day,
        now: Timestamp,
    ) -> Result<Vec<Score>> {
        let last_required = self.excused()?.last_required_before(today);

        self.scores(
            "SELECT player, run FROM members CROSS JOIN daily_records USING (player)
                WHERE server = ? AND seen_at > ? AND variant = ? AND last_win >= ? AND run > 0",
            (server, At(now - MEMBERSHIP), variant, last_required),
        )
    }

    /// How many dailies each member has won.
    pub fn daily_wins(
        &self,
        server: ServerId,
        variant: Variant,
        now: Timestamp,
    ) -> Result<Vec<Score>> {
        self.scores(
            "SELECT player, wins FROM members CROSS JOIN daily_records USING (player)
                WHERE server = ? AND seen_at > ? AND variant = ?",
            (server, At(now - MEMBERSHIP), variant),
        )
    }

    /// The members' winning times at one daily, in seconds.
    pub fn daily_times(
        &self,
        server: ServerId,
        variant: Variant,
        day: Day,
        now: Timestamp,
    ) -> Result<Vec<Score>> {
        self.scores(
            "SELECT player, (ended_at - started_at) / 1000
                FROM members CROSS JOIN daily_results INDEXED BY daily_times USING (player)
                WHERE server = ?1 AND seen_at > ?2 AND variant = ?3 AND day = ?4
                AND outcome = 'won' AND credible
                AND player NOT IN (SELECT player FROM voids WHERE server = ?1 AND day = ?4)",
            (server, At(now - MEMBERSHIP), variant, day),
        )
    }

    /// How many members have solved one daily, with or without assists.
    pub fn daily_finishers(
        &self,
        server: ServerId,
        variant: Variant,
        day: Day,
        now: Timestamp,
    ) -> Result<u32> {
        let count = self.one(
            "SELECT count(*) FROM members CROSS JOIN daily_results USING (player)
                WHERE server = ? AND seen_at > ? AND variant = ? AND day = ?
                AND outcome IN ('won', 'assisted')",
            (server, At(now - MEMBERSHIP), variant, day),
            |row| row.get(0),
        )?;

        Ok(count.unwrap_or_default())
    }

    fn scores(&self, sql: &str, params: impl Params) -> Result<Vec<Score>> {
        self.all(sql, params, |row| {
            Ok(Score {
                player: row.get(0)?,
                figure: row.get(1)?,
            })
        })
    }
}
