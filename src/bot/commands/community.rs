use serenity::all::Permissions;

use super::{Context, Done, incoming, say, serve};
use crate::app::{ChannelId, Ranking};
use crate::bot::messages;
use crate::puzzle::{Level, Variant};
use crate::runtime::Lane;

/// Show this server's top ten at the daily
#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "Daily streaks (unless you choose), today's times, or dailies won"]
    board: Option<Ranking>,
    #[description = "Killer, unless you choose"] variant: Option<Variant>,
) -> Done {
    serve(context, Lane::Quick, move |app, request| {
        Ok(messages::leaderboard(&app.leaderboard(
            request,
            board.unwrap_or_default(),
            variant.unwrap_or_default(),
        )?))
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
    let interaction = context.interaction;
    let is_blind = interaction
        .app_permissions
        .is_some_and(|held| !held.contains(Permissions::VIEW_CHANNEL));
    if is_blind && incoming(interaction).server.is_some() {
        return say(context, messages::race_needs_view_channel()).await;
    }
    let channel = ChannelId(interaction.channel_id.get());
    serve(context, Lane::Quick, move |app, request| {
        let lobby = app.open_lobby(
            request,
            channel,
            variant.unwrap_or_default(),
            level.unwrap_or_default(),
        )?;
        Ok(messages::lobby(&lobby).opening_lobby(lobby.race))
    })
    .await
}
