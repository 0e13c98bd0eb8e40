//! What is shown of a game that is over: its finish card, and its result for the channel.
//!
//! The result itself was recorded when the game ended; see `results.rs`.

use std::time::Duration;

use super::turn::Turn;
use super::{AppError, Result, contests, rankings, team};
use crate::game::Outcome;
use crate::stats::is_credible;
use crate::store::{self, Db, Field, Origin, Race, SavedGame};
use crate::view::{BoardKey, Finish, GridView, Placing, SharedResult, Streak, Title, Visibility};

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

        let summary = db.summary(saved.player, saved.variant(), saved.level)?;
        let is_counted_win = saved.origin.counts_in_stats() && outcome == Outcome::Won;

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
            play_time: board.play_time(),
            time,
            is_too_fast: time.is_some_and(|time| !is_credible(time, saved.blanks())),
            is_out_of_time: outcome == Outcome::Abandoned && is_past_deadline,
            is_best_time: is_counted_win && summary.is_new_best(board.play_time()),
            streak: streak_after(db, saved)?,
            hardest: saved.hardest,
            placing: placing(db, turn, saved)?.filter(|_| outcome.is_solved()),
            shares: team::shares(saved, turn.request.now),
        })
    })
}

/// Hands over a result for the channel, which can be done once.
pub fn share(turn: &mut Turn, saved: &SavedGame, outcome: Outcome) -> Result<SharedResult> {
    let finish = finish(turn, saved, outcome)?;
    let is_void = match (turn.request.server, &saved.origin) {
        (Some(server), Origin::Daily(day, _)) => turn.read(|db| {
            Ok(db.is_void(server, *day, saved.player)? || db.is_excluded(server, saved.player)?)
        })?,
        _ => false,
    };

    let is_first_time = turn.commit(|db| db.mark_shared(saved.id))?;
    if !is_first_time {
        return Err(AppError::AlreadyShared);
    }

    Ok(SharedResult {
        name: turn.request.name.clone(),
        title: finish.title,
        outcome,
        time: finish.time.filter(|_| !finish.is_too_fast && !is_void),
        play_time: finish.play_time,
        streak: finish.streak,
    })
}

fn placing(db: &Db, turn: &Turn, saved: &SavedGame) -> store::Result<Option<Placing>> {
    let (Some(server), &Origin::Daily(day, _)) = (turn.request.server, &saved.origin) else {
        return Ok(None);
    };
    let field = Field {
        server,
        variant: saved.variant(),
        now: turn.request.now,
    };

    rankings::placing(db, field, day, saved.player)
}

/// The time that others see: for a contest, that from its start, and otherwise the game's own.
fn public_time(saved: &SavedGame, race: Option<&Race>) -> Option<Duration> {
    match (&saved.origin, race) {
        (Origin::Daily(..), _) => saved.time_since(saved.opened_at),
        (_, Some(race)) => {
            let end = race.racer(saved.player)?.end?;
            let time = saved.time_since(race.start.as_ref()?.at);
            time.filter(|_| end.is_timed)
        }
        _ => Some(saved.board().play_time()),
    }
}

/// The streak as it stood when the game ended, however much has been played since.
fn streak_after(db: &Db, saved: &SavedGame) -> store::Result<Option<Streak>> {
    let variant = saved.variant();

    Ok(match saved.origin {
        Origin::Daily(day, _) => {
            let days = db.daily_streak_after(saved.player, variant, day)?;
            Some(Streak::Days(days))
        }
        _ if saved.origin.counts_in_stats() => {
            let wins = db.win_streak_after(saved.player, variant, saved.level, saved.touched_at)?;
            Some(Streak::Wins(wins))
        }
        _ => None,
    })
}
