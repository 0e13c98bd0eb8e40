use jiff::Timestamp;

use super::values::{At, at, maybe_at};
use super::{ChannelId, Db, GameId, MessageId, PlayerId, RaceId, Result, ServerId};
use crate::game::Outcome;
use crate::puzzle::{Grid, Level, Puzzle, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Race {
    pub id: RaceId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The lobby, which is known from the first press of one of its buttons.
    pub message: Option<MessageId>,
    pub variant: Variant,
    pub level: Level,
    /// When the lobby lapses; once the race has started, when it ends.
    pub deadline: Timestamp,
    pub start: Option<RaceStart>,
    /// Counts what has happened to the lobby's content, so that a change during an edit is not missed.
    pub changes: u32,
    /// In order of joining.
    pub racers: Vec<Racer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceStart {
    pub at: Timestamp,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Racer {
    pub player: PlayerId,
    pub name: String,
    pub game: Option<GameId>,
    pub filled: u32,
    pub end: Option<(Outcome, Timestamp)>,
}

impl Db<'_> {
    pub fn race(&self, id: RaceId) -> Result<Option<Race>> {
        let racers = self.all(
            "SELECT * FROM racers WHERE race = ? ORDER BY id",
            [id],
            |row| {
                Ok(Racer {
                    player: row.get("player")?,
                    name: row.get("name")?,
                    game: row.get("game")?,
                    filled: row.get("filled")?,
                    end: row
                        .get::<_, Option<Outcome>>("outcome")?
                        .zip(maybe_at(row, "ended_at")?),
                })
            },
        )?;
        self.one("SELECT * FROM races WHERE id = ?", [id], |row| {
            let start = match maybe_at(row, "started_at")? {
                Some(at) => Some(RaceStart {
                    at,
                    puzzle: row.get("puzzle")?,
                    solution: row.get("solution")?,
                }),
                None => None,
            };
            Ok(Race {
                id,
                server: row.get("server")?,
                channel: row.get("channel")?,
                message: row.get("message")?,
                variant: row.get("variant")?,
                level: row.get("level")?,
                deadline: at(row, "deadline")?,
                changes: row.get("changes")?,
                start,
                racers,
            })
        })
    }

    pub fn add_race(&self, race: &Race) -> Result<RaceId> {
        self.execute(
            "INSERT INTO races (server, channel, variant, level, deadline, refresh_at) VALUES (?1, ?2, ?3, ?4, ?5, ?5)",
            (race.server, race.channel, race.variant, race.level, At(race.deadline)),
        )?;
        Ok(RaceId(self.0.last_insert_rowid().cast_unsigned()))
    }

    pub fn set_lobby_message(&self, id: RaceId, message: MessageId) -> Result<()> {
        self.execute("UPDATE races SET message = ? WHERE id = ?", (message, id))
            .map(drop)
    }

    pub fn start_race(&self, id: RaceId, start: &RaceStart, deadline: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE races SET started_at = ?, puzzle = ?, solution = ?, deadline = ? WHERE id = ?",
            (
                At(start.at),
                &start.puzzle,
                start.solution,
                At(deadline),
                id,
            ),
        )
        .map(drop)
    }

    pub fn add_racer(&self, id: RaceId, player: PlayerId, name: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO racers (race, player, name) VALUES (?, ?, ?)";
        self.execute(sql, (id, player, name)).map(drop)
    }

    pub fn delete_racer(&self, id: RaceId, player: PlayerId) -> Result<()> {
        self.execute(
            "DELETE FROM racers WHERE race = ? AND player = ?",
            (id, player),
        )
        .map(drop)
    }

    /// Says whether there is anything new for the lobby to show.
    pub fn update_racer(
        &self,
        id: RaceId,
        player: PlayerId,
        game: GameId,
        filled: u32,
        end: Option<(Outcome, Timestamp)>,
    ) -> Result<bool> {
        let (outcome, ended_at) = end.unzip();
        self.execute(
            "UPDATE racers SET game = ?3, filled = ?4, outcome = ?5, ended_at = ?6
                WHERE race = ?1 AND player = ?2 AND (game, filled, outcome) IS NOT (?3, ?4, ?5)",
            (id, player, game, filled, outcome, ended_at.map(At)),
        )
    }

    pub fn races_in_time(&self, now: Timestamp) -> Result<Vec<RaceId>> {
        self.all(
            "SELECT id FROM races WHERE deadline > ?",
            [At(now)],
            |row| row.get(0),
        )
    }

    /// Has the lobby edited by `latest`.
    pub fn outdate_lobby(&self, id: RaceId, latest: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE races SET changes = changes + 1, refresh_at = min(coalesce(refresh_at, ?1), ?1) WHERE id = ?2",
            (At(latest), id),
        )
        .map(drop)
    }

    /// Sets the time of the lobby's next edit, unless the race has changed since `race` was read.
    pub fn schedule_lobby(&self, race: &Race, next: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE races SET refresh_at = ? WHERE id = ? AND changes = ?";
        self.execute(sql, (next.map(At), race.id, race.changes))
            .map(drop)
    }

    pub fn lobbies_due_an_edit(&self, now: Timestamp) -> Result<Vec<RaceId>> {
        let sql =
            "SELECT id FROM races WHERE refresh_at <= ? AND message NOT NULL ORDER BY refresh_at";
        self.all(sql, [At(now)], |row| row.get(0))
    }
}
