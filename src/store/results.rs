//! The results that count in a player's stats, and the summaries that follow from them.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::values::{StoredDuration, StoredTime, at};
use super::{Db, Result};
use crate::game::Outcome;
use crate::model::PlayerId;
use crate::puzzle::{Level, Variant};
use crate::stats::Summary;

pub struct GameResult {
    pub variant: Variant,
    pub level: Level,
    pub outcome: Outcome,
    /// The time on the game's own timer.
    pub time: Duration,
    /// Whether a person could have been that fast.
    pub credible: bool,
    pub ended_at: Timestamp,
}

impl GameResult {
    fn add_to(&self, summary: &mut Summary) {
        if self.outcome == Outcome::Won {
            summary.add_win(self.credible.then_some(self.time));
        } else {
            summary.add_loss();
        }
    }
}

impl Db<'_> {
    /// Stores a result, and brings its level's summary up to date.
    pub fn add_result(&self, player: PlayerId, result: &GameResult) -> Result<()> {
        self.execute(
            "INSERT INTO results (player, number, variant, level, outcome, time, credible, ended_at)
                SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7
                FROM results WHERE player = ?1",
            params![
                player,
                result.variant,
                result.level,
                result.outcome,
                StoredDuration(result.time),
                result.credible,
                StoredTime(result.ended_at)
            ],
        )?;

        let mut summary = self.summary(player, result.variant, result.level)?;
        result.add_to(&mut summary);
        self.save_summary(player, result.variant, result.level, &summary)
    }

    pub fn summary(&self, player: PlayerId, variant: Variant, level: Level) -> Result<Summary> {
        let sql = "SELECT * FROM summaries WHERE player = ? AND variant = ? AND level = ?";
        let found = self.one(sql, (player, variant, level), read_summary)?;

        Ok(found.unwrap_or_default())
    }

    /// The player's run of wins at a level, as it stood once the game that ended then was over.
    pub fn win_streak_after(
        &self,
        player: PlayerId,
        variant: Variant,
        level: Level,
        ended_at: Timestamp,
    ) -> Result<u32> {
        // The run is what lies after the last result that was not a win.
        let sql = "WITH
            at_level AS (SELECT * FROM results WHERE player = ? AND variant = ? AND level = ?),
            so_far AS (SELECT * FROM at_level
                WHERE number <= (SELECT max(number) FROM at_level WHERE ended_at = ?))
            SELECT count(*) FROM so_far
            WHERE number > (SELECT coalesce(max(number), 0) FROM so_far WHERE outcome != 'won')";
        let streak = self.one(sql, (player, variant, level, StoredTime(ended_at)), |row| {
            row.get(0)
        })?;

        Ok(streak.unwrap_or_default())
    }

    /// What the player's summaries should be, going by their results.
    pub(super) fn count_summaries(
        &self,
        player: PlayerId,
    ) -> Result<BTreeMap<(Variant, Level), Summary>> {
        let sql = "SELECT * FROM results WHERE player = ? ORDER BY number";
        let mut summaries = BTreeMap::new();

        for result in self.all(sql, [player], read_result)? {
            let summary = summaries.entry((result.variant, result.level)).or_default();
            result.add_to(summary);
        }

        Ok(summaries)
    }

    fn save_summary(
        &self,
        player: PlayerId,
        variant: Variant,
        level: Level,
        summary: &Summary,
    ) -> Result<()> {
        self.execute(
            "REPLACE INTO summaries (player, variant, level, played, won, streak, best_streak,
                    best_time, timed_wins, total_time)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                variant,
                level,
                summary.played,
                summary.won,
                summary.streak,
                summary.best_streak,
                summary.best_time.map(StoredDuration),
                summary.timed_wins,
                StoredDuration(summary.total_time)
            ],
        )?;
        Ok(())
    }
}

fn read_result(row: &Row) -> rusqlite::Result<GameResult> {
    let StoredDuration(time) = row.get("time")?;

    Ok(GameResult {
        variant: row.get("variant")?,
        level: row.get("level")?,
        outcome: row.get("outcome")?,
        time,
        credible: row.get("credible")?,
        ended_at: at(row, "ended_at")?,
    })
}

fn read_summary(row: &Row) -> rusqlite::Result<Summary> {
    let best_time: Option<StoredDuration> = row.get("best_time")?;
    let StoredDuration(total_time) = row.get("total_time")?;

    Ok(Summary {
        played: row.get("played")?,
        won: row.get("won")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        best_time: best_time.map(|StoredDuration(time)| time),
        timed_wins: row.get("timed_wins")?,
        total_time,
    })
}
