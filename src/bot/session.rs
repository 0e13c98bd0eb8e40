//! The gateway's events that are about the bot itself, and those that serenity cannot read.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{Context, Event, GuildId, InteractionId, RawEventHandler, UnknownEvent};

use super::Bot;
use super::shards::Shards;
use crate::app::{Presence, ServerId};

pub struct SessionEvents {
    bot: Arc<Bot>,
    shards: Arc<Shards>,
}

#[serenity::async_trait]
impl RawEventHandler for SessionEvents {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id;
        self.shards.heard_from(shard);

        match event {
            Event::Ready(event) => {
                let ready = event.ready;
                tracing::info!(
                    "ready as {}, in {} servers",
                    ready.user.name,
                    ready.guilds.len()
                );

                // READY still lists a server that is in an outage, so a missing one has really left.
                let listed = ready.guilds.iter().map(|guild| ServerId(guild.id.get()));
                self.bot
                    .take_roll_call(shard, self.shards.count(), listed.collect())
                    .await;
            }
            Event::Resumed(_) => tracing::info!("shard {shard} was disconnected, and has resumed"),
            Event::GuildCreate(event) => self.note(event.guild.id, Presence::Present).await,
            // With `unavailable` set it is an outage, and the server will be back.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.note(event.guild.id, Presence::Gone).await;
            }
            Event::Unknown(event) => self.unreadable(event).await,
            _ => {}
        }
    }
}

impl SessionEvents {
    pub fn new(bot: &Arc<Bot>, shards: &Arc<Shards>) -> Self {
        Self {
            bot: Arc::clone(bot),
            shards: Arc::clone(shards),
        }
    }

    async fn note(&self, server: GuildId, presence: Presence) {
        self.bot
            .note_presence(ServerId(server.get()), presence)
            .await;
    }

    /// One unexpected field is enough for serenity to give up on an event.
    async fn unreadable(&self, event: UnknownEvent) {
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
                    self.note(server.id, Presence::Present).await;
                }
            }
            "INTERACTION_CREATE" => {
                // The event holds a token and the player's own text, so none of it is logged.
                tracing::error!("Discord sent an interaction that could not be read");

                if let Ok(interaction) = Interaction::deserialize(event.value) {
                    self.bot
                        .apologise_for_unreadable(interaction.id, &interaction.token)
                        .await;
                }
            }
            "READY" | "GUILD_DELETE" => {
                tracing::error!("Discord sent a {} that could not be read", event.kind);
            }
            _ => {}
        }
    }
}
