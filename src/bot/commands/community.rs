//! The commands that set a server's players against each other.

use serenity::all::CommandInteraction;

use super::serving::{Context, Done, say, serve};
use crate::bot::incoming::Incoming;
use crate::bot::messages;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;
use crate::view::{ChannelId, Ranking};

/// Show this server's top ten at the daily
#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "Daily streaks (unless you choose), today's times, or dailies won"]
    board: Option<Ranking>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
) -> Done {
    let ranking = board.unwrap_or_default();
    let variant = variant.unwrap_or_default();

    serve(context, Lane::Quick, move |app, request| {
        let leaderboard = app.leaderboard(request, ranking, variant)?;
        Ok(messages::leaderboard(&leaderboard))
    })
    .await
}

/// Race others in this channel on one fresh puzzle
#[poise::command(slash_command)]
pub async fn race(
    context: Context<'_>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
    #[description = "Easy, unless you choose; Extreme is for Classic only"] level: Option<Level>,
) -> Done {
    if is_channel_hidden_from_bot(context.interaction) {
        return say(context, messages::race_needs_view_channel()).await;
    }

    let channel = ChannelId(context.interaction.channel_id.get());
    let variant = variant.unwrap_or_default();
    let level = level.unwrap_or_default();

    serve(context, Lane::Quick, move |app, request| {
        let lobby = app.open_lobby(request, channel, variant, level)?;
        Ok(messages::lobby(&lobby).opening_lobby(lobby.race))
    })
    .await
}

/// The bot could answer in such a channel, but could not edit the lobby afterwards.
fn is_channel_hidden_from_bot(command: &CommandInteraction) -> bool {
    let is_installed = Incoming::of_command(command).server.is_some();
    let lacks_view = command
        .app_permissions
        .is_some_and(|held| !held.view_channel());

    is_installed && lacks_view
}
