//! What the members of a server have on each of its leaderboards.
//!
//! Each query starts from the server's members, which `CROSS JOIN` makes SQLite do. It then costs
//! the same however many players other servers have.
//!
//! The stored totals know nothing of one server's rulings. So for the few players who have one,
//! the totals are counted afresh from the finishes that count.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::Timestamp;
use rusqlite::Row;

use super::dailies::read_record;
use super::values::{StoredTime, at};
use super::{Db, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::{PlayerId, Rulings, ServerId};
use crate::puzzle::Variant;
use crate::stats::{DailyRecord, points};

/// Those who can be on a board: a server's members, at one variant.
#[derive(Clone, Copy, Debug)]
pub struct Competition {
    pub server: ServerId,
    pub variant: Variant,
}

/// What one player has on one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub figure: u32,
    pub reached_at: Timestamp,
}

/// How one player's daily ended.
struct Ending {
    player: PlayerId,
    day: Day,
    outcome: Outcome,
    at: Timestamp,
}

impl Db<'_> {
    /// The daily streaks, as they stand on `today`.
    pub fn daily_streaks(&self, competition: Competition, today: Day) -> Result<Vec<Score>> {
        let excused = self.excused()?;

        self.scores_of_records(competition, |record| record.streak(today, &excused))
    }

    pub fn daily_wins(&self, competition: Competition) -> Result<Vec<Score>> {
        self.scores_of_records(competition, |record| record.wins)
    }

    /// The winning times at one daily, in seconds.
    pub fn daily_times(&self, competition: Competition, day: Day) -> Result<Vec<Score>> {
        let rulings = self.rulings(competition.server)?;
        let sql = "SELECT player, (ended_at - started_at) / 1000, ended_at
            FROM members CROSS JOIN daily_results INDEXED BY daily_times USING (player)
            WHERE server = ? AND variant = ? AND day = ? AND outcome = 'won' AND credible";

        let mut scores = self.all(
            sql,
            (competition.server, competition.variant, day),
            read_score,
        )?;
        scores.retain(|score| rulings.counts(score.player, Some(day)));

        Ok(scores)
    }

    /// The points of the month that `day` is in.
    pub fn points_of_month(&self, competition: Competition, day: Day) -> Result<Vec<Score>> {
        let rulings = self.rulings(competition.server)?;
        let month = day.month();
        let sql = "SELECT player, points, scored_at
            FROM members CROSS JOIN monthly_points USING (player)
            WHERE server = ? AND variant = ? AND month = ?";

        let mut scores = Vec::new();
        for stored in self.all(
            sql,
            (competition.server, competition.variant, month.start),
            read_score,
        )? {
            if rulings.counts_all_of(stored.player) {
                scores.push(stored);
            } else {
                let mut endings =
                    self.endings_that_count(&rulings, stored.player, competition.variant)?;
                endings.retain(|ending| month.contains(&ending.day));
                scores.extend(add_up_points(endings));
            }
        }

        Ok(scores)
    }

    /// The points of a few days. It reads every result of those, so a month has its own totals.
    pub fn points_of_days(&self, competition: Competition, days: Range<Day>) -> Result<Vec<Score>> {
        let rulings = self.rulings(competition.server)?;
        let sql = "SELECT player, day, outcome, ended_at
            FROM members CROSS JOIN daily_results USING (player)
            WHERE server = ? AND variant = ? AND day >= ? AND day < ?";

        let values = (
            competition.server,
            competition.variant,
            days.start,
            days.end,
        );
        let mut endings = self.all(sql, values, read_ending)?;
        endings.retain(|ending| rulings.counts(ending.player, Some(ending.day)));

        Ok(add_up_points(endings))
    }

    /// The player's streak in one server as it stood on `ended_on`, when they ended the daily of `day`.
    pub fn streak_in_server_after(
        &self,
        competition: Competition,
        player: PlayerId,
        day: Day,
        ended_on: Day,
    ) -> Result<u32> {
        let rulings = self.rulings(competition.server)?;
        let excused = self.excused()?;

        let endings = self.endings_that_count(&rulings, player, competition.variant)?;
        let so_far = endings.iter().filter(|ending| ending.day <= day);
        let record = DailyRecord::count(so_far.map(|it| (it.day, it.outcome)), &excused);

        Ok(record.streak(ended_on, &excused))
    }

    /// A score for each member whose record has a figure above 0.
    fn scores_of_records(
        &self,
        competition: Competition,
        figure: impl Fn(&DailyRecord) -> u32,
    ) -> Result<Vec<Score>> {
        let rulings = self.rulings(competition.server)?;
        let sql = "SELECT player, wins, last_win, kept_until, run, best_run, won_at
            FROM members CROSS JOIN daily_records USING (player) WHERE server = ? AND variant = ?";
        let stored = self.all(sql, (competition.server, competition.variant), |row| {
            Ok((row.get("player")?, read_record(row)?, at(row, "won_at")?))
        })?;

        let mut scores = Vec::new();
        for (player, record, won_at) in stored {
            let (record, reached_at) = if rulings.counts_all_of(player) {
                (record, won_at)
            } else {
                self.record_that_counts(&rulings, player, competition.variant)?
            };

            scores.push(Score {
                player,
                figure: figure(&record),
                reached_at,
            });
        }

        scores.retain(|score| score.figure > 0);
        Ok(scores)
    }

    /// The player's record by the finishes that count, and when its last win came.
    fn record_that_counts(
        &self,
        rulings: &Rulings,
        player: PlayerId,
        variant: Variant,
    ) -> Result<(DailyRecord, Timestamp)> {
        let endings = self.endings_that_count(rulings, player, variant)?;

        let outcomes = endings.iter().map(|ending| (ending.day, ending.outcome));
        let record = DailyRecord::count(outcomes, &self.excused()?);
        let last_win = endings
            .iter()
            .rfind(|ending| ending.outcome == Outcome::Won);

        Ok((record, last_win.map(|win| win.at).unwrap_or_default()))
    }

    /// The player's dailies that count in the server, in order of day.
    fn endings_that_count(
        &self,
        rulings: &Rulings,
        player: PlayerId,
        variant: Variant,
    ) -> Result<Vec<Ending>> {
        let sql = "SELECT player, day, outcome, ended_at FROM daily_results
            WHERE player = ? AND variant = ? AND NOT premature ORDER BY day";

        let mut endings = self.all(sql, (player, variant), read_ending)?;

        // A void strikes a finish. It does not forgive a daily that was given up on the same day.
        endings.retain(|it| !it.outcome.is_solved() || rulings.counts(player, Some(it.day)));
        Ok(endings)
    }
}

fn add_up_points(endings: Vec<Ending>) -> Vec<Score> {
    let mut totals = BTreeMap::new();

    for ending in endings.iter().filter(|ending| ending.outcome.is_solved()) {
        let total = totals.entry(ending.player).or_insert(Score {
            player: ending.player,
            figure: 0,
            reached_at: ending.at,
        });

        total.figure += points(ending.outcome);
        total.reached_at = total.reached_at.max(ending.at);
    }

    totals.into_values().collect()
}

fn read_score(row: &Row) -> rusqlite::Result<Score> {
    let (player, figure, StoredTime(reached_at)) = row.try_into()?;

    Ok(Score {
        player,
        figure,
        reached_at,
    })
}

fn read_ending(row: &Row) -> rusqlite::Result<Ending> {
    let (player, day, outcome, StoredTime(at)) = row.try_into()?;

    Ok(Ending {
        player,
        day,
        outcome,
        at,
    })
}
