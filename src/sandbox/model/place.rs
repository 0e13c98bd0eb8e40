//! Where a user acts.

use super::super::protocol::{channel_type, permission};

/// A direct channel's id is this plus its user's.
const DIRECT_CHANNELS: u64 = 1 << 62;

/// A channel, and what the bot may do in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChatLocation {
    /// This is unset for a direct message.
    pub server: Option<u64>,
    pub channel: u64,
    /// Discord's number for the kind of channel, such as [`channel_type::TEXT`].
    pub channel_kind: u8,
    /// This is unset where the bot is absent, and the app is installed on the user alone.
    pub bot_permissions: Option<u64>,
}

impl ChatLocation {
    /// The direct channel between a user and the bot.
    pub const fn direct(user: u64) -> Self {
        Self {
            server: None,
            channel: DIRECT_CHANNELS + user,
            channel_kind: channel_type::DIRECT,
            bot_permissions: Some(permission::ORDINARY),
        }
    }

    /// The user whose direct channel this is, if it is one.
    pub fn recipient_of(channel: u64) -> Option<u64> {
        channel.checked_sub(DIRECT_CHANNELS)
    }

    /// A text channel in which the bot may do all that it needs to.
    pub const fn in_server(server: u64, channel: u64) -> Self {
        Self {
            server: Some(server),
            channel,
            channel_kind: channel_type::TEXT,
            bot_permissions: Some(permission::ORDINARY),
        }
    }
}
