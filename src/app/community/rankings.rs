//! A server's leaderboards.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::app::turn::Turn;
use crate::app::{App, Request, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::{PlayerId, ServerId};
use crate::puzzle::Variant;
use crate::stats::places;
use crate::store::{self, Db, Finisher, Score};
use crate::view::{Figure, Leaderboard, LeaderboardPage, Ranking, Standing, Visibility};

const ROWS_ON_A_PAGE: usize = 10;

impl App {
    /// A page past the last one shows the last.
    pub fn leaderboard(&self, request: &Request, wanted: LeaderboardPage) -> Result<Leaderboard> {
        let server = request.require_server()?;

        Turn::run(self, request, |turn| {
            let today = turn.today()?;

            turn.read(|db| {
                let usual = turn.player.last_variant.daily();
                let last_daily = db.last_daily(request.player)?.unwrap_or(usual);
                let variant = wanted.ranking.variant_shown(wanted.variant, last_daily);
                let table = Scoreboard::read(db, server, wanted.ranking, variant, today)?;

                let page_count = table.len().div_ceil(ROWS_ON_A_PAGE).max(1);
                let index = wanted.index.min(page_count - 1);
                let first = index * ROWS_ON_A_PAGE;

                let own = table
                    .rows
                    .iter()
                    .position(|row| row.player == request.player);
                let own_below = own.filter(|&row| row >= first + ROWS_ON_A_PAGE);

                // Why the caller is on no board is for them alone to read.
                let is_excluded = !db.rulings(server)?.counts(request.player, None);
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
                    variant,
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
    rows: Vec<ScoreRow>,
}

struct ScoreRow {
    player: PlayerId,
    place: Option<usize>,
    figure: Figure,
}

impl Scoreboard {
    /// With no variant, it is of all the dailies.
    pub fn read(
        db: &Db,
        server: ServerId,
        ranking: Ranking,
        variant: Option<Variant>,
        today: Day,
    ) -> store::Result<Self> {
        let variants = variant.map_or(Variant::DAILIES.into(), |only| vec![only]);
        let highest_first = |figure, scores| Self::of_scores(server, figure, scores);

        Ok(match ranking {
            Ranking::Streak => highest_first(Figure::Days, db.daily_streaks(server, today)?),
            Ranking::Wins => highest_first(Figure::Wins, db.daily_wins(server, &variants)?),
            Ranking::Month => highest_first(
                Figure::Points,
                db.points_of_month(server, &variants, today)?,
            ),
            Ranking::Today => Self::of_daily(db, server, variants[0], today)?,
            Ranking::Yesterday => Self::of_daily(db, server, variants[0], today.previous())?,
        })
    }

    /// Those who share a place are listed by who got there first.
    pub fn of_scores(server: ServerId, figure: fn(u32) -> Figure, mut scores: Vec<Score>) -> Self {
        scores.sort_unstable_by_key(|it| (Reverse(it.figure), it.reached_at, it.player));

        let row = |(place, score): (usize, &Score)| ScoreRow {
            player: score.player,
            place: Some(place),
            figure: figure(score.figure),
        };
        let places = places(scores.iter().map(|score| score.figure));

        Self {
            server,
            rows: places.zip(&scores).map(row).collect(),
        }
    }

    /// Everyone who has finished one daily. Those with no time come last, and have no place.
    pub fn of_daily(db: &Db, server: ServerId, variant: Variant, day: Day) -> store::Result<Self> {
        let finishers = db.finishers(server, variant, day)?;

        let row = |(place, finisher): (usize, &Finisher)| ScoreRow {
            player: finisher.player,
            place: finisher.time.and(Some(place)),
            figure: match finisher.time {
                Some(time) => Figure::Time(time),
                None if finisher.outcome == Outcome::Assisted => Figure::Assisted,
                None => Figure::Untimed,
            },
        };
        let places = places(finishers.iter().map(|finisher| finisher.time));

        Ok(Self {
            server,
            rows: places.zip(&finishers).map(row).collect(),
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.rows.iter().map(|row| row.player)
    }

    pub fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.rows.iter().find(|row| row.player == player)?.place
    }

    /// Up to `count` rows, from the one with the index `first`.
    pub fn standings(&self, db: &Db, first: usize, count: usize) -> store::Result<Vec<Standing>> {
        let standing = |row: &ScoreRow| {
            Ok(Standing {
                place: row.place,
                name: db.member_name(self.server, row.player)?.unwrap_or_default(),
                figure: row.figure,
            })
        };

        self.rows
            .iter()
            .skip(first)
            .take(count)
            .map(standing)
            .try_collect()
    }
}
