//! What follows from a change to a game: results, streaks, and the posts and lobbies that show them.

use jiff::SignedDuration;

use super::{Origin, RaceId};
use crate::stats::is_credible;
use crate::store::{self, DailyResult, Db, GameResult, SavedGame};

/// How long a lobby may lag behind the cells filled, which keeps its edits within Discord's limits.
pub const PROGRESS_LAG: SignedDuration = SignedDuration::from_secs(8);

/// Stores a game as it now stands, with all that follows from it.
pub fn record(db: &Db, saved: &SavedGame) -> store::Result<()> {
    db.update_game(saved)?;
    if let Origin::Race(race) = saved.origin {
        return record_progress(db, race, saved);
    }
    let Some(outcome) = saved.game.outcome() else {
        return Ok(());
    };
    let SavedGame {
        id: game,
        player,
        level,
        opened_at: started_at,
        touched_at: ended_at,
        ..
    } = *saved;
    let (variant, blanks) = (saved.variant(), saved.game.puzzle().givens().blanks().len());
    if saved.origin.counts_in_stats() {
        let time = saved.game.state().timer.counted;
        let credible = is_credible(time, blanks);
        db.add_result(
            player,
            &GameResult {
                variant,
                level,
                outcome,
                time,
                credible,
                ended_at,
            },
        )?;
    }
    match &saved.origin {
        Origin::Bank(id) => db.mark_had(player, *id, true),
        &Origin::Daily(day, ref zone) => {
            let credible = is_credible(saved.time_since(started_at), blanks);
            let result = DailyResult {
                variant,
                day,
                game,
                zone,
                outcome,
                credible,
                started_at,
                ended_at,
            };
            db.add_daily_result(player, &result)?;
            if outcome.is_solved() {
                db.outdate_posts_of(player, ended_at)
            } else {
                Ok(())
            }
        }
        _ => Ok(()),
    }
}

pub fn record_progress(db: &Db, id: RaceId, saved: &SavedGame) -> store::Result<()> {
    let (game, now) = (&saved.game, saved.touched_at);
    let filled =
        (game.state().board.digits().filled() - game.puzzle().givens().filled()).len() as u32;
    let end = game.outcome().map(|outcome| (outcome, now));
    if db.update_racer(id, saved.player, saved.id, filled, end)? {
        db.outdate_lobby(
            id,
            if end.is_some() {
                now
            } else {
                now + PROGRESS_LAG
            },
        )?;
    }
    Ok(())
}
