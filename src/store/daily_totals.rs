//! What follows from a player's dailies: their streak, their wins and their points.
//!
//! These are stored so that no leaderboard has to read more than one day's results.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;
use rusqlite::Row;

use super::dailies::{DailyFinish, read_finish};
use super::values::StoredTime;
use super::{Db, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::PlayerId;
use crate::puzzle::Variant;
use crate::stats::{DailyStreak, Excused, StreakRecord, points};

impl Db<'_> {
    pub fn streak_record(&self, player: PlayerId) -> Result<StreakRecord> {
        let sql = "SELECT * FROM daily_streaks WHERE player = ?";
        let found = self.one(sql, [player], read_record)?;

        Ok(found.unwrap_or_default())
    }

    /// The player's streak as it stands on `today`, whose dailies they may not have played yet.
    pub fn daily_streak(&self, player: PlayerId, today: Day) -> Result<DailyStreak> {
        Ok(self.streak_record(player)?.on(today, &self.excused()?))
    }

    /// Stores what the player's streak and wins should be, going by their results.
    pub fn recount_daily_totals(&self, player: PlayerId, excused: &Excused) -> Result<()> {
        self.execute("DELETE FROM daily_streaks WHERE player = ?", [player])?;
        self.execute("DELETE FROM daily_wins WHERE player = ?", [player])?;

        self.execute(
            "INSERT INTO daily_wins (player, variant, wins, won_at)
            SELECT player, variant, count(*), max(ended_at) FROM daily_results
            WHERE player = ? AND outcome = 'won' AND NOT premature GROUP BY variant",
            [player],
        )?;

        let finishes = self.daily_finishes(player)?;
        let Some((record, extended_at)) = count_streak(&finishes, excused) else {
            return Ok(());
        };

        self.execute(
            "INSERT INTO daily_streaks (player, last_day, run, best_run, has_day_off, extended_at)
            VALUES (?, ?, ?, ?, ?, ?)",
            (
                player,
                record.last_day,
                record.run.days,
                record.best_run,
                record.run.has_day_off,
                StoredTime(extended_at),
            ),
        )?;

        Ok(())
    }

    pub(super) fn add_points(
        &self,
        player: PlayerId,
        variant: Variant,
        day: Day,
        outcome: Outcome,
        at: Timestamp,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO monthly_points (month, variant, player, points, scored_at)
            VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET points = points + ?4, scored_at = max(scored_at, ?5)",
            (
                day.month().start,
                variant,
                player,
                points(outcome),
                StoredTime(at),
            ),
        )?;

        Ok(())
    }

    /// Whether the player's streak and wins are those that their results make.
    pub(super) fn has_right_streak_and_wins(&self, player: PlayerId) -> Result<bool> {
        let finishes = self.daily_finishes(player)?;
        let record = StreakRecord::count(finishes.iter().map(|it| it.day), &self.excused()?);

        let won = finishes.iter().filter(|it| it.outcome == Outcome::Won);
        let wins = won.map(|it| it.variant).sorted().dedup_with_count();
        let counted: BTreeMap<_, _> = wins
            .map(|(count, variant)| (variant, count as u32))
            .collect();

        let sql = "SELECT variant, wins FROM daily_wins WHERE player = ?";
        let stored = BTreeMap::from_iter(self.all(sql, [player], |row| row.try_into())?);

        Ok(self.streak_record(player)? == record && stored == counted)
    }

    /// Whether the player's points for each month are those that their results earn.
    pub(super) fn has_right_points(&self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT player, variant, day, outcome, ended_at FROM daily_results
            WHERE player = ? AND outcome IN ('won', 'assisted')";

        let mut earned = BTreeMap::new();
        for finish in self.all(sql, [player], read_finish)? {
            let board = (finish.day.month().start, finish.variant);
            *earned.entry(board).or_default() += points(finish.outcome);
        }

        let sql = "SELECT month, variant, points FROM monthly_points WHERE player = ?";
        let stored = self.all(sql, [player], |row| {
            Ok(((row.get(0)?, row.get(1)?), row.get(2)?))
        })?;

        Ok(BTreeMap::<_, u32>::from_iter(stored) == earned)
    }
}

/// The record that these finishes make, and when its last day was added to it.
pub(super) fn count_streak(
    finishes: &[DailyFinish],
    excused: &Excused,
) -> Option<(StreakRecord, Timestamp)> {
    let record = StreakRecord::count(finishes.iter().map(|it| it.day), excused);
    let of_last_day = finishes.iter().filter(|it| Some(it.day) == record.last_day);

    Some((record, of_last_day.map(|it| it.at).min()?))
}

pub(super) fn read_record(row: &Row) -> rusqlite::Result<StreakRecord> {
    Ok(StreakRecord {
        last_day: row.get("last_day")?,
        run: DailyStreak {
            days: row.get("run")?,
            has_day_off: row.get("has_day_off")?,
        },
        best_run: row.get("best_run")?,
    })
}
