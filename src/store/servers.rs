//! A server's settings, the players seen in it, and their scores.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Params;

use super::values::{At, maybe_at};
use super::{ChannelId, Db, PlayerId, Result, ServerId};
use crate::calendar::{Day, Zone};
use crate::puzzle::Variant;

/// Nonet has no member list, so a player belongs to a server for this long after using Nonet there.
pub(super) const MEMBERSHIP: SignedDuration = SignedDuration::from_hours(14 * 24);
/// How far a member's last visit may lag, which spares most taps a write.
const SEEN_PRECISION: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub zone: Zone,
    pub hour: u8,
    pub channel: Option<ChannelId>,
    /// Unset while posts are off.
    pub next_post_at: Option<Timestamp>,
    /// When the bot was found to be no longer in the server. Nothing is posted while this is set.
    pub gone_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub figure: u32,
}

impl Db<'_> {
    pub fn server(&self, id: ServerId) -> Result<Server> {
        let found = self.one("SELECT * FROM servers WHERE server = ?", [id], |row| {
            Ok(Server {
                id,
                zone: row.get("zone")?,
                hour: row.get("hour")?,
                channel: row.get("channel")?,
                next_post_at: maybe_at(row, "next_post_at")?,
                gone_at: maybe_at(row, "gone_at")?,
            })
        })?;
        Ok(found.unwrap_or(Server {
            id,
            ..Server::default()
        }))
    }

    pub fn save_server(&self, server: &Server) -> Result<()> {
        // REPLACE would delete the row first, and its posts with it.
        self.execute(
            "INSERT INTO servers (server, zone, hour, channel, next_post_at, gone_at)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                ON CONFLICT DO UPDATE
                SET zone = ?2, hour = ?3, channel = ?4, next_post_at = ?5, gone_at = ?6",
            (
                server.id,
                &server.zone,
                server.hour,
                server.channel,
                server.next_post_at.map(At),
                server.gone_at.map(At),
            ),
        )?;
        Ok(())
    }

    /// Marks a server that the bot is no longer in, and says whether that is news.
    pub fn mark_server_gone(&self, id: ServerId, now: Timestamp) -> Result<bool> {
        let sql = "UPDATE servers SET gone_at = ? WHERE server = ? AND gone_at IS NULL";
        self.execute(sql, (At(now), id))
    }

    /// Takes that mark off again, and says whether there was one.
    pub fn mark_server_present(&self, id: ServerId) -> Result<bool> {
        let sql = "UPDATE servers SET gone_at = NULL WHERE server = ? AND gone_at NOT NULL";
        self.execute(sql, [id])
    }

    pub fn configured_servers(&self) -> Result<Vec<ServerId>> {
        self.all("SELECT server FROM servers", [], |row| row.get(0))
    }

    pub(super) fn delete_server(&self, id: ServerId) -> Result<()> {
        ["servers", "members", "voids", "posts", "races"]
            .into_iter()
            .try_for_each(|table| {
                self.execute(&format!("DELETE FROM {table} WHERE server = ?"), [id])
                    .map(drop)
            })
    }

    pub fn is_seen(
        &self,
        server: ServerId,
        player: PlayerId,
        name: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let sql =
            "SELECT 1 FROM members WHERE server = ? AND player = ? AND name = ? AND seen_at > ?";
        self.exists(sql, (server, player, name, At(now - SEEN_PRECISION)))
    }

    pub fn mark_seen(
        &self,
        server: ServerId,
        player: PlayerId,
        name: &str,
        now: Timestamp,
    ) -> Result<()> {
        self.execute(
            "REPLACE INTO members VALUES (?, ?, ?, ?)",
            (server, player, name, At(now)),
        )
        .map(drop)
    }

    pub fn member_name(&self, server: ServerId, player: PlayerId) -> Result<Option<String>> {
        self.one(
            "SELECT name FROM members WHERE server = ? AND player = ?",
            (server, player),
            |row| row.get(0),
        )
    }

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

    /// The members' daily streaks that reach `alive_since`.
    pub fn streaks(
        &self,
        server: ServerId,
        variant: Variant,
        alive_since: Day,
        now: Timestamp,
    ) -> Result<Vec<Score>> {
        self.scores(
            "SELECT player, run FROM members CROSS JOIN daily_records USING (player)
                WHERE server = ? AND seen_at > ? AND variant = ? AND last_win >= ? AND run > 0",
            (server, At(now - MEMBERSHIP), variant, alive_since),
        )
    }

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
                WHERE server = ?1 AND seen_at > ?2 AND variant = ?3 AND day = ?4 AND outcome = 'won' AND credible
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
                WHERE server = ? AND seen_at > ? AND variant = ? AND day = ? AND outcome IN ('won', 'assisted')",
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
