//! What the members of a server have on each of its leaderboards.
//!
//! Each query starts from the server's members, which `CROSS JOIN` makes SQLite do. It then costs
//! the same however many players other servers have.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::Timestamp;
use rusqlite::ToSql;

use super::members::MEMBERSHIP;
use super::values::At;
use super::{Db, PlayerId, Result, ServerId};
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::stats::points;

/// The condition for being on a board. Its parameters are those of a [`Field`].
const IN_FIELD: &str = "server = ?1 AND seen_at > ?2 AND variant = ?3
    AND player NOT IN (SELECT player FROM excluded_players WHERE server = ?1)";

/// Those who can be on a board: a server's present members, at one variant, unless excluded.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub server: ServerId,
    pub variant: Variant,
    pub now: Timestamp,
}

/// What one player has on one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub figure: u32,
    pub reached_at: Timestamp,
}

impl Db<'_> {
    /// The daily streaks, as they stand on `today`.
    pub fn daily_streaks(&self, field: Field, today: Day) -> Result<Vec<Score>> {
        let last_required = self.excused()?.last_required_before(today);
        let sql = format!(
            "SELECT player, run, won_at FROM members CROSS JOIN daily_records USING (player)
                WHERE {IN_FIELD} AND kept_until >= ?4 AND run > 0"
        );

        self.scores(&sql, field, &[&last_required])
    }

    pub fn daily_wins(&self, field: Field) -> Result<Vec<Score>> {
        let sql = format!(
            "SELECT player, wins, won_at FROM members CROSS JOIN daily_records USING (player)
                WHERE {IN_FIELD}"
        );

        self.scores(&sql, field, &[])
    }

    /// The winning times at one daily, in seconds.
    pub fn daily_times(&self, field: Field, day: Day) -> Result<Vec<Score>> {
        let sql = format!(
            "SELECT player, (ended_at - started_at) / 1000, ended_at
                FROM members CROSS JOIN daily_results INDEXED BY daily_times USING (player)
                WHERE {IN_FIELD} AND day = ?4 AND outcome = 'won' AND credible
                AND player NOT IN (SELECT player FROM voids WHERE server = ?1 AND day = ?4)"
        );

        self.scores(&sql, field, &[&day])
    }

    /// The points of the month that `day` is in.
    pub fn points_of_month(&self, field: Field, day: Day) -> Result<Vec<Score>> {
        let Range { start, end } = day.month();

        // The stored totals know nothing of one server's voids, so those few are added up afresh.
        let has_void = "player IN
            (SELECT player FROM voids WHERE server = ?1 AND day >= ?4 AND day < ?5)";
        let sql = format!(
            "SELECT player, points, scored_at FROM members CROSS JOIN monthly_points USING (player)
                WHERE {IN_FIELD} AND month = ?4 AND NOT {has_void}"
        );

        let mut scores = self.scores(&sql, field, &[&start, &end])?;
        scores.extend(self.add_up_points(field, start..end, has_void)?);
        Ok(scores)
    }

    /// The points of a few days. It reads every result of those, so a month has its own totals.
    pub fn points_of_days(&self, field: Field, days: Range<Day>) -> Result<Vec<Score>> {
        self.add_up_points(field, days, "true")
    }

    /// `whose` is a further condition on the players.
    fn add_up_points(&self, field: Field, days: Range<Day>, whose: &str) -> Result<Vec<Score>> {
        let sql = format!(
            "SELECT player, outcome, ended_at FROM members CROSS JOIN daily_results USING (player)
                WHERE {IN_FIELD} AND {whose} AND day >= ?4 AND day < ?5
                AND outcome IN ('won', 'assisted')
                AND (player, day) NOT IN (SELECT player, day FROM voids WHERE server = ?1)"
        );
        let values = (
            field.server,
            field.seen_since(),
            field.variant,
            days.start,
            days.end,
        );

        let mut totals = BTreeMap::new();
        for (player, outcome, At(reached_at)) in self.all(&sql, values, |row| row.try_into())? {
            let total = totals.entry(player).or_insert(Score {
                player,
                figure: 0,
                reached_at,
            });

            total.figure += points(outcome);
            total.reached_at = total.reached_at.max(reached_at);
        }

        Ok(totals.into_values().collect())
    }

    fn scores(&self, sql: &str, field: Field, more: &[&dyn ToSql]) -> Result<Vec<Score>> {
        let seen_since = field.seen_since();
        let values = [
            &[&field.server as &dyn ToSql, &seen_since, &field.variant],
            more,
        ]
        .concat();

        self.all(sql, values.as_slice(), |row| {
            let (player, figure, At(reached_at)) = row.try_into()?;
            Ok(Score {
                player,
                figure,
                reached_at,
            })
        })
    }
}

impl Field {
    fn seen_since(&self) -> At {
        At(self.now - MEMBERSHIP)
    }
}
