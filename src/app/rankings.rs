//! A server's leaderboards.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;

use super::turn::Turn;
use super::{App, Request, Result};
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::stats::places;
use crate::store::{self, Db, PlayerId, Score, ServerId};
use crate::view::{Figure, Leaderboard, Ranking, Standing};

const ROWS_SHOWN: usize = 10;

impl App {
    pub fn leaderboard(
        &self,
        request: &Request,
        ranking: Ranking,
        variant: Variant,
    ) -> Result<Leaderboard> {
        let server = request.require_server()?;

        Turn::run(self, request, |turn| {
            let day = turn.today()?;

            turn.read(|db| {
                let table = Table::read(db, server, ranking, variant, day, request.now)?;

                Ok(Leaderboard {
                    ranking,
                    variant,
                    day,
                    top: table.top(db, ROWS_SHOWN)?,
                    own: table.find_below(db, ROWS_SHOWN, request.player)?,
                })
            })
        })
    }
}

/// Everyone on one leaderboard, best first. Names are looked up only for the rows that are shown.
pub struct Table {
    server: ServerId,
    ranking: Ranking,
    /// Each score with its place.
    rows: Vec<(usize, Score)>,
}

impl Table {
    pub fn read(
        db: &Db,
        server: ServerId,
        ranking: Ranking,
        variant: Variant,
        day: Day,
        now: Timestamp,
    ) -> store::Result<Self> {
        let mut scores = match ranking {
            Ranking::Streak => db.daily_streaks(server, variant, day, now)?,
            Ranking::Today => db.daily_times(server, variant, day, now)?,
            Ranking::Wins => db.daily_wins(server, variant, now)?,
        };

        // Ties go by id, which keeps their order the same from one look to the next.
        match ranking {
            Ranking::Today => scores.sort_unstable_by_key(|score| (score.figure, score.player)),
            Ranking::Streak | Ranking::Wins => {
                scores.sort_unstable_by_key(|score| (Reverse(score.figure), score.player))
            }
        }

        let places = places(scores.iter().map(|score| score.figure));
        let rows = places.zip(scores.iter().copied()).collect_vec();

        Ok(Self {
            server,
            ranking,
            rows,
        })
    }

    pub fn top(&self, db: &Db, count: usize) -> store::Result<Vec<Standing>> {
        let rows = self.rows.iter().take(count);
        rows.map(|&(place, score)| self.standing(db, place, score))
            .collect()
    }

    /// The player's row, if it comes after the first `count`.
    fn find_below(
        &self,
        db: &Db,
        count: usize,
        player: PlayerId,
    ) -> store::Result<Option<Standing>> {
        let row = self
            .rows
            .iter()
            .skip(count)
            .find(|(_, score)| score.player == player);
        row.map(|&(place, score)| self.standing(db, place, score))
            .transpose()
    }

    fn standing(&self, db: &Db, place: usize, score: Score) -> store::Result<Standing> {
        let name = db
            .member_name(self.server, score.player)?
            .unwrap_or_default();
        let figure = match self.ranking {
            Ranking::Streak => Figure::Days(score.figure),
            Ranking::Today => Figure::Time(Duration::from_secs(score.figure.into())),
            Ranking::Wins => Figure::Wins(score.figure),
        };

        Ok(Standing {
            place,
            name,
            figure,
        })
    }
}
