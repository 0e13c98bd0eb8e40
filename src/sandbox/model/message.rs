//! A message, and its files.

use axum::body::Bytes;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::super::ids;
use super::super::protocol::EPHEMERAL_FLAG;
use super::user::User;

/// The type of a message that is neither a reply nor one of Discord's own notices.
const PLAIN_MESSAGE: u64 = 0;

/// A message in its latest form. `Serialize` gives the form that the demo's page reads.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub channel: u64,
    /// Unset for the bot's own.
    pub author: Option<User>,
    /// The one user who can see it, if it is ephemeral.
    pub only_for: Option<u64>,
    /// The user to whom it was sent, if it is in a direct channel.
    pub direct_to: Option<u64>,
    /// The line above an answer to a command, such as `Player 1 used /play`.
    pub cause: Option<String>,
    /// Whether it only holds the place of a deferred answer.
    pub is_loading: bool,
    pub content: String,
    pub embeds: Vec<Value>,
    /// Its rows of buttons and selects.
    pub components: Vec<Value>,
    pub attachments: Vec<Attachment>,
    /// Whether its last version left mentions on.
    pub may_ping: bool,
    /// The roles that its last version was allowed to ping.
    pub pinged_roles: Vec<Value>,
    /// The name of the thread that has been opened on it.
    pub thread: Option<String>,
    /// What the bot sent with a post, so that a repeat of it would be dropped.
    pub nonce: Option<Value>,
}

/// A file in a message.
#[derive(Clone, Debug, Serialize)]
pub struct Attachment {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub filename: String,
    /// The alt text of a picture.
    pub description: Option<String>,
    /// Where the bot can download a user's file. Its own have no address.
    #[serde(skip)]
    pub url: String,
    #[serde(skip)]
    pub bytes: Bytes,
}

#[derive(Serialize)]
struct WireMessage<'a> {
    components: &'a [Value],
    #[serde(flatten)]
    other_fields: Value,
}

impl Message {
    pub fn is_visible_to(&self, user: &User) -> bool {
        self.only_for
            .or(self.direct_to)
            .is_none_or(|id| id == user.id)
    }

    pub fn is_ephemeral(&self) -> bool {
        self.only_for.is_some()
    }

    /// The message as Discord sends it to a bot.
    pub fn to_wire(&self) -> Value {
        json!(self.as_wire())
    }

    /// The same as text, which is written without a copy being made of each button.
    pub fn to_wire_text(&self) -> Box<RawValue> {
        to_raw_value(&self.as_wire()).expect("JSON always serialises")
    }

    fn as_wire(&self) -> WireMessage<'_> {
        let attachments: Value = self.attachments.iter().map(Attachment::to_wire).collect();
        let flags = if self.is_ephemeral() {
            EPHEMERAL_FLAG
        } else {
            0
        };

        let other_fields = json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "author": self.author.clone().unwrap_or_else(User::bot).to_wire(),
            "type": PLAIN_MESSAGE,
            "content": self.content,
            "embeds": self.embeds,
            "attachments": attachments,
            "flags": flags,
            "timestamp": ids::created_at(self.id).to_string(),
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": self.pinged_roles,
        });

        WireMessage {
            components: &self.components,
            other_fields,
        }
    }
}

impl Attachment {
    pub fn to_wire(&self) -> Value {
        json!({
            "id": self.id.to_string(),
            "filename": self.filename,
            "description": self.description,
            "size": self.bytes.len(),
            "url": self.url,
            "proxy_url": self.url,
        })
    }
}

/// Writes an id as a string, because it is too long for a JavaScript number.
fn as_text<S: Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(id)
}
