//! The finish card of a game that is over.
//!
//! The result itself was recorded when the game ended; see `play/results.rs`.

use std::time::Duration;

use crate::app::Result;
use crate::app::community::rankings;
use crate::app::modes::{contests, coop_standing};
use crate::app::turn::Turn;
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::{Origin, PlayerId, Race, Ruling, SavedGame};
use crate::stats::is_credible;
use crate::store::{self, Competition, Db};
use crate::view::{BoardKey, Finish, GridView, Placing, Streak, Title, Visibility};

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
            streak: streak_after(db, turn.player.id, saved)?,
            hardest: saved.hardest,
            placing: placing(db, turn, saved)?.filter(|_| outcome.is_solved()),
            ruling: ruling(db, turn, saved)?,
            contributions: coop_standing::contributions(saved, turn.clock),
        })
    })
}

fn ruling(db: &Db, turn: &Turn, saved: &SavedGame) -> store::Result<Ruling> {
    let Some(server) = turn.request.server else {
        return Ok(Ruling::Counts);
    };
    let day = daily_in_server(turn, saved).map(|(_, day)| day);

    Ok(db.rulings(server)?.on(turn.player.id, day))
}

fn placing(db: &Db, turn: &Turn, saved: &SavedGame) -> store::Result<Option<Placing>> {
    match daily_in_server(turn, saved) {
        Some((competition, day)) => {
            rankings::placing(db, competition, day, turn.player.id, turn.request.now)
        }
        None => Ok(None),
    }
}

/// Whom the game is ranked among, and on which day, if it is a daily that is shown in a server.
pub fn daily_in_server(turn: &Turn, saved: &SavedGame) -> Option<(Competition, Day)> {
    let Origin::Daily(day, _) = saved.origin else {
        return None;
    };
    let competition = Competition {
        server: turn.request.server?,
        variant: saved.variant(),
    };

    Some((competition, day))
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
        Origin::Daily(day, _) => {
            let days = db.daily_streak_after(player, variant, day, day_of_ending(saved, day))?;
            Some(Streak::Days(days))
        }
        _ if saved.origin.counts_in_stats() => {
            let wins = db.win_streak_after(player, variant, saved.level, saved.touched_at)?;
            Some(Streak::Wins(wins))
        }
        _ => None,
    })
}

/// The day on which the daily of `day` was ended. If that is days later, its streak was over by then.
pub fn day_of_ending(saved: &SavedGame, day: Day) -> Day {
    match &saved.origin {
        Origin::Daily(_, zone) => zone.day(saved.touched_at).max(day),
        _ => day,
    }
}
