//! The results that count in a player's stats, and the summaries that follow from them.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;

use super::values::{At, Span, at};
use super::{Db, PlayerId, Result};
use crate::game::Outcome;
use crate::puzzle::{Level, Variant};
use crate::stats::Summary;

pub struct GameResult {
    pub variant: Variant,
    pub level: Level,
    pub outcome: Outcome,
    pub time: Duration,
    /// Whether a person could have been that fast.
    pub credible: bool,
    pub ended_at: Timestamp,
}

impl GameResult {
    fn add_to(&self, summary: &mut Summary) {
        let won = self.outcome == Outcome::Won;
        summary.record(won, (won && self.credible).then_some(self.time));
    }
}

impl Db<'_> {
    pub fn add_result(&self, player: PlayerId, result: &GameResult) -> Result<()> {
        let GameResult {
            variant,
            level,
            outcome,
            time,
            credible,
            ended_at,
        } = *result;
        self.execute(
            "INSERT INTO results SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7
                FROM results WHERE player = ?1",
            (
                player,
                variant,
                level,
                outcome,
                Span(time),
                credible,
                At(ended_at),
            ),
        )?;
        let mut summary = self.summary(player, variant, level)?;
        result.add_to(&mut summary);
        let Summary {
            played,
            won,
            streak,
            best_streak,
            best_time,
            timed_wins,
            total_time,
        } = summary;
        let (best, total) = (best_time.map(Span), Span(total_time));
        self.execute(
            "REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                variant,
                level,
                played,
                won,
                streak,
                best_streak,
                best,
                timed_wins,
                total
            ],
        )
        .map(drop)
    }

    pub fn summary(&self, player: PlayerId, variant: Variant, level: Level) -> Result<Summary> {
        let sql = "SELECT * FROM summaries WHERE player = ? AND variant = ? AND level = ?";
        let found = self.one(sql, (player, variant, level), |row| {
            Ok(Summary {
                played: row.get("played")?,
                won: row.get("won")?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                best_time: row.get::<_, Option<Span>>("best_time")?.map(|span| span.0),
                timed_wins: row.get("timed_wins")?,
                total_time: row.get::<_, Span>("total_time")?.0,
            })
        })?;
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
        let sql = "WITH at_level AS (SELECT * FROM results WHERE player = ? AND variant = ? AND level = ?),
            so_far AS (SELECT * FROM at_level
                WHERE number <= (SELECT max(number) FROM at_level WHERE ended_at = ?))
            SELECT count(*) FROM so_far
                WHERE number > (SELECT coalesce(max(number), 0) FROM so_far WHERE outcome != 'won')";
        let streak = self.one(sql, (player, variant, level, At(ended_at)), |row| {
            row.get(0)
        })?;

        Ok(streak.unwrap_or_default())
    }

    /// What the player's summaries should be, going by their results.
    pub(super) fn count_summaries(
        &self,
        player: PlayerId,
    ) -> Result<BTreeMap<(Variant, Level), Summary>> {
        let results = self.all(
            "SELECT * FROM results WHERE player = ? ORDER BY number",
            [player],
            |row| {
                Ok(GameResult {
                    variant: row.get("variant")?,
                    level: row.get("level")?,
                    outcome: row.get("outcome")?,
                    time: row.get::<_, Span>("time")?.0,
                    credible: row.get("credible")?,
                    ended_at: at(row, "ended_at")?,
                })
            },
        )?;
        let mut summaries = BTreeMap::new();
        for result in results {
            result.add_to(summaries.entry((result.variant, result.level)).or_default());
        }
        Ok(summaries)
    }
}
