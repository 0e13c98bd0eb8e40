//! Which servers the bot is a member of.
//!
//! Only the gateway can tell. An interaction merely shows that Nonet's commands are installed in a
//! server, which they can be without its bot.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::ShardId;
use tokio::sync::watch;

use super::{Bot, Failure};
use crate::app::{App, Presence, ServerId};

#[derive(Default)]
pub struct Membership {
    servers: Mutex<HashSet<ServerId>>,
    /// The shards whose lists of servers have been stored.
    reported: watch::Sender<HashSet<ShardId>>,
}

impl Membership {
    pub fn includes(&self, server: ServerId) -> bool {
        self.servers.lock().contains(&server)
    }

    /// Waits until every server that the bot is not in has been marked as gone.
    ///
    /// A post that was tried before that would be refused, which turns a server's posts off.
    pub async fn until_known(&self, shard_count: u32) {
        let mut reported = self.reported.subscribe();
        let _ = reported
            .wait_for(|shards| shards.len() >= shard_count as usize)
            .await;
    }
}

impl Bot {
    /// Takes in a shard's whole list of servers. Any other of its servers is marked as gone.
    pub(super) async fn take_roll_call(
        &self,
        shard: ShardId,
        shard_count: u32,
        listed: HashSet<ServerId>,
    ) {
        let is_on_shard = |server: &ServerId| shard_of(*server, shard_count) == shard;
        {
            let mut servers = self.membership.servers.lock();
            servers.retain(|server| !is_on_shard(server));
            servers.extend(listed);
        }

        let store_all = || async {
            let mut servers = self.in_background(App::configured_servers).await?;
            servers.retain(is_on_shard);
            self.store_presence(servers).await
        };
        until_stored(store_all).await;

        self.membership.reported.send_modify(|shards| {
            shards.insert(shard);
        });
    }

    /// Takes in that the bot has been added to a server, or removed from it.
    pub(super) async fn note_presence(&self, server: ServerId, presence: Presence) {
        let is_news = match presence {
            Presence::Present => self.membership.servers.lock().insert(server),
            Presence::Gone => {
                self.membership.servers.lock().remove(&server);
                true
            }
        };

        // Discord announces every server again after READY, and those need no write.
        if is_news {
            until_stored(|| self.store_presence(vec![server])).await;
        }
    }

    async fn store_presence(&self, servers: Vec<ServerId>) -> Result<(), Failure> {
        let report = |server| match self.membership.includes(server) {
            true => (server, Presence::Present),
            false => (server, Presence::Gone),
        };
        let reports: Vec<_> = servers.into_iter().map(report).collect();

        let now = self.clock.now();
        let news = self
            .in_background(move |app| app.note_presence(&reports, now))
            .await?;

        for (server, presence) in news {
            match presence {
                Presence::Present => tracing::info!("back in server {server}, as it was left"),
                Presence::Gone => tracing::warn!(
                    "no longer in server {server}; its posts stop, and its data stays for 30 days"
                ),
            }
        }

        Ok(())
    }
}

/// The gateway says each of these things once, so a full disk must not lose it.
async fn until_stored<Store>(store: impl Fn() -> Store)
where
    Store: Future<Output = Result<(), Failure>>,
{
    while let Err(failure) = store().await {
        failure.log();
        tokio::time::sleep(Duration::from_secs(10)).await;
    }
}

/// Discord assigns a server to a shard by the time that is in the upper bits of its id.
fn shard_of(server: ServerId, shard_count: u32) -> ShardId {
    ShardId(((server.0 >> 22) % u64::from(shard_count)) as u32)
}
