//! A player's stats, settings and data.

use super::showing::show;
use super::turn::Turn;
use super::{App, AppError, Request, Result, contests, current};
use crate::calendar::Day;
use crate::game::Outcome;
use crate::model::PlayerId;
use crate::puzzle::{Level, Variant};
use crate::stats::Summary;
use crate::store::{self, Db};
use crate::view::{DayMark, Notice, Panel, Screen, Settings, StatsView, Theme};

const WEEKS_IN_CALENDAR: i32 = 5;

impl App {
    /// Anyone may see anyone's stats. With no variant, they are of the one played more.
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
                    None => played_more(db, player)?,
                };

                Ok(StatsView {
                    player,
                    variant,
                    levels: summaries(db, player, variant)?,
                    daily_streak: db.daily_streak(player, variant, today)?,
                    best_daily_streak: db.daily_record(player, variant)?.best_run,
                    calendar: calendar(db, player, variant, today)?,
                    theme: turn.theme(),
                })
            })
        })
    }

    /// This only reads, so it can follow a change within one request.
    pub fn settings(&self, player: PlayerId) -> Result<Settings> {
        self.read(|db| {
            let reminder = db.reminder(player)?.filter(|it| it.due_at.is_some());

            Ok(Settings {
                theme: Theme::of(&db.player(player)?),
                reminder: reminder.map(|it| (it.hour, it.zone)),
            })
        })
    }

    /// Sets the theme, and returns the current game redrawn in it, if one is in play.
    pub fn set_theme(&self, request: &Request, theme: Theme) -> Result<Option<Screen>> {
        Turn::run(self, request, |turn| {
            turn.player.theme = Some(theme.id().into());
            turn.save_player()?;

            match current::game(turn) {
                Ok(saved) if saved.outcome().is_none() => {
                    show(turn, &saved, Panel::Keypad, Notice::NewTheme).map(Some)
                }
                Ok(_) | Err(AppError::NoGame | AppError::Race(_)) => Ok(None),
                Err(error) => Err(error),
            }
        })
    }

    /// Everything that is stored about the player, as JSON. Asking stores nothing more.
    pub fn personal_data(&self, request: &Request) -> Result<String> {
        Turn::run_unlisted(self, request, |turn| {
            let data = turn.read(|db| {
                db.personal_data(request.player, |game| {
                    contests::disclosure_of(db, game, request.now)
                })
            })?;
            Ok(format!("{data:#}\n"))
        })
    }

    pub fn delete_personal_data(&self, request: &Request) -> Result<()> {
        Turn::run_unlisted(self, request, |turn| {
            turn.commit(|db| db.delete_player(request.player, request.now))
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

/// Killer, unless they have played more classics.
fn played_more(db: &Db, player: PlayerId) -> store::Result<Variant> {
    let played = |variant| -> store::Result<u32> {
        let levels = summaries(db, player, variant)?;
        Ok(levels.iter().map(|(_, summary)| summary.played).sum())
    };

    Ok(if played(Variant::Classic)? > played(Variant::Killer)? {
        Variant::Classic
    } else {
        Variant::Killer
    })
}
