//! A server's leaderboards.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::Timestamp;

use super::{App, PlayerId, Request, Result, ServerId};
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::stats::places;
use crate::store::{self, Db, Score};

const TOP: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Streak,
    Today,
    Wins,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub variant: Variant,
    pub day: Day,
    pub top: Vec<Standing>,
    /// The caller, if they are ranked below the top.
    pub own: Option<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: usize,
    pub name: String,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Days(u32),
    Time(Duration),
    Wins(u32),
}

/// Everyone on one board, best first.
pub struct Table {
    server: ServerId,
    ranking: Ranking,
    scores: Vec<Score>,
}

impl App {
    pub fn leaderboard(
        &self,
        request: &Request,
        ranking: Ranking,
        variant: Variant,
    ) -> Result<Leaderboard> {
        let server = request.server()?;
        self.turn(request, |turn| {
            let day = turn.today()?;
            turn.read(|db| {
                let table = Table::read(db, server, ranking, variant, day, request.now)?;
                let own = table
                    .standings(db, |index, player| index >= TOP && player == request.player)?
                    .pop();
                Ok(Leaderboard {
                    ranking,
                    variant,
                    day,
                    top: table.top(db, TOP)?,
                    own,
                })
            })
        })
    }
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
            Ranking::Streak => db.streaks(
                server,
                variant,
                db.excused()?.last_required_before(day),
                now,
            )?,
            Ranking::Today => db.daily_times(server, variant, day, now)?,
            Ranking::Wins => db.daily_wins(server, variant, now)?,
        };
        match ranking {
            Ranking::Today => scores.sort_unstable_by_key(|score| (score.figure, score.player)),
            _ => scores.sort_unstable_by_key(|score| (Reverse(score.figure), score.player)),
        }
        Ok(Self {
            server,
            ranking,
            scores,
        })
    }

    pub fn top(&self, db: &Db, count: usize) -> store::Result<Vec<Standing>> {
        self.standings(db, |index, _| index < count)
    }

    fn standings(
        &self,
        db: &Db,
        is_wanted: impl Fn(usize, PlayerId) -> bool,
    ) -> store::Result<Vec<Standing>> {
        let placed = self
            .scores
            .iter()
            .zip(places(self.scores.iter().map(|score| score.figure)));
        let wanted = placed
            .enumerate()
            .filter(|(index, (score, _))| is_wanted(*index, score.player));
        wanted
            .map(|(_, (score, place))| {
                let figure = match self.ranking {
                    Ranking::Streak => Figure::Days(score.figure),
                    Ranking::Today => Figure::Time(Duration::from_secs(score.figure.into())),
                    Ranking::Wins => Figure::Wins(score.figure),
                };
                Ok(Standing {
                    place,
                    name: db
                        .member_name(self.server, score.player)?
                        .unwrap_or_default(),
                    figure,
                })
            })
            .collect()
    }
}
