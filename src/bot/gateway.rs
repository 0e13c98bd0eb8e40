//! The connection on which Discord's events arrive.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use serenity::all::{
    BotGateway, Client, ClientBuilder, GatewayError, GatewayIntents, Http, ShardManager,
};

use super::Bot;
use super::events::Dispatcher;
use super::rest::RestError;
use super::session::SessionEvents;
use super::shards::Shards;

pub const TOKEN_REJECTED: &str =
    "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal";

/// How many of the day's identifies are never spent.
pub const RESERVED_IDENTIFIES: u64 = 100;

/// A gateway that is ready to be opened.
pub struct Gateway {
    client: Client,
    pub shards: Arc<Shards>,
}

impl Gateway {
    pub async fn new(bot: &Arc<Bot>, http: Http, info: BotGateway) -> Result<Self> {
        let shards = Arc::new(Shards::new(info.shards.max(1)));
        let dispatcher = Dispatcher::new(Arc::clone(bot));
        let session_events = SessionEvents {
            dispatcher: dispatcher.clone(),
            bot: Arc::clone(bot),
            shards: Arc::clone(&shards),
        };

        let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .framework(dispatcher)
            .raw_event_handler(session_events)
            .await
            .map_err(|error| anyhow!("could not set up the gateway: {}", RestError::from(error)))?;

        // If its own look-up failed, serenity has fallen back to Discord's real gateway.
        *client.ws_url.lock().await = info.url;

        Ok(Self { client, shards })
    }

    pub fn manager(&self) -> Arc<ShardManager> {
        Arc::clone(&self.client.shard_manager)
    }

    /// Opens every shard. serenity reconnects by itself, so this only ever ends in an error.
    pub async fn run(mut self) -> Error {
        let http = Arc::clone(&self.client.http);

        tokio::select! {
            outcome = self.client.start_shards(self.shards.count()) => match outcome {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    anyhow!(TOKEN_REJECTED)
                }
                _ => anyhow!("Discord closed the gateway for good"),
            },
            () = until_identifies_run_low(&self.shards, &http) => {
                anyhow!("the gateway keeps failing, and today's identifies are nearly used up")
            }
        }
    }
}

/// Says goodbye to Discord. A gateway that is down cannot be closed politely, and need not be.
pub async fn close(manager: &ShardManager) {
    let _ = tokio::time::timeout(Duration::from_secs(2), manager.shutdown_all()).await;
}

/// serenity identifies every five seconds for as long as Discord keeps hanging up on it.
async fn until_identifies_run_low(shards: &Shards, http: &Http) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;

        if !shards.are_all_up()
            && let Ok(info) = http.get_bot_gateway().await
            && info.session_start_limit.remaining < RESERVED_IDENTIFIES
        {
            return;
        }
    }
}
