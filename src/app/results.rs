//! What follows from a change to a game: results, streaks, and the posts and lobbies that show them.

use jiff::SignedDuration;

use super::{Origin, RaceId};
use crate::game::Outcome;
use crate::stats::is_credible;
use crate::store::{self, DailyResult, Db, GameResult, Race, RaceEnd, SavedGame};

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
            let time = saved.time_since(started_at);
            let credible = time.is_some_and(|time| is_credible(time, blanks));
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
                db.outdate_posts_of(player, day, ended_at)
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
    let end = match game.outcome() {
        Some(outcome) => db.race(id)?.map(|race| race_end(&race, saved, outcome)),
        None => None,
    };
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

/// If the host's clock has been set back, a finish has no time, and comes after those before it.
fn race_end(race: &Race, saved: &SavedGame, outcome: Outcome) -> RaceEnd {
    const ONE_SECOND: SignedDuration = SignedDuration::from_secs(1);

    let now = saved.touched_at;
    let started_at = race.start.as_ref().map_or(now, |start| start.at);
    let last_finish = race.finishes().map(|(end, _)| end.at).max();
    let latest_event = last_finish.unwrap_or(started_at).max(saved.opened_at);

    // Two finishes at almost the same moment can be committed in either order.
    let is_in_order = now + ONE_SECOND >= latest_event;
    let is_timed = is_in_order && saved.time_since(started_at).is_some();

    let at = if is_timed || !outcome.is_solved() {
        now
    } else {
        now.max(latest_event + ONE_SECOND)
    };
    RaceEnd {
        outcome,
        at,
        is_timed,
    }
}
