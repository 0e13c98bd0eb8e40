//! The commands that bring a server's players together.

use serenity::all::{CommandInteraction, Permissions};

use super::serving::{CommandResult, Context, say, serve};
use crate::bot::incoming::Incoming;
use crate::bot::messages::{self, Tracked};
use crate::model::ChannelId;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{LeaderboardPage, Ranking, Visibility};

/// Show how this server ranks at the daily
#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "Daily streaks (unless you choose), a day's times, wins, or this month's points"]
    board: Option<Ranking>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "Show it to you alone"] private: Option<bool>,
) -> CommandResult {
    let page = LeaderboardPage {
        ranking: board.unwrap_or_default(),
        variant: variant.unwrap_or_default(),
        index: 0,
        visibility: Visibility::public_if(private != Some(true)),
    };

    serve(context, Lane::Quick, move |app, request| {
        Ok(messages::leaderboard(&app.leaderboard(request, page)?))
    })
    .await
}

/// Race others in this channel on one fresh puzzle
#[poise::command(slash_command)]
pub async fn race(
    context: Context<'_>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "Easy, unless you choose; Extreme is for Classic only"] level: Option<Level>,
) -> CommandResult {
    if bot_lacks(Permissions::VIEW_CHANNEL, context.interaction) {
        return say(context, messages::race_needs_view_channel()).await;
    }

    let channel = ChannelId(context.interaction.channel_id.get());
    let variant = variant.unwrap_or_default();
    let level = level.unwrap_or_default();

    serve(context, Lane::Quick, move |app, request| {
        let lobby = app.open_lobby(request, channel, variant, level)?;
        Ok(messages::lobby(&lobby).tracked_as(Tracked::Lobby(lobby.race)))
    })
    .await
}

/// Solve one fresh puzzle together in this channel
#[poise::command(slash_command)]
pub async fn coop(
    context: Context<'_>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "Easy, unless you choose; Extreme is for Classic only"] level: Option<Level>,
) -> CommandResult {
    if bot_lacks(
        Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES,
        context.interaction,
    ) {
        return say(context, messages::coop_needs_permissions()).await;
    }

    let channel = ChannelId(context.interaction.channel_id.get());
    let variant = variant.unwrap_or_default();
    let level = level.unwrap_or_default();

    serve(context, Lane::Slow, move |app, request| {
        let board = app.open_coop(request, channel, variant, level)?;
        Ok(messages::coop_board(&board))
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
