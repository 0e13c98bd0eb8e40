//! A daily's cover, which is all that a player sees of it before Start.

use crate::app::Result;
use crate::app::turn::Turn;
use crate::calendar::Day;
use crate::logic::grade;
use crate::puzzle::Puzzle;
use crate::view::{BoardKey, DailyCover, Screen};

/// `earlier` is a daily that the player has left unfinished, if there is one.
pub fn cover(
    turn: &Turn,
    puzzle: &Puzzle,
    today: Day,
    earlier: Option<(Day, BoardKey)>,
) -> Result<Screen> {
    let variant = puzzle.variant();

    // While yesterday's can still be won, it has not broken the streak.
    let streak = turn.read(|db| match earlier {
        Some((day, _)) if day < today => db.streak_at_stake(turn.player.id, variant, day, today),
        _ => db.daily_streak(turn.player.id, variant, today),
    })?;

    Ok(Screen::Cover(DailyCover {
        variant,
        day: today,
        rating: grade(puzzle).rating(),
        theme: turn.theme(),
        streak,
        earlier,
        is_newcomer: !turn.player.has_solved,
        is_from_reminder: false,
    }))
}
