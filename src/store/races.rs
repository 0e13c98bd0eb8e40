//! Races and their racers, and when each lobby needs an edit.

use jiff::Timestamp;
use rusqlite::Row;

use super::values::{StoredTime, at, maybe_at};
use super::{Db, Result};
use crate::calendar::LONGEST_STEP;
use crate::model::{
    Change, ChannelId, GameId, MessageId, PlayerId, Race, RaceEnd, RaceId, RaceStart, Racer,
    ServerId,
};

impl Db<'_> {
    pub fn race(&self, id: RaceId) -> Result<Option<Race>> {
        let Some(mut race) = self.one("SELECT * FROM races WHERE id = ?", [id], read_race)? else {
            return Ok(None);
        };

        let racers = "SELECT * FROM racers WHERE race = ? ORDER BY id";
        race.racers = self.all(racers, [id], read_racer)?;

        let finishes = "SELECT * FROM anonymous_finishes WHERE race = ?";
        race.anonymous_finishes = self.all(finishes, [id], read_end)?;

        Ok(Some(race))
    }

    /// Stores a new lobby, which falls due for an edit when it lapses.
    pub fn add_race(&self, race: &Race) -> Result<RaceId> {
        self.execute(
            "INSERT INTO races (server, channel, variant, level, deadline, refresh_at)
                VALUES (?1, ?2, ?3, ?4, ?5, ?5)",
            (
                race.server,
                race.channel,
                race.variant,
                race.level,
                StoredTime(race.deadline),
            ),
        )?;

        Ok(RaceId(self.last_inserted_id()))
    }

    pub fn set_lobby_message(&self, id: RaceId, message: MessageId) -> Result<()> {
        self.execute("UPDATE races SET message = ? WHERE id = ?", (message, id))?;
        Ok(())
    }

    pub fn start_race(&self, id: RaceId, start: &RaceStart, deadline: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE races SET started_at = ?, puzzle = ?, solution = ?, deadline = ? WHERE id = ?",
            (
                StoredTime(start.at),
                &start.puzzle,
                start.solution,
                StoredTime(deadline),
                id,
            ),
        )?;
        Ok(())
    }

    pub fn add_racer(&self, id: RaceId, player: PlayerId, name: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO racers (race, player, name) VALUES (?, ?, ?)";
        self.execute(sql, (id, player, name))?;
        Ok(())
    }

    pub fn delete_racer(&self, id: RaceId, player: PlayerId) -> Result<()> {
        self.execute(
            "DELETE FROM racers WHERE race = ? AND player = ?",
            (id, player),
        )?;
        Ok(())
    }

    /// Stores a racer's progress, and says whether there is anything new for the lobby to show.
    pub fn update_racer(
        &self,
        id: RaceId,
        player: PlayerId,
        game: GameId,
        filled: u32,
        end: Option<RaceEnd>,
    ) -> Result<bool> {
        let outcome = end.map(|end| end.outcome);
        let ended_at = end.map(|end| StoredTime(end.at));
        let is_timed = end.is_none_or(|end| end.is_timed);

        self.execute(
            "UPDATE racers SET game = ?3, filled = ?4, outcome = ?5, ended_at = ?6, timed = ?7
                WHERE race = ?1 AND player = ?2 AND (game, filled, outcome) IS NOT (?3, ?4, ?5)",
            (id, player, game, filled, outcome, ended_at, is_timed),
        )
    }

    /// Copies the player's finishes without their id or name, so that the others keep their places.
    pub(super) fn keep_finishes_anonymously(&self, player: PlayerId) -> Result<()> {
        for (race, server) in self.races_of(player)? {
            // A finish that does not count has no place to hold.
            if self.rulings(server)?.counts(player, None) {
                self.execute(
                    "INSERT INTO anonymous_finishes (race, outcome, ended_at, timed)
                        SELECT race, outcome, ended_at, timed FROM racers
                        WHERE race = ? AND player = ? AND outcome IN ('won', 'assisted')",
                    (race, player),
                )?;
            }
        }

        Ok(())
    }

    /// The races that the player is in, each with its server.
    pub fn races_of(&self, player: PlayerId) -> Result<Vec<(RaceId, ServerId)>> {
        let sql = "SELECT race, server FROM racers JOIN races ON races.id = race WHERE player = ?";
        self.all(sql, [player], |row| row.try_into())
    }

    /// The races whose deadlines have not passed.
    pub fn races_in_time(&self, now: Timestamp) -> Result<Vec<RaceId>> {
        self.all(
            "SELECT id FROM races WHERE deadline > ?",
            [StoredTime(now)],
            |row| row.get(0),
        )
    }

    /// Has the lobby edited by `latest`.
    pub fn outdate_lobby(&self, id: RaceId, latest: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE races SET changes = changes + 1, refresh_at = min(coalesce(refresh_at, ?1), ?1)
                WHERE id = ?2",
            (StoredTime(latest), id),
        )?;

        self.note(Change::Race(id));
        Ok(())
    }

    pub fn hasten_lobby_edits(&self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE races SET refresh_at = ?1 WHERE refresh_at > ?1 AND channel = ?2";
        self.execute(sql, (StoredTime(now), channel))?;
        Ok(())
    }

    /// Sets the time of the lobby's next edit, unless the race has changed since `race` was read.
    pub fn schedule_lobby(&self, race: &Race, next: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE races SET refresh_at = ? WHERE id = ? AND changes = ?";
        self.execute(sql, (next.map(StoredTime), race.id, race.changes))?;
        Ok(())
    }

    /// An edit that is planned too far ahead was planned under a wrong clock, and is due too.
    pub fn lobbies_due_an_edit(&self, now: Timestamp) -> Result<Vec<RaceId>> {
        let sql = "SELECT id FROM races LEFT JOIN servers USING (server)
            WHERE (refresh_at <= ? OR refresh_at > ?) AND message NOT NULL AND gone_at IS NULL
            ORDER BY refresh_at";
        self.all(
            sql,
            [StoredTime(now), StoredTime(now + LONGEST_STEP)],
            |row| row.get(0),
        )
    }
}

/// Reads a race without its racers.
fn read_race(row: &Row) -> rusqlite::Result<Race> {
    let start = match maybe_at(row, "started_at")? {
        Some(at) => Some(RaceStart {
            at,
            puzzle: row.get("puzzle")?,
            solution: row.get("solution")?,
        }),
        None => None,
    };

    Ok(Race {
        id: row.get("id")?,
        server: row.get("server")?,
        channel: row.get("channel")?,
        message: row.get("message")?,
        variant: row.get("variant")?,
        level: row.get("level")?,
        deadline: at(row, "deadline")?,
        start,
        changes: row.get("changes")?,
        ..Race::default()
    })
}

fn read_racer(row: &Row) -> rusqlite::Result<Racer> {
    let has_ended = maybe_at(row, "ended_at")?.is_some();

    Ok(Racer {
        player: row.get("player")?,
        name: row.get("name")?,
        game: row.get("game")?,
        filled: row.get("filled")?,
        end: has_ended.then(|| read_end(row)).transpose()?,
    })
}

fn read_end(row: &Row) -> rusqlite::Result<RaceEnd> {
    Ok(RaceEnd {
        outcome: row.get("outcome")?,
        at: at(row, "ended_at")?,
        is_timed: row.get("timed")?,
    })
}
