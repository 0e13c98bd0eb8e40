//! A player's stats, settings and data.

use super::turn::Turn;
use super::{App, Request, Result};
use crate::puzzle::Variant;
use crate::store::PlayerId;
use crate::view::{StatsView, Theme};

impl App {
    /// Anyone may see anyone's stats.
    pub fn stats(
        &self,
        request: &Request,
        player: PlayerId,
        variant: Variant,
    ) -> Result<StatsView> {
        Turn::run(self, request, |turn| {
            let today = turn.today()?;

            turn.read(|db| {
                let mut levels = Vec::new();
                for level in variant.levels() {
                    levels.push((level, db.summary(player, variant, level)?));
                }

                Ok(StatsView {
                    variant,
                    levels,
                    daily_streak: db.daily_streak(player, variant, today)?,
                    best_daily_streak: db.daily_record(player, variant)?.best_run,
                    theme: turn.theme(),
                })
            })
        })
    }

    /// Sets the theme, if one is given, and returns the one in use.
    pub fn settings(&self, request: &Request, theme: Option<Theme>) -> Result<Theme> {
        Turn::run(self, request, |turn| {
            if let Some(theme) = theme {
                turn.player.theme = Some(theme.id().into());
                turn.save_player()?;
            }

            Ok(turn.theme())
        })
    }

    /// Everything that is stored about the player, as JSON. Asking stores nothing more.
    pub fn personal_data(&self, request: &Request) -> Result<String> {
        Turn::run_unlisted(self, request, |turn| {
            let data = turn.read(|db| db.personal_data(request.player))?;
            Ok(format!("{data:#}\n"))
        })
    }

    pub fn delete_personal_data(&self, request: &Request) -> Result<()> {
        Turn::run_unlisted(self, request, |turn| {
            turn.commit(|db| db.delete_player(request.player, request.now))
        })
    }
}
