//! The gateway's events that are about the bot itself, and those that serenity cannot read.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{
    Context, Event, GuildId, InteractionId, RawEventHandler, Ready, ShardId, UnknownEvent,
};

use super::shards::Shards;
use super::{Bot, presence, responder};
use crate::view::ServerId;

pub struct SessionEvents {
    pub bot: Arc<Bot>,
    pub shards: Arc<Shards>,
}

#[serenity::async_trait]
impl RawEventHandler for SessionEvents {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id;
        self.shards.heard_from(shard);

        match event {
            Event::Ready(event) => self.on_ready(shard, &event.ready).await,
            Event::Resumed(_) => tracing::info!("shard {shard} was disconnected, and has resumed"),
            Event::GuildCreate(event) => {
                presence::note_joined(&self.bot, server_id(event.guild.id)).await
            }
            // With `unavailable` set it is an outage, and the server will be back.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                presence::note_left(&self.bot, server_id(event.guild.id)).await;
            }
            Event::Unknown(event) => self.on_unreadable(event).await,
            _ => {}
        }
    }
}

impl SessionEvents {
    async fn on_ready(&self, shard: ShardId, ready: &Ready) {
        tracing::info!(
            "ready as {}, in {} servers",
            ready.user.name,
            ready.guilds.len()
        );

        // READY still lists a server that is in an outage, so a missing one has really left.
        let listed = ready.guilds.iter().map(|guild| server_id(guild.id));
        presence::take_roll_call(&self.bot, shard, self.shards.count(), listed.collect()).await;
    }

    /// One unexpected field is enough for serenity to give up on an event.
    async fn on_unreadable(&self, event: UnknownEvent) {
        #[derive(Deserialize)]
        struct Server {
            id: GuildId,
        }

        #[derive(Deserialize)]
        struct Interaction {
            id: InteractionId,
            token: String,
        }

        match event.kind.as_str() {
            "GUILD_CREATE" => {
                if let Ok(server) = Server::deserialize(event.value) {
                    presence::note_joined(&self.bot, server_id(server.id)).await;
                }
            }
            "INTERACTION_CREATE" => {
                // The event holds a token and the player's own text, so none of it is logged.
                tracing::error!("Discord sent an interaction that could not be read");

                if let Ok(Interaction { id, token }) = Interaction::deserialize(event.value) {
                    responder::apologise_for_unreadable(&self.bot, id, &token).await;
                }
            }
            "READY" | "GUILD_DELETE" => {
                tracing::error!("Discord sent a {} that could not be read", event.kind);
            }
            _ => {}
        }
    }
}

fn server_id(guild: GuildId) -> ServerId {
    ServerId(guild.get())
}
