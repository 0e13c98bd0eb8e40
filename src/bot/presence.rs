//! Storing which servers the bot has joined or left, so that their posts start and stop.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::ShardId;

use super::{Bot, BotError};
use crate::app::{App, ServerPresence};
use crate::model::ServerId;

/// Takes in a shard's whole list of servers. Any other of its servers is marked as gone.
pub async fn take_roll_call(
    bot: &Bot,
    shard: ShardId,
    shard_count: u32,
    listed: HashSet<ServerId>,
) {
    let is_on_shard = |server: &ServerId| shard_of(*server, shard_count) == shard;
    bot.membership.replace(is_on_shard, listed);

    let store_all = || async {
        let mut servers = bot.in_background(App::known_servers).await?;
        servers.retain(is_on_shard);
        store_presence(bot, servers).await
    };
    until_stored(store_all).await;

    bot.membership.mark_reported(shard);
}

pub async fn note_joined(bot: &Bot, server: ServerId) {
    let is_new = bot.membership.add(server);

    // Discord announces every server again after READY, and those need no write.
    if is_new {
        until_stored(|| store_presence(bot, vec![server])).await;
    }
}

pub async fn note_left(bot: &Bot, server: ServerId) {
    bot.membership.remove(server);

    until_stored(|| store_presence(bot, vec![server])).await;
}

async fn store_presence(bot: &Bot, servers: Vec<ServerId>) -> Result<(), BotError> {
    let presence_in = |server| {
        if bot.membership.includes(server) {
            ServerPresence::Present
        } else {
            ServerPresence::Gone
        }
    };
    let reports: Vec<_> = servers
        .into_iter()
        .map(|server| (server, presence_in(server)))
        .collect();

    let now = bot.clock.now();
    let news = bot
        .in_background(move |app| app.note_presence(&reports, now))
        .await?;

    for (server, presence) in news {
        match presence {
            ServerPresence::Present => tracing::info!("back in server {server}, as it was left"),
            ServerPresence::Gone => tracing::warn!(
                "no longer in server {server}; its posts stop, and its data stays for 30 days"
            ),
        }
    }

    Ok(())
}

/// The gateway says each of these things once, so a full disk must not lose it.
async fn until_stored<Store>(store: impl Fn() -> Store)
where
    Store: Future<Output = Result<(), BotError>>,
{
    while let Err(error) = store().await {
        error.log();
        tokio::time::sleep(Duration::from_secs(10)).await;
    }
}

/// Discord assigns a server to a shard by the time that is in the upper bits of its id.
fn shard_of(server: ServerId, shard_count: u32) -> ShardId {
    let created_at = server.0 >> 22;

    ShardId((created_at % u64::from(shard_count)) as u32)
}
