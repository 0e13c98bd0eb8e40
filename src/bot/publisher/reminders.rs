//! Sending a reminder as a direct message.

use serde_json::json;
use serenity::all::{Builder, Nonce};

use crate::bot::messages;
use crate::bot::rest::{RestError, code, with_retries};
use crate::bot::{Bot, BotError};
use crate::view::{DueReminder, PlayerId};

pub async fn remind_if_due(bot: &Bot, player: PlayerId) -> Result<(), BotError> {
    let now = bot.clock.now();
    let Some(due) = bot
        .in_background(move |app| app.claim_reminder(player, now))
        .await?
    else {
        return Ok(());
    };

    match send(bot, player, due).await {
        Err(error) if error.code() == Some(code::TAKES_NO_DIRECT_MESSAGES) => {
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
    let recipient = json!({"recipient_id": player.to_string()});
    let channel = with_retries(|| http.create_private_channel(&recipient)).await?;

    // The nonce has Discord drop a retry of a message that got through.
    let nonce = Nonce::String(format!("{player:x}-{}", due.day.0, player = player.0));
    let message = messages::reminder(due)
        .as_post()
        .nonce(nonce)
        .enforce_nonce(true);

    with_retries(|| message.clone().execute(http, (channel.id, None)))
        .await
        .map(drop)
}
