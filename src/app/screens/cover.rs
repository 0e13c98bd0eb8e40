//! A daily's cover, which is all that a player sees of it before Start.

use crate::app::Result;
use crate::app::community::streaks;
use crate::app::turn::Turn;
use crate::calendar::Day;
use crate::puzzle::Variant;
use crate::store::{self, Db};
use crate::view::{BoardKey, DailyCover, Screen};

/// Fewer times than this say too little. One of them may be of a game that was left for hours.
const FEWEST_TIMES: usize = 3;
const MOST_TIMES: u32 = 500;

/// `earlier` is a daily that the player has left unfinished, if there is one.
pub fn cover(
    turn: &Turn,
    variant: Variant,
    today: Day,
    earlier: Option<(Day, BoardKey)>,
) -> Result<Screen> {
    let player = &turn.player;

    turn.read(|db| {
        // While an earlier daily can still be finished, it has not broken the streak.
        let at_stake = match earlier {
            Some((day, _)) if day < today => streaks::at_stake(db, player.id, day, today)?,
            _ => 0,
        };

        Ok(Screen::Cover(DailyCover {
            variant,
            day: today,
            usual_minutes: usual_minutes(db, variant, today)?,
            theme: turn.theme(),
            streak: db.daily_streak(player.id, today)?.days.max(at_stake),
            earlier,
            is_first_of_kind: !player.solved.contains(&variant),
            is_newcomer: player.solved.is_empty(),
            has_touch_grid: turn.app.has_touch_grid,
            prefers_grid: player.prefers_grid,
            is_from_reminder: false,
        }))
    })
}

/// The median of the winning times, to the nearest minute.
fn usual_minutes(db: &Db, variant: Variant, day: Day) -> store::Result<Option<u64>> {
    let mut times = db.sample_of_times(variant, day, MOST_TIMES)?;
    if times.len() < FEWEST_TIMES {
        return Ok(None);
    }

    times.sort_unstable();
    let minutes = times[times.len() / 2].as_secs_f64() / 60.0;

    Ok(Some((minutes.round() as u64).max(1)))
}
