//! The people, servers and messages of a test's Discord.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::discord::{Discord, HERE};
use super::player::Player;
use super::sandbox::{ChatLocation, Message, User};
use super::waiting::until;

/// The id of the one player who is an admin, in every server.
pub const ADMIN: u64 = 1;

/// A role that every server has, and that the bot may give.
pub const PUZZLERS: u64 = 3;

impl Discord {
    /// A player who is [`HERE`]. Player 2 is named `p2`, and so on.
    pub fn player(&self, id: u64) -> Player {
        self.player_in(HERE, id)
    }

    pub fn admin(&self) -> Player {
        self.player(ADMIN)
    }

    /// A player somewhere else. If the bot has permissions there, it is added to that server.
    pub fn player_in(&self, place: ChatLocation, id: u64) -> Player {
        let has_bot = place.bot_permissions.is_some();
        if has_bot && let Some(server) = place.server {
            self.sandbox.world().add_bot_to(server);
        }

        let user = User {
            id,
            name: format!("p{id}"),
            is_admin: id == ADMIN,
        };

        Player::new(&self.sandbox, user, place)
    }

    /// A player who has just been shown `K1-0001`, an Easy Killer.
    pub async fn player_with_board(&self, id: u64) -> Player {
        let mut player = self.player(id);
        player.run_with("play", json!({"id": "K1-0001"})).await;

        player
    }

    /// Takes the bot out of a server, as that server's admin would.
    pub fn remove_bot_from(&self, server: u64) {
        self.sandbox.world().servers.remove(&server);
        self.dispatch("GUILD_DELETE", &json!({"id": server.to_string()}));
    }

    /// Sends the bot an event of the test's own making.
    pub fn dispatch(&self, name: &str, data: &Value) {
        self.sandbox.world().gateway.dispatch(name, data);
    }

    /// A message as it stands now.
    pub fn message(&self, id: u64) -> Message {
        self.sandbox.world().messages[&id].clone()
    }

    pub async fn until_message_says(&self, id: u64, text: &str) {
        let event = format!("the message says {text:?}");

        until(&event, || self.message(id).content.contains(text)).await;
    }

    /// Has each server post the daily at `hour`, in the channel with the server's own id.
    pub async fn set_up_posts(&self, servers: RangeInclusive<u64>, hour: u8) {
        for server in servers {
            let mut admin = self.player_in(ChatLocation::in_server(server, server), ADMIN);
            admin.run_with("admin setup", json!({"hour": hour})).await;
        }
    }

    /// The daily posts of all servers, oldest first, with any other message that answers nobody.
    pub fn daily_posts(&self) -> Vec<Message> {
        self.sandbox
            .world()
            .messages
            .values()
            .filter(|message| message.nonce.is_some())
            .cloned()
            .collect()
    }

    pub async fn until_posts(&self, count: usize) {
        let event = format!("{count} posts are out");

        until(&event, || self.daily_posts().len() >= count).await;
    }
}
