//! The commands that are about one player: their stats, their settings and their data.

use serenity::all::User;

use super::serving::{CommandResult, Context, reply, serve, serve_file};
use crate::bot::messages::{self, IntoAnswer};
use crate::model::PlayerId;
use crate::puzzle::Variant;
use crate::runtime::Lane;
use crate::view::Theme;

#[poise::command(slash_command)]
pub async fn stats(
    context: Context<'_>,
    player: Option<User>,
    variant: Option<Variant>,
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
        Ok(messages::stats(
            request.language,
            &messages::stats_heading(request.language, name),
            &stats,
        ))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn settings(
    context: Context<'_>,
    theme: Option<Theme>,
    #[min = 0]
    #[max = 23]
    reminder: Option<u8>,
    reminder_off: Option<bool>,
) -> CommandResult {
    let stops_reminder = reminder_off == Some(true);
    if stops_reminder && reminder.is_some() {
        return reply(context, |language| {
            messages::contradiction(language, "reminder")
        })
        .await;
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
            return Ok(board.into_answer(request.language));
        }

        Ok(messages::settings(request.language, &app.settings(request.player)?).into())
    })
    .await
}

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> CommandResult {
    Ok(())
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> CommandResult {
    serve_file(context, |app, request| {
        let json = app.personal_data(request)?;

        Ok(messages::personal_data(request.language, json))
    })
    .await
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> CommandResult {
    reply(context, messages::deletion_question).await
}
