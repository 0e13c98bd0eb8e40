//! What the stand-in remembers, and how Discord writes it on the wire.

use std::time::Instant;

use axum::body::Bytes;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::users::Outcome;

pub const APPLICATION: u64 = 900_000_000_000_000_009;
pub const EPHEMERAL: u64 = 1 << 6;
const EPOCH_MS: i64 = 1_420_070_400_000;
/// View Channel, Send Messages, Attach Files and Read Message History.
const ORDINARY_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 16;
const MANAGE_SERVER: u64 = 1 << 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub is_admin: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Unset for a direct message.
    pub server: Option<u64>,
    pub channel: u64,
    /// Discord's number for the kind of channel, which is 0 for an ordinary one.
    pub channel_kind: u8,
    /// Unset where the bot is absent, and the app is installed on the user alone.
    pub bot_permissions: Option<u64>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub channel: u64,
    /// Set for an ephemeral message.
    pub only_for: Option<u64>,
    /// Such as `Player 1 used /play`.
    pub cause: Option<String>,
    pub is_loading: bool,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    pub attachments: Vec<Attachment>,
    /// Whether its last version left mentions on.
    pub may_ping: bool,
    pub nonce: Option<Value>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Attachment {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub filename: String,
    pub description: Option<String>,
    #[serde(skip)]
    pub bytes: Bytes,
}

/// Something that a user did, and how far the bot has got with answering.
pub struct Interaction {
    pub kind: u64,
    pub user: u64,
    pub channel: u64,
    pub cause: Option<String>,
    /// The message whose component was used.
    pub source: Option<u64>,
    pub sent_at: Instant,
    /// The message that `@original` means.
    pub original: Option<u64>,
    pub outcome: watch::Sender<Outcome>,
}

impl User {
    pub fn wire(&self) -> Value {
        json!({"id": self.id.to_string(), "username": self.name, "discriminator": "0", "bot": self.id == APPLICATION})
    }

    pub fn wire_as_member(&self) -> Value {
        let permissions = ORDINARY_PERMISSIONS | if self.is_admin { MANAGE_SERVER } else { 0 };
        json!({
            "user": self.wire(), "permissions": permissions.to_string(), "roles": [], "flags": 0, "deaf": false,
            "mute": false, "joined_at": "2026-01-01T00:00:00Z",
        })
    }

    pub fn bot() -> Self {
        Self {
            id: APPLICATION,
            name: "Nonet".into(),
            is_admin: false,
        }
    }
}

impl Place {
    pub const fn in_server(server: u64, channel: u64) -> Self {
        Self {
            server: Some(server),
            channel,
            channel_kind: 0,
            bot_permissions: Some(ORDINARY_PERMISSIONS),
        }
    }
}

impl Message {
    pub fn wire(&self) -> Value {
        let files = self.attachments.iter().map(|file| {
            json!({
                "id": file.id.to_string(), "filename": file.filename, "description": file.description,
                "size": file.bytes.len(), "url": "", "proxy_url": "",
            })
        });
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": User::bot().wire(), "type": 0,
            "content": self.content, "embeds": self.embeds, "components": self.components,
            "attachments": files.collect::<Value>(), "flags": if self.only_for.is_some() { EPHEMERAL } else { 0 },
            "timestamp": created_at(self.id).to_string(), "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [],
        })
    }
}

pub fn application() -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "Nonet", "description": "", "flags": 0, "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false,
    })
}

/// An empty server, as the gateway announces it.
pub fn server(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "Server", "owner_id": "1", "preferred_locale": "en-GB",
        "joined_at": "2026-01-01T00:00:00Z", "large": false, "member_count": 1,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
        "premium_progress_bar_enabled": false,
        "roles": [], "emojis": [], "features": [], "stickers": [], "voice_states": [],
        "members": [], "channels": [], "threads": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}

pub fn first_id_at(moment: Timestamp) -> u64 {
    (moment.as_millisecond() - EPOCH_MS).unsigned_abs() << 22
}

pub fn created_at(id: u64) -> Timestamp {
    Timestamp::from_millisecond((id >> 22).cast_signed() + EPOCH_MS).unwrap_or_default()
}

/// The items of a JSON array; none for anything else.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An id is too long for a JavaScript number.
fn as_text<S: serde::Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(id)
}
