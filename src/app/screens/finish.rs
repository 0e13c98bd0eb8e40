//! The finish card of a game that is over.
//!
//! The result itself was recorded when the game ended; see `play/results.rs`.

use std::time::Duration;

use itertools::Itertools;

use crate::app::Result;
use crate::app::community::rankings::Scoreboard;
use crate::app::community::streaks;
use crate::app::modes::{contests, coop_standing};
use crate::app::turn::Turn;
use crate::game::Outcome;
use crate::model::{Origin, PlayerId, Race, Ruling, SavedGame};
use crate::puzzle::Variant;
use crate::stats::is_credible;
use crate::store::{self, Db};
use crate::view::{
    BoardKey, Finish, GridView, Placing, ReminderOffer, Sequel, Standing, Streak, Title, Visibility,
};

pub fn finish(turn: &Turn, saved: &SavedGame, outcome: Outcome) -> Result<Finish> {
    turn.read(|db| {
        let board = saved.board();
        let shows_solution = contests::shows_solution(db, saved, turn.request.now)?;
        let grid = if shows_solution {
            GridView::plain(board.puzzle(), board.solution())
        } else {
            GridView::of(board)
        };

        let race = match saved.origin {
            Origin::Race(id) => db.race(id)?,
            _ => None,
        };
        let time = public_time(saved, race.as_ref());
        let is_past_deadline = race.is_some_and(|race| saved.touched_at >= race.deadline);

        let summary = db.summary(turn.player.id, saved.variant(), saved.level)?;
        let is_counted_win = saved.origin.counts_in_stats() && outcome == Outcome::Won;

        let (placing, leaders) = standing(db, turn, saved)?;

        Ok(Finish {
            key: BoardKey::of(saved),
            title: Title::of(saved),
            slot: saved.slot(),
            visibility: Visibility::public_if(saved.public),
            theme: turn.theme(),
            outcome,
            grid,
            shows_solution,
            has_review: (outcome.is_solved() || shows_solution) && saved.hardest.is_some(),
            time,
            is_too_fast: time.is_some_and(|time| !is_credible(time, saved.blanks())),
            is_out_of_time: outcome == Outcome::Abandoned && is_past_deadline,
            is_best_time: is_counted_win && summary.is_new_best(board.play_time()),
            streak: streak_after(db, turn.player.id, saved)?,
            hardest: saved.hardest,
            placing,
            leaders,
            ruling: ruling(db, turn, saved)?,
            contributions: coop_standing::contributions(saved, turn.clock),
            sequel: sequel(db, turn, saved)?,
            is_new_to_dailies: db.first_daily(turn.player.id)?.is_none(),
            has_channel: turn.request.server.and(turn.request.channel).is_some(),
        })
    })
}

fn ruling(db: &Db, turn: &Turn, saved: &SavedGame) -> store::Result<Ruling> {
    let Some(server) = turn.request.server else {
        return Ok(Ruling::Counts);
    };

    let day = match saved.origin {
        Origin::Daily(day, _) => Some(day),
        _ => None,
    };

    Ok(db.rulings(server)?.on(turn.player.id, day))
}

/// Where a daily's player stands in the server, and who leads there.
fn standing(
    db: &Db,
    turn: &Turn,
    saved: &SavedGame,
) -> store::Result<(Option<Placing>, Vec<Standing>)> {
    const LEADERS_SHOWN: usize = 5;

    let (Some(server), &Origin::Daily(day, _)) = (turn.request.server, &saved.origin) else {
        return Ok((None, Vec::new()));
    };

    let finishers = Scoreboard::of_daily(db, server, saved.variant(), day)?;
    let placing = Placing {
        place: finishers.place_of(turn.player.id),
        count: finishers.len(),
        is_today: day == db.server(server)?.zone.day(turn.request.now),
    };

    let is_among_them = finishers.players().contains(&turn.player.id);

    Ok((
        is_among_them.then_some(placing),
        finishers.standings(db, 0, LEADERS_SHOWN)?,
    ))
}

fn sequel(db: &Db, turn: &Turn, saved: &SavedGame) -> store::Result<Option<Sequel>> {
    let Origin::Daily(_, own_zone) = &saved.origin else {
        return Ok(None);
    };

    let player = turn.player.id;
    let zone = match turn.request.server {
        Some(server) => db.server(server)?.zone,
        None => own_zone.clone(),
    };
    let today = zone.day(turn.request.now);

    let mut others = Vec::new();
    for variant in Variant::DAILIES {
        if db.ended_daily(player, variant, today)?.is_none() {
            others.push(variant);
        }
    }

    let reminder = match db.reminder(player)?.and_then(|it| it.due_at) {
        Some(_) => ReminderOffer::Needless,
        None => ReminderOffer::Open,
    };

    Ok(Some(Sequel {
        today,
        others,
        next_at: zone.moment(today.next(), 0),
        reminder,
    }))
}

/// The time that others see: for a contest, that from its start, and otherwise the game's own.
fn public_time(saved: &SavedGame, race: Option<&Race>) -> Option<Duration> {
    match (&saved.origin, race) {
        (Origin::Daily(..), _) => saved.time_since(saved.opened_at),
        (_, Some(race)) => {
            let end = race.racer(saved.player?)?.end?;
            let time = saved.time_since(race.start.as_ref()?.at);
            time.filter(|_| end.is_timed)
        }
        _ => Some(saved.board().play_time()),
    }
}

/// The streak as it stood when the game ended, however much has been played since.
fn streak_after(db: &Db, player: PlayerId, saved: &SavedGame) -> store::Result<Option<Streak>> {
    let variant = saved.variant();

    Ok(match saved.origin {
        Origin::Daily(..) => {
            streaks::after_daily(db, &db.daily_finishes(player)?, saved)?.map(Streak::Days)
        }
        _ if saved.origin.counts_in_stats() => {
            let wins = db.win_streak_after(player, variant, saved.level, saved.touched_at)?;
            Some(Streak::Wins(wins))
        }
        _ => None,
    })
}
