//! Posting what is shared on the touch grid, and giving a player their one Share back if its
//! message was not posted.
//!
//! A Share is spent before its message is sent, so that a double tap posts once. It is given back
//! only when nothing can have been posted, so that trying again never posts twice.

use std::sync::Arc;

use super::courier::Courier;
use super::messages::{self, Reply};
use super::rest::{RestError, channel_id};
use super::{Bot, unasked};
use crate::runtime::{QueuedShare, ShareOutcome, ShareQueue};

/// Posts each result that is shared on the touch grid, for ever.
pub async fn post_from_grid(bot: Arc<Bot>, queue: ShareQueue) -> anyhow::Error {
    loop {
        // One channel's rate limit must not hold up the others.
        tokio::spawn(post_one(Arc::clone(&bot), queue.next().await));
    }
}

async fn post_one(bot: Arc<Bot>, share: QueuedShare) {
    let _slot = bot.admission.wait_for_slot().await;

    let reply = messages::shared(share.language, &share.result);
    let nonce = format!("share-{}", share.result.game);

    bot.pace.wait().await;

    let outcome = match unasked::post(&bot, channel_id(share.channel), &reply, nonce).await {
        Ok(()) => ShareOutcome::Posted,
        Err(error) if error.had_no_effect() => ShareOutcome::Refused,
        Err(_) => ShareOutcome::Unknown,
    };

    if outcome == ShareOutcome::Refused {
        release(&bot, &reply).await;
    }

    // The page may have stopped waiting.
    let _ = share.outcome.send(outcome);
}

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
