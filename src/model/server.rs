//! A server's settings.

use jiff::Timestamp;

use super::{ChannelId, RoleId, ServerId};
use crate::calendar::Zone;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub zone: Zone,
    /// The local hour of the daily post.
    pub hour: u8,
    pub channel: Option<ChannelId>,
    /// The role that each post pings.
    pub role: Option<RoleId>,
    /// Whether each post gets a thread.
    pub has_threads: bool,
    /// Unset while posts are off.
    pub next_post_at: Option<Timestamp>,
    /// When the bot was found to be no longer in the server. Nothing is posted while this is set.
    pub gone_at: Option<Timestamp>,
}
