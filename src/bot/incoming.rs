//! An interaction that is owed an answer: who sent it, from where, and where the answer goes.

use jiff::Timestamp;
use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, GuildId, InteractionId, Member,
    Message, MessageFlags, User,
};

use super::messages::{self, Audience, Reply};
use crate::app::{self, PlayerId, Request, ServerId};

#[derive(Clone, Copy)]
pub struct Incoming<'a> {
    pub id: InteractionId,
    pub token: &'a str,
    pub user: &'a User,
    pub member: Option<&'a Member>,
    /// Set only where Nonet is installed in the server, and not just on the user.
    pub server: Option<GuildId>,
    /// The message whose button was pressed.
    pub source: Option<&'a Message>,
    pub placement: Placement,
    pub deferral: Deferral,
}

/// Where an answer goes. An aside, and a private answer to a public message, always go in a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    NewMessage,
    /// In place of the source, unless that would hide a public answer.
    Successor,
    /// In place of the source, even where Discord has made a public board private.
    Redraw,
}

/// When to tell Discord that the answer will come later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    IfSlow,
    /// For an answer with a large file, whose upload alone could miss Discord's deadline.
    AtOnce,
}

/// The server, if Nonet is installed in it. Under a user install, an interaction names one all the same.
pub fn installed_in(
    server: Option<GuildId>,
    owners: &AuthorizingIntegrationOwners,
) -> Option<GuildId> {
    let is_server = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_));

    server.filter(|_| owners.0.iter().any(is_server))
}

impl Incoming<'_> {
    pub fn player(&self) -> PlayerId {
        PlayerId(self.user.id.get())
    }

    pub fn request(&self, now: Timestamp) -> Request {
        let nickname = self.member.and_then(|member| member.nick.as_deref());

        Request {
            id: app::InteractionId(self.id.get()),
            player: self.player(),
            name: messages::visible_name(nickname, self.user).into(),
            server: self.server.map(|server| ServerId(server.get())),
            now,
        }
    }

    /// The same interaction, for when the message that it came from cannot take the answer.
    pub fn without_source(&self) -> Self {
        Self {
            source: None,
            ..*self
        }
    }

    /// Whether `reply` takes the place of the message whose button was pressed.
    pub fn is_replaced_by(&self, reply: &Reply) -> bool {
        let Some(source) = self.source.filter(|_| !reply.is_aside) else {
            return false;
        };
        let is_private = source
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));

        match self.placement {
            Placement::NewMessage => false,
            Placement::Successor => is_private == (reply.audience == Audience::Player),
            Placement::Redraw => is_private || reply.audience == Audience::Channel,
        }
    }
}
