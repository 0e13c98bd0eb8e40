//! Giving a player their one Share back, if its message was not posted.
//!
//! A Share is spent before its message is sent, so that a double tap posts once. It is given back
//! only when nothing can have been posted, so that trying again never posts twice.

use super::Bot;
use super::courier::Courier;
use super::messages::Reply;
use super::rest::RestError;

/// Follows up on an answer that was sent as the interaction's callback.
pub async fn settle_callback(courier: Courier<'_>, reply: &Reply, delivery: Result<(), RestError>) {
    let (Some(_), Err(error)) = (reply.shared_game, delivery) else {
        return;
    };

    // After a failure on Discord's side, only Discord knows whether the message was made.
    let was_not_posted = error.had_no_effect()
        || (!error.is_already_answered()
            && courier.original().await.is_err_and(RestError::is_not_found));

    if was_not_posted {
        release(courier.bot, reply).await;
    }
}

/// Gives back the Share that `reply` would have used, if it is one.
pub async fn release(bot: &Bot, reply: &Reply) {
    if let Some(game) = reply.shared_game {
        let releasing = bot.in_background(move |app| app.release_share(game));

        releasing.await.unwrap_or_else(|error| error.log());
    }
}
