//! A server's leaderboards.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::Timestamp;

use crate::app::turn::Turn;
use crate::app::{App, Request, Result};
use crate::calendar::Day;
use crate::model::{PlayerId, ServerId};
use crate::stats::places;
use crate::store::{self, Competition, Db, Score};
use crate::view::{Figure, Leaderboard, LeaderboardPage, Placing, Ranking, Standing, Visibility};

const ROWS_ON_A_PAGE: usize = 10;

impl App {
    /// A page past the last one shows the last.
    pub fn leaderboard(&self, request: &Request, wanted: LeaderboardPage) -> Result<Leaderboard> {
        let competition = Competition {
            server: request.require_server()?,
            variant: wanted.variant,
        };

        Turn::run(self, request, |turn| {
            let today = turn.today()?;

            turn.read(|db| {
                let table = Scoreboard::read(db, competition, wanted.ranking, today)?;
                let page_count = table.rows.len().div_ceil(ROWS_ON_A_PAGE).max(1);
                let index = wanted.index.min(page_count - 1);

                let first = index * ROWS_ON_A_PAGE;
                let own = table
                    .rows
                    .iter()
                    .position(|(_, score)| score.player == request.player);
                let own_below = own.filter(|&row| row >= first + ROWS_ON_A_PAGE);

                // Why the caller is on no board is for them alone to read.
                let is_excluded = !db.rulings(competition.server)?.counts(request.player, None);
                let visibility = if is_excluded {
                    Visibility::Private
                } else {
                    wanted.visibility
                };

                Ok(Leaderboard {
                    page: LeaderboardPage {
                        index,
                        visibility,
                        ..wanted
                    },
                    is_excluded,
                    page_count,
                    today,
                    rows: table.standings(db, first, ROWS_ON_A_PAGE)?,
                    own: match own_below {
                        Some(row) => table.standings(db, row, 1)?.pop(),
                        None => None,
                    },
                })
            })
        })
    }
}

/// Everyone on one leaderboard, best first. Names are looked up only for the rows that are shown.
pub struct Scoreboard {
    server: ServerId,
    figure: fn(u32) -> Figure,
    /// Each score with its place.
    rows: Vec<(usize, Score)>,
}

impl Scoreboard {
    pub fn read(
        db: &Db,
        competition: Competition,
        ranking: Ranking,
        today: Day,
    ) -> store::Result<Self> {
        let seconds = |count: u32| Figure::Time(Duration::from_secs(count.into()));

        Ok(match ranking {
            Ranking::Streak => Self::of(
                competition,
                Figure::Days,
                db.daily_streaks(competition, today)?,
            ),
            Ranking::Today => Self::of(competition, seconds, db.daily_times(competition, today)?),
            Ranking::Yesterday => Self::of(
                competition,
                seconds,
                db.daily_times(competition, today.previous())?,
            ),
            Ranking::Wins => Self::of(competition, Figure::Wins, db.daily_wins(competition)?),
            Ranking::Month => Self::of(
                competition,
                Figure::Points,
                db.points_of_month(competition, today)?,
            ),
        })
    }

    /// Those who share a place are listed by who got there first.
    pub fn of(competition: Competition, figure: fn(u32) -> Figure, mut scores: Vec<Score>) -> Self {
        if matches!(figure(0), Figure::Time(_)) {
            scores.sort_unstable_by_key(|it| (it.figure, it.reached_at, it.player));
        } else {
            scores.sort_unstable_by_key(|it| (Reverse(it.figure), it.reached_at, it.player));
        }
        let places = places(scores.iter().map(|score| score.figure));

        Self {
            server: competition.server,
            figure,
            rows: places.zip(scores.iter().copied()).collect(),
        }
    }

    /// Up to `count` rows, from the one with the index `first`.
    pub fn standings(&self, db: &Db, first: usize, count: usize) -> store::Result<Vec<Standing>> {
        let standing = |&(place, score): &(usize, Score)| {
            Ok(Standing {
                place,
                name: db
                    .member_name(self.server, score.player)?
                    .unwrap_or_default(),
                figure: (self.figure)(score.figure),
            })
        };

        self.rows
            .iter()
            .skip(first)
            .take(count)
            .map(standing)
            .collect()
    }
}

/// How a player stands among a server's times for one daily, if it has any.
pub fn placing(
    db: &Db,
    competition: Competition,
    day: Day,
    player: PlayerId,
    now: Timestamp,
) -> store::Result<Option<Placing>> {
    let Scoreboard { rows, .. } = Scoreboard::read(db, competition, Ranking::Today, day)?;
    if rows.is_empty() {
        return Ok(None);
    }

    // With an odd count, these are the same row.
    let [low, high] =
        [(rows.len() - 1) / 2, rows.len() / 2].map(|row| u64::from(rows[row].1.figure));
    let own = rows.iter().find(|(_, score)| score.player == player);

    Ok(Some(Placing {
        place: own.map(|&(place, _)| place),
        count: rows.len(),
        median: Duration::from_secs(low.midpoint(high)),
        is_today: day == db.server(competition.server)?.zone.day(now),
    }))
}
