//! What the bot may do in a channel other than the one that a command was given in.
//!
//! Discord sends that with a channel that is chosen as an option, but serenity drops it. So it is
//! worked out from the server's roles and the channel's overwrites, by Discord's own rules.

use serenity::all::{PermissionOverwrite, PermissionOverwriteType, Permissions, RoleId, UserId};

use super::Bot;
use super::queries::{self, FetchedRole};
use super::rest::{channel_id, guild_id};
use crate::model::{ChannelId, ServerId};

/// Whom permissions are worked out for.
struct PermissionHolder {
    user: UserId,
    /// The role that everyone in the server has.
    everyone: RoleId,
    roles: Vec<RoleId>,
}

/// Returns `None` if Discord will not say, as for a channel that the bot cannot see.
pub async fn held_in(bot: &Bot, server: ServerId, channel: ChannelId) -> Option<Permissions> {
    let http = &bot.discord.channels;
    let server = guild_id(server);

    let (channel, roles, own) = tokio::try_join!(
        queries::channel(http, channel_id(channel)),
        queries::roles(http, server),
        queries::member(http, server, bot.discord.user),
    )
    .ok()?;

    // A thread goes by its parent's overwrites, and cannot be chosen as an option.
    if channel.thread_metadata.is_some() {
        return None;
    }

    let holder = PermissionHolder {
        user: bot.discord.user,
        everyone: server.everyone_role(),
        roles: own.roles,
    };
    Some(holder.permissions(&roles, &channel.permission_overwrites))
}

impl PermissionHolder {
    fn permissions(
        &self,
        roles: &[FetchedRole],
        overwrites: &[PermissionOverwrite],
    ) -> Permissions {
        use PermissionOverwriteType::{Member, Role};

        let own_roles = roles
            .iter()
            .filter(|role| role.id == self.everyone || self.roles.contains(&role.id));
        let mut held: Permissions = own_roles.map(|role| role.permissions).collect();
        if held.administrator() {
            return Permissions::all();
        }

        // Each of these overrides the one before. Within one, allowing wins over denying.
        let layers = [
            vec![Role(self.everyone)],
            self.roles.iter().copied().map(Role).collect(),
            vec![Member(self.user)],
        ];
        for layer in layers {
            let in_layer = || overwrites.iter().filter(|it| layer.contains(&it.kind));

            held -= in_layer().map(|it| it.deny).collect();
            held |= in_layer().map(|it| it.allow).collect();
        }

        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overwrite_for_a_role_beats_one_for_everyone_and_yields_to_one_for_the_bot() {
        let [everyone, own, other] = [1, 2, 3].map(RoleId::new);
        let user = UserId::new(4);
        let view = Permissions::VIEW_CHANNEL;
        let send = Permissions::SEND_MESSAGES;
        let attach = Permissions::ATTACH_FILES;

        let role = |id, permissions| FetchedRole {
            id,
            permissions,
            ..FetchedRole::default()
        };
        let roles = [
            role(everyone, view | send),
            role(own, attach),
            role(other, Permissions::all()),
        ];

        let overwrite = |kind, allow, deny| PermissionOverwrite { allow, deny, kind };
        let overwrites = [
            overwrite(
                PermissionOverwriteType::Member(user),
                Permissions::empty(),
                attach,
            ),
            overwrite(
                PermissionOverwriteType::Role(own),
                view | attach,
                Permissions::empty(),
            ),
            overwrite(
                PermissionOverwriteType::Role(everyone),
                Permissions::empty(),
                view | send,
            ),
        ];

        let holder = PermissionHolder {
            user,
            everyone,
            roles: vec![own],
        };
        assert_eq!(holder.permissions(&roles, &overwrites), view);
    }
}
