//! The daily puzzles, their results, and the streaks that follow from those.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::values::StoredTime;
use super::{Db, Result};
use crate::calendar::{Day, Zone};
use crate::game::Outcome;
use crate::model::{GameId, PlayerId};
use crate::puzzle::{Grid, Puzzle, Variant};
use crate::stats::{DailyRecord, Excused, points};

pub struct DailyResult<'z> {
    pub variant: Variant,
    pub day: Day,
    pub game: GameId,
    /// The zone that the daily was started in.
    pub zone: &'z Zone,
    pub outcome: Outcome,
    /// Whether the time from Start to finish is known, and a person could have been that fast.
    pub credible: bool,
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
}

impl Db<'_> {
    /// A daily's puzzle and solution, if it has been made.
    pub fn daily(&self, day: Day, variant: Variant) -> Result<Option<(Puzzle, Grid)>> {
        let sql = "SELECT puzzle, solution FROM dailies WHERE day = ? AND variant = ?";
        self.one(sql, (day, variant), |row| row.try_into())
    }

    /// The first puzzle that is stored for a day stands.
    pub fn add_daily(&self, day: Day, puzzle: &Puzzle, solution: &Grid) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO dailies (day, variant, puzzle, solution) VALUES (?, ?, ?, ?)",
            (day, puzzle.variant(), puzzle, solution),
        )?;
        Ok(())
    }

    pub fn dailies_since(&self, day: Day) -> Result<Vec<(Day, Puzzle, Grid)>> {
        let sql = "SELECT day, puzzle, solution FROM dailies WHERE day >= ?";
        self.all(sql, [day], |row| row.try_into())
    }

    /// The game in which the player finished or left that daily.
    pub fn ended_daily(
        &self,
        player: PlayerId,
        variant: Variant,
        day: Day,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM daily_results WHERE player = ? AND variant = ? AND day = ?";
        self.one(sql, (player, variant, day), |row| row.get(0))
    }

    /// Stores a result, and brings the player's streak up to date.
    pub fn add_daily_result(&self, player: PlayerId, result: &DailyResult) -> Result<()> {
        let is_premature = result.day > Day::newest_open(result.ended_at);

        self.execute(
            "INSERT INTO daily_results (player, variant, day, game, zone, outcome, credible,
                    started_at, ended_at, premature)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                result.variant,
                result.day,
                result.game,
                result.zone,
                result.outcome,
                result.credible,
                StoredTime(result.started_at),
                StoredTime(result.ended_at),
                is_premature
            ],
        )?;

        if result.outcome.is_solved() {
            self.execute(
                "INSERT INTO monthly_points (month, variant, player, points, scored_at)
                    VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT DO UPDATE SET points = points + ?4, scored_at = max(scored_at, ?5)",
                (
                    result.day.month().start,
                    result.variant,
                    player,
                    points(result.outcome),
                    StoredTime(result.ended_at),
                ),
            )?;
        }

        // Results arrive out of order from servers in different zones, so the streak is counted
        // afresh.
        self.recount_daily_record(player, result.variant, &self.excused()?)
    }

    pub fn daily_record(&self, player: PlayerId, variant: Variant) -> Result<DailyRecord> {
        let sql = "SELECT * FROM daily_records WHERE player = ? AND variant = ?";
        let found = self.one(sql, (player, variant), read_record)?;

        Ok(found.unwrap_or_default())
    }

    /// The player's streak as it stands on `today`, whose daily they may not have played yet.
    pub fn daily_streak(&self, player: PlayerId, variant: Variant, today: Day) -> Result<u32> {
        let record = self.daily_record(player, variant)?;
        Ok(record.streak(today, &self.excused()?))
    }

    /// The streak that the player's unfinished daily of `day` can still keep alive on `today`.
    pub fn streak_at_stake(
        &self,
        player: PlayerId,
        variant: Variant,
        day: Day,
        today: Day,
    ) -> Result<u32> {
        // A day that was missed since has ended the streak already.
        if day < self.excused()?.last_required_before(today) {
            return Ok(0);
        }

        self.daily_streak(player, variant, day)
    }

    /// The player's streak as it stood on `ended_on`, when they ended the daily of `day`.
    pub fn daily_streak_after(
        &self,
        player: PlayerId,
        variant: Variant,
        day: Day,
        ended_on: Day,
    ) -> Result<u32> {
        let mut outcomes = self.daily_outcomes(player, variant)?;
        outcomes.retain(|&(played, _)| played <= day);

        let excused = self.excused()?;
        Ok(DailyRecord::count(outcomes, &excused).streak(ended_on, &excused))
    }

    /// Stores what the player's record should be, going by their results.
    pub fn recount_daily_record(
        &self,
        player: PlayerId,
        variant: Variant,
        excused: &Excused,
    ) -> Result<()> {
        let record = self.count_daily_record(player, variant, excused)?;

        // Every row is listed on the board of wins, so a player with none has no row.
        if record.wins == 0 {
            let sql = "DELETE FROM daily_records WHERE player = ? AND variant = ?";
            self.execute(sql, (player, variant))?;
            return Ok(());
        }

        self.execute(
            "REPLACE INTO daily_records (player, variant, wins, last_win, kept_until, run, best_run, won_at)
                SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ended_at
                FROM daily_results WHERE player = ?1 AND variant = ?2 AND day = ?4",
            (
                player,
                variant,
                record.wins,
                record.last_win,
                record.kept_until,
                record.run,
                record.best_run,
            ),
        )?;
        Ok(())
    }

    pub(super) fn count_daily_record(
        &self,
        player: PlayerId,
        variant: Variant,
        excused: &Excused,
    ) -> Result<DailyRecord> {
        let outcomes = self.daily_outcomes(player, variant)?;
        Ok(DailyRecord::count(outcomes, excused))
    }

    /// How each daily that counts for the player's streak ended, in order of day.
    fn daily_outcomes(&self, player: PlayerId, variant: Variant) -> Result<Vec<(Day, Outcome)>> {
        let sql = "SELECT day, outcome FROM daily_results
            WHERE player = ? AND variant = ? AND NOT premature ORDER BY day";
        self.all(sql, (player, variant), |row| row.try_into())
    }

    /// How each daily that the player has ended came out, from `first` on.
    pub fn daily_outcomes_since(
        &self,
        player: PlayerId,
        variant: Variant,
        first: Day,
    ) -> Result<BTreeMap<Day, Outcome>> {
        let sql =
            "SELECT day, outcome FROM daily_results WHERE player = ? AND variant = ? AND day >= ?";
        let outcomes = self.all(sql, (player, variant, first), |row| row.try_into())?;

        Ok(outcomes.into_iter().collect())
    }

    /// Whether the player's points for each month are those that their results earn.
    pub(super) fn has_right_points(&self, player: PlayerId, variant: Variant) -> Result<bool> {
        let mut earned = BTreeMap::new();
        for (day, outcome) in self.daily_outcomes_since(player, variant, Day(i32::MIN))? {
            if outcome.is_solved() {
                *earned.entry(day.month().start).or_default() += points(outcome);
            }
        }

        let sql = "SELECT month, points FROM monthly_points WHERE player = ? AND variant = ?";
        let stored = self.all(sql, (player, variant), |row| row.try_into())?;
        Ok(stored.into_iter().collect::<BTreeMap<Day, u32>>() == earned)
    }

    /// The players who have a result whose `premature` flag disagrees with the date.
    ///
    /// The flag should be set on just those results whose day is after `newest`.
    pub fn misdated_daily_records(&self, newest: Day) -> Result<Vec<(PlayerId, Variant)>> {
        let sql = "SELECT DISTINCT player, variant FROM daily_results WHERE premature != (day > ?)";
        self.all(sql, [newest], |row| row.try_into())
    }

    /// Counts a record again, from the results up to `newest`. The later ones wait for their date.
    pub fn redate_daily_record(
        &self,
        player: PlayerId,
        variant: Variant,
        newest: Day,
    ) -> Result<()> {
        self.execute(
            "UPDATE daily_results SET premature = (day > ?) WHERE player = ? AND variant = ?",
            (newest, player, variant),
        )?;

        self.recount_daily_record(player, variant, &self.excused()?)
    }

    /// The records that excusing `day` could change.
    pub fn daily_records_since(&self, day: Day) -> Result<Vec<(PlayerId, Variant)>> {
        let sql = "SELECT DISTINCT player, variant FROM daily_results WHERE day >= ?";
        self.all(sql, [day], |row| row.try_into())
    }

    pub fn excused(&self) -> Result<Excused> {
        let days = self.all("SELECT day FROM excused", [], |row| row.get(0))?;
        Ok(Excused(days.into_iter().collect()))
    }

    pub fn excuse(&self, day: Day) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO excused (day) VALUES (?)", [day])?;
        Ok(())
    }
}

pub(super) fn read_record(row: &Row) -> rusqlite::Result<DailyRecord> {
    Ok(DailyRecord {
        wins: row.get("wins")?,
        last_win: row.get("last_win")?,
        kept_until: row.get("kept_until")?,
        run: row.get("run")?,
        best_run: row.get("best_run")?,
    })
}
