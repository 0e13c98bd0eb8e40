//! The commands that are about one player: their stats, their settings and their data.

use serenity::all::User;

use super::serving::{CommandResult, Context, say, serve, serve_file};
use crate::bot::messages::{self, Answer};
use crate::model::PlayerId;
use crate::puzzle::Variant;
use crate::runtime::Lane;
use crate::view::Theme;

/// Show wins, streaks and times
#[poise::command(slash_command)]
pub async fn stats(
    context: Context<'_>,
    #[description = "You, unless you choose"] player: Option<User>,
    #[description = "The one played more, unless you choose"] variant: Option<Variant>,
) -> CommandResult {
    serve(context, Lane::Quick, move |app, request| {
        let (id, name) = match &player {
            Some(other) => (
                PlayerId(other.id.get()),
                messages::visible_name(None, other),
            ),
            None => (request.player, request.name.as_str()),
        };

        let stats = app.stats(request, id, variant)?;
        Ok(messages::stats(&messages::stats_heading(name), &stats))
    })
    .await
}

/// Choose how your boards look, and whether to be reminded of the daily
#[poise::command(slash_command)]
pub async fn settings(
    context: Context<'_>,
    #[description = "The colours of your boards"] theme: Option<Theme>,
    #[description = "The hour, in this server's zone, of a direct message if you have not played"]
    #[min = 0]
    #[max = 23]
    reminder: Option<u8>,
    #[description = "End your reminder"] reminder_off: Option<bool>,
) -> CommandResult {
    let stops_reminder = reminder_off == Some(true);
    if stops_reminder && reminder.is_some() {
        return say(context, messages::contradiction("reminder")).await;
    }

    serve(context, Lane::Quick, move |app, request| {
        let redrawn = theme
            .map(|theme| app.set_theme(request, theme))
            .transpose()?;

        if let Some(hour) = reminder {
            app.set_reminder(request, hour)?;
        } else if stops_reminder {
            app.stop_reminder(request.player)?;
        } else if let Some(board) = redrawn.flatten() {
            return Ok(Answer::from(board));
        }

        Ok(messages::settings(&app.settings(request.player)?).into())
    })
    .await
}

/// See or delete what Nonet stores about you
#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> CommandResult {
    Ok(())
}

/// Get everything that Nonet stores about you, as a file
#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> CommandResult {
    serve_file(context, |app, request| {
        app.personal_data(request).map(messages::personal_data)
    })
    .await
}

/// Erase everything that Nonet stores about you; it asks first
#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> CommandResult {
    say(context, messages::deletion_question()).await
}
