//! The touch grid's tickets and sessions, and which of its moves have been made.

use jiff::{SignedDuration, Timestamp};
use ring::digest::{SHA256, digest};

use super::values::{StoredTime, at};
use super::{Db, Result};
use crate::model::{Change, MoveId, PlayerId, SessionId, Visitor};

pub const TICKET_LIFE: SignedDuration = SignedDuration::from_mins(10);

/// A session ends once it has gone unused for this long.
pub const SESSION_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A player keeps this many tickets, and as many sessions. Past that, the oldest goes.
const MOST_KEYS: u32 = 10;

/// The same for streams of moves, of which each loading of the page has one.
const MOST_STREAMS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    Ticket,
    Session,
}

impl KeyKind {
    fn id(self) -> &'static str {
        match self {
            Self::Ticket => "ticket",
            Self::Session => "session",
        }
    }
}

impl Db<'_> {
    pub fn add_key(
        &self,
        kind: KeyKind,
        secret: &str,
        visitor: &Visitor,
        now: Timestamp,
    ) -> Result<()> {
        let Visitor {
            player,
            name,
            server,
            channel,
        } = visitor;

        self.execute(
            "INSERT INTO grid_keys (kind, hash, player, server, channel, name, used_at)
            VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                kind.id(),
                hash(secret),
                player,
                server,
                channel,
                name,
                StoredTime(now),
            ),
        )?;
        self.execute(
            "DELETE FROM grid_keys WHERE id IN (SELECT id FROM grid_keys
                WHERE player = ? AND kind = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
            (player, kind.id(), MOST_KEYS),
        )?;
        Ok(())
    }

    /// The key that `secret` opens, unless it has lapsed.
    pub fn key(
        &self,
        kind: KeyKind,
        secret: &str,
        now: Timestamp,
    ) -> Result<Option<(SessionId, Visitor)>> {
        let sql = "SELECT * FROM grid_keys WHERE hash = ? AND kind = ?";
        let found = self.one(sql, (hash(secret), kind.id()), |row| {
            let visitor = Visitor {
                player: row.get("player")?,
                name: row.get("name")?,
                server: row.get("server")?,
                channel: row.get("channel")?,
            };
            Ok((row.get("id")?, visitor, at(row, "used_at")?))
        })?;
        let Some((id, visitor, used_at)) = found else {
            return Ok(None);
        };

        // A ticket can simply be asked for again, so no doubt about the clock prolongs one.
        let has_lapsed = match kind {
            KeyKind::Ticket => now.duration_since(used_at).abs() >= TICKET_LIFE,
            KeyKind::Session => {
                let clock = self.clock(now)?;
                clock.has_reached(used_at + SESSION_LIFE) || clock.is_far_ahead(used_at)
            }
        };

        Ok((!has_lapsed).then_some((id, visitor)))
    }

    /// Deletes a key, and says whether it was still there.
    pub fn delete_key(&self, id: SessionId) -> Result<bool> {
        self.execute("DELETE FROM grid_keys WHERE id = ?", [id])
    }

    /// Ends one session, and has the player's open pages find out whether it was theirs.
    pub fn end_session(&self, player: PlayerId, id: SessionId) -> Result<()> {
        self.delete_key(id)?;
        self.note(Change::Player(player));

        Ok(())
    }

    pub fn has_session(&self, id: SessionId) -> Result<bool> {
        self.exists("SELECT 1 FROM grid_keys WHERE id = ?", [id])
    }

    pub fn mark_session_used(&self, id: SessionId, now: Timestamp) -> Result<()> {
        // A use under a clock that may be behind must not make the session seem older.
        let last_trusted = self.clock(now)?.jump.map_or(now, |jump| jump.from);

        self.execute(
            "UPDATE grid_keys SET used_at = ? WHERE id = ?",
            (StoredTime(now.max(last_trusted)), id),
        )?;
        Ok(())
    }

    /// A stream's moves come in order, so one number stands for all those before it.
    pub fn was_move_made(&self, player: PlayerId, id: MoveId) -> Result<bool> {
        let sql = "SELECT 1 FROM grid_streams WHERE player = ? AND stream = ? AND last_move >= ?";
        self.exists(sql, (player, id.stream, id.number))
    }

    pub fn mark_move_made(&self, player: PlayerId, id: MoveId, now: Timestamp) -> Result<()> {
        let values = rusqlite::params![id.number, StoredTime(now), player, id.stream];

        let sql =
            "UPDATE grid_streams SET last_move = ?, used_at = ? WHERE player = ? AND stream = ?";
        if self.execute(sql, values)? {
            return Ok(());
        }

        self.execute(
            "DELETE FROM grid_streams WHERE player = ?1 AND stream IN (SELECT stream
                FROM grid_streams WHERE player = ?1 ORDER BY used_at DESC LIMIT -1 OFFSET ?2)",
            (player, MOST_STREAMS),
        )?;
        self.execute(
            "INSERT INTO grid_streams (last_move, used_at, player, stream) VALUES (?, ?, ?, ?)",
            values,
        )?;
        Ok(())
    }
}

/// A secret is long and random, so it needs neither a salt nor a slow hash.
fn hash(secret: &str) -> Vec<u8> {
    digest(&SHA256, secret.as_bytes()).as_ref().to_vec()
}
