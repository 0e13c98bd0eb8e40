//! The commands that bring a server's players together.

use serenity::all::{CommandInteraction, Permissions};

use super::choices::DailyChoice;
use super::serving::{CommandResult, Context, reply, serve};
use crate::bot::incoming::Incoming;
use crate::bot::messages::{self, Tracked};
use crate::model::ChannelId;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{LeaderboardPage, Ranking, Visibility};

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    board: Option<Ranking>,
    variant: Option<DailyChoice>,
    private: Option<bool>,
) -> CommandResult {
    let page = LeaderboardPage {
        ranking: board.unwrap_or_default(),
        variant: variant.map(DailyChoice::variant),
        index: 0,
        visibility: Visibility::public_if(private != Some(true)),
    };

    serve(context, Lane::Quick, move |app, request| {
        Ok(messages::leaderboard(
            request.language,
            &app.leaderboard(request, page)?,
        ))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn race(
    context: Context<'_>,
    variant: Option<Variant>,
    level: Option<Level>,
) -> CommandResult {
    if bot_lacks(Permissions::VIEW_CHANNEL, context.interaction) {
        return reply(context, messages::race_needs_view_channel).await;
    }

    let channel = ChannelId(context.interaction.channel_id.get());
    let variant = variant.unwrap_or_default();
    let level = level.unwrap_or_default();

    serve(context, Lane::Quick, move |app, request| {
        let lobby = app.open_lobby(request, channel, variant, level)?;
        Ok(messages::lobby(request.language, &lobby).tracked_as(Tracked::Lobby(lobby.race)))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn coop(
    context: Context<'_>,
    variant: Option<Variant>,
    level: Option<Level>,
) -> CommandResult {
    if bot_lacks(
        Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES,
        context.interaction,
    ) {
        return reply(context, messages::coop_needs_permissions).await;
    }

    let channel = ChannelId(context.interaction.channel_id.get());
    let variant = variant.unwrap_or_default();
    let level = level.unwrap_or_default();

    serve(context, Lane::Slow, move |app, request| {
        let board = app.open_coop(request, channel, variant, level)?;
        Ok(messages::coop_board(request.language, &board))
    })
    .await
}

/// The bot can answer a command with no permissions, but needs some to edit that answer later.
fn bot_lacks(needed: Permissions, command: &CommandInteraction) -> bool {
    let is_installed = Incoming::of_command(command).server.is_some();

    is_installed
        && command
            .app_permissions
            .is_some_and(|held| !held.contains(needed))
}
