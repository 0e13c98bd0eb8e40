//! The bot's sessions, one for each shard, and which of them is told of what.

use serde_json::Value;

use super::super::json::text;
use super::session::GatewaySession;

pub struct GatewayState {
    /// How many sessions the bot has started. Discord allows only so many in a day.
    pub identifies: u32,
    /// There is always at least one.
    pub sessions: Vec<GatewaySession>,
}

impl Default for GatewayState {
    fn default() -> Self {
        let mut gateway = Self {
            identifies: 0,
            sessions: Vec::new(),
        };
        gateway.use_shards(1);

        gateway
    }
}

impl GatewayState {
    /// Sets how many shards the next bot is told to open.
    pub fn use_shards(&mut self, count: usize) {
        self.sessions.resize_with(count, GatewaySession::default);
    }

    pub fn shard_count(&self) -> usize {
        self.sessions.len()
    }

    pub fn is_connected(&self) -> bool {
        self.sessions.iter().all(GatewaySession::is_connected)
    }

    /// Sends an event to the shard of the server that it is about.
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        let key = if name.starts_with("GUILD_") {
            "id"
        } else {
            "guild_id"
        };
        let server = text(&data[key]).parse().ok();

        self.session_for(server).dispatch(name, data);
    }

    /// The session that hears of a server. The first also hears of all that is in none.
    pub fn session_for(&mut self, server: Option<u64>) -> &mut GatewaySession {
        let shard = self.shard_of(server.unwrap_or(0));

        &mut self.sessions[shard]
    }

    /// This is Discord's own formula.
    pub(super) fn shard_of(&self, server: u64) -> usize {
        (server >> 22) as usize % self.shard_count()
    }
}
