//! A player's stats.

use strum::IntoEnumIterator;

use crate::app::turn::Turn;
use crate::app::{App, Request, Result};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::PlayerId;
use crate::puzzle::{Level, Variant};
use crate::stats::Summary;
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
                    daily_streak: db.daily_streak(player, variant.daily(), today)?,
                    best_daily_streak: db.daily_record(player, variant.daily())?.best_run,
                    calendar: calendar(db, player, variant.daily(), today)?,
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

fn calendar(
    db: &Db,
    player: PlayerId,
    variant: Variant,
    today: Day,
) -> store::Result<Vec<(Day, DayMark)>> {
    let first = today
        .monday()
        .plus(-7 * (WEEKS_IN_CALENDAR - 1))
        .max(Day::FIRST);
    let outcomes = db.daily_outcomes_since(player, variant, first)?;
    let excused = db.excused()?;

    let mark = |day: Day| match outcomes.get(&day) {
        Some(Outcome::Won) => DayMark::Won,
        Some(Outcome::Assisted) => DayMark::Assisted,
        None if day == today => DayMark::Open,
        _ if excused.0.contains(&day) => DayMark::Open,
        _ => DayMark::Missed,
    };

    Ok((first.0..=today.0)
        .map(Day)
        .map(|day| (day, mark(day)))
        .collect())
}

/// Of several that they have played as often, it is the first.
fn played_most(db: &Db, player: PlayerId) -> store::Result<Variant> {
    let mut most = (0, Variant::default());

    for variant in Variant::iter() {
        let levels = summaries(db, player, variant)?;
        let played: u32 = levels.iter().map(|(_, summary)| summary.played).sum();

        if played > most.0 {
            most = (played, variant);
        }
    }

    Ok(most.1)
}
