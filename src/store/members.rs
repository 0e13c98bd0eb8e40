//! The players who have been seen in a server.

use jiff::{SignedDuration, Timestamp};

use super::values::At;
use super::{Db, PlayerId, Result, ServerId};

/// Nonet has no member list, so a player belongs to a server for this long after using Nonet there.
pub const MEMBERSHIP: SignedDuration = SignedDuration::from_hours(14 * 24);

/// How far a member's last visit may lag, which spares most taps a write.
const SEEN_PRECISION: SignedDuration = SignedDuration::from_hours(1);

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

        // They may have deleted their data since they were excluded.
        if self.is_excluded(server, player)? {
            self.exclude(server, player, name)?;
        }
        Ok(())
    }

    pub fn member_name(&self, server: ServerId, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT name FROM members WHERE server = ? AND player = ?";
        self.one(sql, (server, player), |row| row.get(0))
    }
}
