//! The streaks that have to be counted when they are asked for: a server's, and a player's at some
//! other time than now. A player's present streak is stored.

use std::collections::HashSet;

use crate::calendar::Day;
use crate::model::{Origin, PlayerId, SavedGame, ServerId};
use crate::stats::{DailyStreak, StreakRecord};
use crate::store::{self, DailyFinish, Db};

/// The days in a row on which any member has finished a daily. `today` may still be unplayed.
pub fn of_server(db: &Db, server: ServerId, today: Day) -> store::Result<u32> {
    let rulings = db.rulings(server)?;
    let excused = db.excused()?;

    let mut played = HashSet::new();
    let mut streak = 0;

    for day in (Day::FIRST.0..=today.0).rev().map(Day) {
        // One regular accounts for many days, which spares most of them a search of all members.
        if !played.contains(&day)
            && let Some(player) = db.any_finisher(server, &rulings, day)?
        {
            let finishes = db.finishes_that_count(&rulings, player)?;
            played.extend(finishes.iter().map(|finish| finish.day));
        }

        if played.contains(&day) {
            streak += 1;
        } else if day != today && !excused.0.contains(&day) {
            break;
        }
    }

    Ok(streak)
}

/// The streak that `finishes` made when a daily was ended, however much has been played since.
pub fn after_daily(
    db: &Db,
    finishes: &[DailyFinish],
    saved: &SavedGame,
) -> store::Result<Option<DailyStreak>> {
    let Origin::Daily(day, zone) = &saved.origin else {
        return Ok(None);
    };

    let excused = db.excused()?;
    let ended_on = zone.day(saved.touched_at).max(*day);

    let came_before = |it: &&DailyFinish| it.day < *day || it.at <= saved.touched_at;
    let days = finishes.iter().filter(came_before).map(|it| it.day);
    let record = StreakRecord::count(days.filter(|&it| it <= ended_on), &excused);

    Ok(Some(record.on(ended_on, &excused)))
}

/// The streak that, on `today`, hangs on the player's unfinished daily of `day`.
pub fn at_stake(db: &Db, player: PlayerId, day: Day, today: Day) -> store::Result<u32> {
    let excused = db.excused()?;
    let days = db.daily_finishes(player)?.into_iter().map(|it| it.day);

    let streak_of = |record: StreakRecord| record.on(today, &excused).days;
    let if_left = streak_of(StreakRecord::count(days.clone(), &excused));
    let if_finished = streak_of(StreakRecord::count(days.chain([day]), &excused));

    // That daily's own day would be a gain, and so is not at stake.
    let held = if_finished.saturating_sub(1);

    Ok(if held > if_left { held } else { 0 })
}
