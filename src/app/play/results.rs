//! What follows from saving a game: results, streaks, and the posts and lobbies that show them.
//!
//! Every move is saved through [`save_game`], so a result is always recorded in the same transaction
//! as the move that made it. A game can also end by being left, or by being neglected.

use jiff::Timestamp;

use crate::app::modes::race_standing;
use crate::calendar::{Day, Zone};
use crate::game::{Outcome, TaskStatus};
use crate::model::{Origin, PlayerId, SavedGame};
use crate::stats::is_credible;
use crate::store::{self, DailyResult, Db, GameResult, Sighting};

/// Stores a game as it now stands, with all that follows from it.
pub fn save_game(db: &Db, saved: &mut SavedGame) -> store::Result<()> {
    db.update_game(saved)?;

    match saved.player {
        Some(player) if saved.origin != Origin::Coop => record_for_player(db, player, saved),
        // A co-op board counts for nobody, so its end only has to show in its public message.
        _ if saved.outcome().is_some() => db.outdate_coop(saved.id, saved.touched_at),
        _ => Ok(()),
    }
}

fn record_for_player(db: &Db, player: PlayerId, saved: &SavedGame) -> store::Result<()> {
    if let Some(task) = &saved.board().state().task
        && task.status == TaskStatus::Passed
    {
        db.mark_lesson_passed(player, task.technique)?;
    }

    if let Origin::Race(race) = saved.origin {
        return race_standing::record_progress(db, race, player, saved);
    }
    let Some(outcome) = saved.outcome() else {
        return Ok(());
    };

    if saved.origin.counts_in_stats() {
        record_in_stats(db, player, saved, outcome)?;
    }

    match &saved.origin {
        Origin::Bank(id) => db.mark_puzzle_seen(player, *id, Sighting::Spent),
        Origin::Daily(day, zone) => record_daily_finish(db, player, saved, outcome, *day, zone),
        _ => Ok(()),
    }
}

/// Ends a game that is being left. One that was never started, and is no contest, leaves no trace.
pub fn leave_game(db: &Db, mut saved: SavedGame, now: Timestamp) -> store::Result<()> {
    if !saved.board().is_started() && !saved.origin.is_contest() {
        return db.delete_game(saved.id);
    }

    saved.game.abandon();
    saved.touched_at = now;
    save_game(db, &mut saved)
}

/// Ends a daily that its player never came back to, as of its last move.
///
/// It counts in no level's stats, where it would end a streak of wins that were all made since.
pub fn close_neglected_daily(db: &Db, player: PlayerId, mut saved: SavedGame) -> store::Result<()> {
    saved.game.abandon();
    db.update_game(&mut saved)?;

    match &saved.origin {
        Origin::Daily(day, zone) => {
            record_daily_finish(db, player, &saved, Outcome::Abandoned, *day, zone)
        }
        _ => Ok(()),
    }
}

fn record_in_stats(
    db: &Db,
    player: PlayerId,
    saved: &SavedGame,
    outcome: Outcome,
) -> store::Result<()> {
    let time = saved.board().play_time();
    let result = GameResult {
        variant: saved.variant(),
        level: saved.level,
        outcome,
        time,
        credible: is_credible(time, saved.blanks()),
        ended_at: saved.touched_at,
    };

    db.add_result(player, &result)
}

/// Records how a daily ended, for the streak and the leaderboards. Nobody plays it again after that.
fn record_daily_finish(
    db: &Db,
    player: PlayerId,
    saved: &SavedGame,
    outcome: Outcome,
    day: Day,
    zone: &Zone,
) -> store::Result<()> {
    let time_from_start = saved.time_since(saved.opened_at);
    let result = DailyResult {
        variant: saved.variant(),
        day,
        game: saved.id,
        zone,
        outcome,
        credible: time_from_start.is_some_and(|time| is_credible(time, saved.blanks())),
        started_at: saved.opened_at,
        ended_at: saved.touched_at,
    };
    db.add_daily_result(player, &result)?;

    if outcome.is_solved() {
        db.outdate_posts_of(player, day, saved.touched_at)?;
    }

    Ok(())
}
