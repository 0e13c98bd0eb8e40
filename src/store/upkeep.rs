//! Clearing out what need not be kept, and checking what is.

use jiff::{SignedDuration, Timestamp};

use super::servers::MEMBERSHIP;
use super::values::{At, at};
use super::{Db, PlayerId, Result, StoreError};
use crate::calendar::Day;
use crate::puzzle::Variant;

/// Discord repeats an interaction within seconds, and its token is dead after fifteen minutes.
const INTERACTIONS_KEPT: SignedDuration = SignedDuration::from_mins(30);
/// How long the buttons of a finish card or a lobby go on working.
const ENDED_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Db<'_> {
    /// Deletes a bounded number of old rows, so that no move waits long. Says whether there were any.
    pub fn sweep(&self, now: Timestamp) -> Result<bool> {
        let old_rows = [
            ("interactions", "id", "at < ?", now - INTERACTIONS_KEPT),
            (
                "games",
                "id",
                "slot IS NULL AND touched_at < ?",
                now - ENDED_KEPT,
            ),
            ("races", "id", "deadline < ?", now - ENDED_KEPT),
            ("members", "server, player", "seen_at < ?", now - MEMBERSHIP),
        ];
        let mut swept = false;
        for (table, key, is_old, moment) in old_rows {
            let batch = format!("SELECT {key} FROM {table} WHERE {is_old} LIMIT 500");
            swept |= self.execute(
                &format!("DELETE FROM {table} WHERE ({key}) IN ({batch})"),
                [At(moment)],
            )?;
        }
        let oldest_open = Day::oldest_open(now);
        self.execute("DELETE FROM spent_attempts WHERE day < ?", [oldest_open])?;
        // A post shows yesterday's times too.
        self.execute("DELETE FROM voids WHERE day < ?", [oldest_open.previous()])?;
        Ok(swept)
    }

    /// A real write, which shows whether the database takes one.
    pub fn mark_alive(&self, now: Timestamp) -> Result<()> {
        self.execute("UPDATE host SET alive_at = ?", [At(now)])
            .map(drop)
    }

    pub fn last_alive(&self) -> Result<Timestamp> {
        Ok(self
            .one("SELECT alive_at FROM host", [], |row| at(row, "alive_at"))?
            .unwrap_or_default())
    }

    /// Whatever is wrong with the file, with a game, or with a figure that follows from results.
    pub fn faults(&self) -> Result<Vec<String>> {
        let mut faults: Vec<String> = self.all("PRAGMA integrity_check", [], |row| row.get(0))?;
        faults.retain(|line| line != "ok");
        if !faults.is_empty() {
            return Ok(faults);
        }
        for id in self.all("SELECT id FROM games", [], |row| row.get(0))? {
            match self.game(id) {
                Err(damage @ StoreError::DamagedGame(_)) => faults.push(damage.to_string()),
                other => drop(other?),
            }
        }
        let everyone = "SELECT player FROM results UNION SELECT player FROM summaries
            UNION SELECT player FROM daily_results UNION SELECT player FROM daily_records";
        for player in self.all(everyone, [], |row| row.get(0))? {
            faults.extend(self.miscounts(player)?);
        }
        Ok(faults)
    }

    fn miscounts(&self, player: PlayerId) -> Result<Vec<String>> {
        let (summaries, excused) = (self.count_summaries(player)?, self.excused()?);
        let mut wrong = Vec::new();
        for variant in Variant::ALL {
            for level in variant.levels() {
                let counted = summaries
                    .get(&(variant, level))
                    .copied()
                    .unwrap_or_default();
                if self.summary(player, variant, level)? != counted {
                    wrong.push(format!(
                        "player {player}'s {level} {variant} stats differ from their results"
                    ));
                }
            }
            if self.daily_record(player, variant)?
                != self.count_daily_record(player, variant, &excused)?
            {
                wrong.push(format!(
                    "player {player}'s {variant} daily streak differs from their results"
                ));
            }
        }
        Ok(wrong)
    }
}
