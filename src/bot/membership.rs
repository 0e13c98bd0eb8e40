//! Which servers the bot is a member of.
//!
//! Only the gateway can tell. An interaction merely shows that Nonet's commands are installed in a
//! server, which they can be without its bot.

use std::collections::HashSet;

use parking_lot::Mutex;
use serenity::all::ShardId;
use tokio::sync::watch;

use crate::model::ServerId;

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

    /// Adds a server, and returns whether it is new.
    pub fn add(&self, server: ServerId) -> bool {
        self.servers.lock().insert(server)
    }

    pub fn remove(&self, server: ServerId) {
        self.servers.lock().remove(&server);
    }

    /// Puts `listed` in the place of all the servers that are on one shard.
    pub fn replace(&self, is_on_shard: impl Fn(&ServerId) -> bool, listed: HashSet<ServerId>) {
        let mut servers = self.servers.lock();

        servers.retain(|server| !is_on_shard(server));
        servers.extend(listed);
    }

    pub fn mark_reported(&self, shard: ShardId) {
        self.reported.send_modify(|shards| {
            shards.insert(shard);
        });
    }

    /// Waits until every server that the bot is not in has been marked as gone.
    ///
    /// A post that was tried before that would be refused, which turns a server's posts off.
    pub async fn until_known(&self, shard_count: u32) {
        let mut reported = self.reported.subscribe();
        let is_complete = |shards: &HashSet<ShardId>| shards.len() >= shard_count as usize;

        // Waiting fails only if the sender is gone, and `self` holds that.
        let _ = reported.wait_for(is_complete).await;
    }
}
