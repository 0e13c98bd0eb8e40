//! Sending a reminder as a direct message.

use serenity::all::{Builder, Nonce};

use crate::bot::rest::{RestError, user_id, with_retries};
use crate::bot::{Bot, BotError, messages, queries};
use crate::model::{Language, PlayerId};
use crate::view::DueReminder;

pub async fn remind_if_due(bot: &Bot, player: PlayerId) -> Result<(), BotError> {
    let now = bot.clock.now();
    let Some(due) = bot
        .in_background(move |app| app.claim_reminder(player, now))
        .await?
    else {
        return Ok(());
    };

    match send(bot, player, due).await {
        Err(error) if error.is_user_unreachable() => {
            bot.in_background(move |app| app.stop_reminder(player))
                .await?;
        }
        Err(error) => tracing::warn!("a reminder was not delivered: {error}"),
        Ok(()) => {}
    }
    Ok(())
}

async fn send(bot: &Bot, player: PlayerId, due: DueReminder) -> Result<(), RestError> {
    let http = &bot.discord.channels;
    let channel = with_retries(|| queries::open_direct_channel(http, user_id(player))).await?;

    // The nonce has Discord drop a retry of a message that got through.
    let nonce = Nonce::String(format!("{player:x}-{}", due.day.0, player = player.0));
    let message = messages::reminder(Language::ENGLISH, due)
        .as_post()
        .nonce(nonce)
        .enforce_nonce(true);

    with_retries(|| message.clone().execute(http, (channel, None)))
        .await
        .map(drop)
}
