//! A server's daily post: how far it has got, and what has gone wrong with it.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::{ChannelId, MessageId, PostId, ServerId};
use crate::calendar::Day;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub id: PostId,
    pub server: ServerId,
    pub day: Day,
    pub channel: ChannelId,
    /// The same for every attempt at this post, so that Discord can drop a repeat.
    pub nonce: String,
    /// Unset until Discord is known to have taken it.
    pub message: Option<MessageId>,
    /// When it was first attempted; once it is out, when it was last written.
    pub written_at: Timestamp,
    /// Counts what has happened to its content, so that a change during an edit is not missed.
    pub changes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PostPart {
    Message,
    Ping,
    Thread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostFailure {
    pub part: PostPart,
    /// Discord's own code for the cause, if it gave one.
    pub code: Option<i64>,
    pub at: Timestamp,
}
