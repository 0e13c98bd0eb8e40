//! A player's stats, settings and data.

use super::{App, PlayerId, Problem, Request, Result};
use crate::puzzle::Variant;
use crate::render::{Picture, StatsCard, Theme};

impl App {
    pub fn stats(&self, request: &Request, player: PlayerId, variant: Variant) -> Result<Picture> {
        self.turn(request, |turn| {
            let daily_streak = turn.daily_streak(player, variant, turn.today()?)?;
            let card = turn.read(|db| {
                let levels = variant
                    .levels()
                    .map(|level| Ok((level, db.summary(player, variant, level)?)));
                let levels = levels.collect::<crate::store::Result<_>>()?;
                Ok(StatsCard {
                    variant,
                    levels,
                    daily_streak,
                    best_daily_streak: db.daily_record(player, variant)?.best_run,
                })
            })?;
            Ok(card.picture(turn.theme()))
        })
    }

    /// Sets the theme, if one is given, and returns the one in use.
    pub fn settings(&self, request: &Request, theme: Option<Theme>) -> Result<Theme> {
        self.turn(request, |turn| {
            if let Some(theme) = theme {
                turn.player.theme = Some(theme.id().into());
                turn.commit_player()?;
            }
            Ok(turn.theme())
        })
    }

    /// Everything stored about the player, as JSON.
    pub fn personal_data(&self, request: &Request) -> Result<String> {
        self.unlisted_turn(request, |turn| {
            Ok(format!(
                "{:#}\n",
                turn.read(|db| db.personal_data(request.player))?
            ))
        })
    }

    pub fn delete_personal_data(&self, request: &Request) -> Result<()> {
        self.unlisted_turn(request, |turn| {
            turn.commit(|db| {
                db.delete_player(request.player, request.now)
                    .map_err(Problem::from)
            })
        })
    }
}
