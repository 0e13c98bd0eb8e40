//! A player's stats.

use strum::IntoEnumIterator;

use crate::app::turn::Turn;
use crate::app::{App, Request, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::PlayerId;
use crate::puzzle::{Level, Variant};
use crate::stats::{StreakRecord, Summary};
use crate::store::{self, Db};
use crate::view::{DayMark, StatsView};

const WEEKS_IN_CALENDAR: i32 = 5;

impl App {
    /// Anyone may see anyone's stats. With no variant, they are of the one played most.
    pub fn stats(
        &self,
        request: &Request,
        player: PlayerId,
        variant: Option<Variant>,
    ) -> Result<StatsView> {
        Turn::run(self, request, |turn| {
            let today = turn.today()?;

            turn.read(|db| {
                let variant = match variant {
                    Some(variant) => variant,
                    None => played_most(db, player)?,
                };

                Ok(StatsView {
                    player,
                    variant,
                    levels: summaries(db, player, variant)?,
                    daily_streak: db.daily_streak(player, today)?.days,
                    best_daily_streak: db.streak_record(player)?.best_run,
                    calendar: calendar(db, player, today)?,
                    theme: turn.theme(),
                })
            })
        })
    }
}

fn summaries(db: &Db, player: PlayerId, variant: Variant) -> store::Result<Vec<(Level, Summary)>> {
    let with_summary = |level| Ok((level, db.summary(player, variant, level)?));

    variant.levels().map(with_summary).collect()
}

fn calendar(db: &Db, player: PlayerId, today: Day) -> store::Result<Vec<(Day, DayMark)>> {
    let first = today
        .monday()
        .plus(-7 * (WEEKS_IN_CALENDAR - 1))
        .max(Day::FIRST);
    let finishes = db.daily_finishes(player)?;
    let first_played = db.first_daily(player)?.unwrap_or(today);
    let excused = db.excused()?;

    let is_day_off = |day: Day| {
        let earlier = finishes.iter().map(|it| it.day).filter(|&it| it < day);
        let streak_after = StreakRecord::count(earlier, &excused).on(day.next(), &excused);

        streak_after.days > 0
    };

    let mark = |day: Day| {
        let mut of_day = finishes.iter().filter(|it| it.day == day);
        let could_be_missed = (first_played..today).contains(&day) && !excused.0.contains(&day);

        if of_day.clone().any(|it| it.outcome == Outcome::Won) {
            DayMark::Won
        } else if of_day.next().is_some() {
            DayMark::Assisted
        } else if could_be_missed && !is_day_off(day) {
            DayMark::Missed
        } else {
            DayMark::Open
        }
    };

    Ok((first.0..=today.0)
        .map(Day)
        .map(|day| (day, mark(day)))
        .collect())
}

/// The variant that they have played most. A tie goes to the first.
fn played_most(db: &Db, player: PlayerId) -> store::Result<Variant> {
    let mut most = (0, db.player(player)?.last_variant);

    for variant in Variant::iter() {
        let levels = summaries(db, player, variant)?;
        let played: u32 = levels.iter().map(|(_, summary)| summary.played).sum();

        if played > most.0 {
            most = (played, variant);
        }
    }

    Ok(most.1)
}
