//! Attempts at a daily that stay spent although their game is gone or cannot be read.
//!
//! Each is kept as a keyed hash, which names nobody, until its daily has closed everywhere.

use jiff::Timestamp;
use rusqlite::Row;

use super::values::at;
use super::{Db, Result};
use crate::calendar::{Day, Zone};
use crate::model::{GameId, Origin, PlayerId};
use crate::puzzle::Variant;

/// One player's go at one daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub player: PlayerId,
    pub variant: Variant,
    pub day: Day,
}

impl Db<'_> {
    pub fn is_attempt_spent(&self, attempt: &Attempt) -> Result<bool> {
        let hash = self.attempt_hash(attempt)?;
        self.exists("SELECT 1 FROM spent_attempts WHERE hash = ?", [hash])
    }

    pub fn spend_attempt(&self, attempt: &Attempt) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO spent_attempts (hash, day) VALUES (?, ?)",
            (self.attempt_hash(attempt)?, attempt.day),
        )?;
        Ok(())
    }

    /// The player's attempts, ended or not, at the dailies that are still open somewhere.
    pub(super) fn open_attempts(&self, player: PlayerId, now: Timestamp) -> Result<Vec<Attempt>> {
        let ended = "SELECT variant, day FROM daily_results WHERE player = ?";
        let mut attempts = self.all(ended, [player], |row| {
            Ok(Attempt {
                player,
                variant: row.get("variant")?,
                day: row.get("day")?,
            })
        })?;

        let in_play = "SELECT id FROM games WHERE player = ? AND slot NOT NULL";
        for game in self.all(in_play, [player], |row| row.get(0))? {
            attempts.extend(self.attempt_in_game(game)?);
        }

        attempts.retain(|attempt| attempt.day >= Day::oldest_open(now));
        Ok(attempts)
    }

    /// The attempt that a game in a daily's slot stands for, whether or not the game can be read.
    pub(super) fn attempt_in_game(&self, id: GameId) -> Result<Option<Attempt>> {
        let sql = "SELECT player, origin, opened_at, substr(slot, length('daily-') + 1) AS variant,
                (SELECT day FROM dailies WHERE dailies.puzzle = games.puzzle) AS day_of_puzzle
            FROM games WHERE id = ? AND slot LIKE 'daily-%'";

        self.one(sql, [id], |row| {
            Ok(Attempt {
                player: row.get("player")?,
                variant: row.get("variant")?,
                day: day_of_game(row)?,
            })
        })
    }

    fn attempt_hash(&self, attempt: &Attempt) -> Result<Vec<u8>> {
        let Attempt {
            player,
            variant,
            day,
        } = attempt;

        self.keyed_hash(&format!("{player} {} {}", variant.id(), day.0))
    }
}

/// Any column may be the damaged one, so this takes the first of three that tells the day.
fn day_of_game(row: &Row) -> rusqlite::Result<Day> {
    let origin = row
        .get_ref("origin")?
        .as_str()
        .ok()
        .and_then(Origin::decode);
    if let Some(Origin::Daily(day, _)) = origin {
        return Ok(day);
    }

    if let Some(day) = row.get("day_of_puzzle")? {
        return Ok(day);
    }

    let opened_at = at(row, "opened_at").unwrap_or_default();
    Ok(Zone::default().day(opened_at))
}
