//! What the bot must be allowed to do in a channel, which depends on the kind of channel.

use serenity::all::{ApplicationId, ChannelType, Permissions};

/// Discord's number for a media channel, which serenity has no name for.
const MEDIA_CHANNEL: u8 = 16;

/// The permissions that a daily post needs, or `None` for a channel that takes no plain message.
pub fn needed_to_post(kind: ChannelType) -> Option<Permissions> {
    use ChannelType::*;

    let to_send = match kind {
        NewsThread | PublicThread | PrivateThread => Permissions::SEND_MESSAGES_IN_THREADS,
        Voice | Stage => Permissions::CONNECT | Permissions::SEND_MESSAGES,
        Forum | Category | Directory | Unknown(MEDIA_CHANNEL) => return None,
        _ => Permissions::SEND_MESSAGES,
    };

    Some(Permissions::VIEW_CHANNEL | to_send | Permissions::ATTACH_FILES)
}

/// The link that adds the bot to a server, with what it needs in an ordinary channel.
pub fn invite_link(application: ApplicationId) -> String {
    let to_post = needed_to_post(ChannelType::Text).unwrap_or_default();
    let for_extras = Permissions::MENTION_EVERYONE | Permissions::CREATE_PUBLIC_THREADS;
    let permissions = (to_post | for_extras | Permissions::READ_MESSAGE_HISTORY).bits();

    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}
