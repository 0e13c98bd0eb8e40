//! The daily puzzles, their results and the streaks that follow from them.

use jiff::Timestamp;
use rusqlite::params;

use super::values::At;
use super::{Db, GameId, PlayerId, Result};
use crate::calendar::{Day, Zone};
use crate::game::Outcome;
use crate::puzzle::{Grid, Puzzle, Variant};
use crate::stats::{DailyRecord, Excused};

pub struct DailyResult<'z> {
    pub variant: Variant,
    pub day: Day,
    pub game: GameId,
    pub zone: &'z Zone,
    pub outcome: Outcome,
    /// Whether a person could have been that fast, from Start to finish.
    pub credible: bool,
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
}

impl Db<'_> {
    pub fn daily(&self, day: Day, variant: Variant) -> Result<Option<(Puzzle, Grid)>> {
        let sql = "SELECT puzzle, solution FROM dailies WHERE day = ? AND variant = ?";
        self.one(sql, (day, variant), |row| row.try_into())
    }

    /// The first puzzle stored for a day stands.
    pub fn add_daily(&self, day: Day, puzzle: &Puzzle, solution: &Grid) -> Result<()> {
        let values = (day, puzzle.variant(), puzzle, solution);
        self.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?)", values)
            .map(drop)
    }

    pub fn dailies_since(&self, day: Day) -> Result<Vec<(Day, Puzzle, Grid)>> {
        self.all(
            "SELECT day, puzzle, solution FROM dailies WHERE day >= ?",
            [day],
            |row| row.try_into(),
        )
    }

    /// The game in which the player finished or left that daily.
    pub fn daily_attempt(
        &self,
        player: PlayerId,
        variant: Variant,
        day: Day,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM daily_results WHERE player = ? AND variant = ? AND day = ?";
        self.one(sql, (player, variant, day), |row| row.get(0))
    }

    pub fn add_daily_result(&self, player: PlayerId, result: &DailyResult) -> Result<()> {
        let DailyResult {
            variant,
            day,
            game,
            zone,
            outcome,
            credible,
            started_at,
            ended_at,
        } = *result;
        self.execute(
            "INSERT INTO daily_results
                (player, variant, day, game, zone, outcome, credible, started_at, ended_at, premature)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                variant,
                day,
                game,
                zone,
                outcome,
                credible,
                At(started_at),
                At(ended_at), day > Day::newest_open(ended_at)],
        )?;
        // Results arrive out of order from servers in different zones, so the streak is counted afresh.
        self.recount_daily_record(player, variant, &self.excused()?)
    }

    pub fn daily_record(&self, player: PlayerId, variant: Variant) -> Result<DailyRecord> {
        let sql = "SELECT wins, last_win, run, best_run FROM daily_records WHERE player = ? AND variant = ?";
        let found = self.one(sql, (player, variant), |row| {
            let (wins, last_win, run, best_run) = row.try_into()?;
            Ok(DailyRecord {
                wins,
                last_win,
                run,
                best_run,
            })
        })?;
        Ok(found.unwrap_or_default())
    }

    /// What the player's record should be, going by their results.
    pub(super) fn count_daily_record(
        &self,
        player: PlayerId,
        variant: Variant,
        excused: &Excused,
    ) -> Result<DailyRecord> {
        Ok(DailyRecord::count(
            self.daily_outcomes(player, variant)?,
            excused,
        ))
    }

    /// The player's streak as it stood once they had played the daily of `day`.
    pub fn daily_streak_after(&self, player: PlayerId, variant: Variant, day: Day) -> Result<u32> {
        let mut outcomes = self.daily_outcomes(player, variant)?;
        outcomes.retain(|&(played, _)| played <= day);

        let excused = self.excused()?;
        Ok(DailyRecord::count(outcomes, &excused).streak(day, &excused))
    }

    /// Each daily that counts for the player's streak, in order, and whether they won it.
    fn daily_outcomes(&self, player: PlayerId, variant: Variant) -> Result<Vec<(Day, bool)>> {
        let sql = "SELECT day, outcome = 'won' FROM daily_results
            WHERE player = ? AND variant = ? AND NOT premature ORDER BY day";
        self.all(sql, (player, variant), |row| row.try_into())
    }

    /// The records that count a result from after `newest`, or that leave out one from before it.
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

    pub fn recount_daily_record(
        &self,
        player: PlayerId,
        variant: Variant,
        excused: &Excused,
    ) -> Result<()> {
        let DailyRecord {
            wins,
            last_win,
            run,
            best_run,
        } = self.count_daily_record(player, variant, excused)?;
        if wins == 0 {
            let sql = "DELETE FROM daily_records WHERE player = ? AND variant = ?";
            self.execute(sql, (player, variant))?;
            return Ok(());
        }
        let values = (player, variant, wins, last_win, run, best_run);
        self.execute(
            "REPLACE INTO daily_records VALUES (?, ?, ?, ?, ?, ?)",
            values,
        )
        .map(drop)
    }

    /// The records that excusing `day` could change.
    pub fn daily_records_since(&self, day: Day) -> Result<Vec<(PlayerId, Variant)>> {
        self.all(
            "SELECT DISTINCT player, variant FROM daily_results WHERE day >= ?",
            [day],
            |row| row.try_into(),
        )
    }

    pub fn excused(&self) -> Result<Excused> {
        Ok(Excused(
            self.all("SELECT day FROM excused", [], |row| row.get(0))?
                .into_iter()
                .collect(),
        ))
    }

    pub fn excuse(&self, day: Day) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO excused VALUES (?)", [day])
            .map(drop)
    }
}
