//! Who is asking, where and when.

use std::time::Duration;

use jiff::Timestamp;

use crate::app::{AppError, Result};
use crate::model::{
    ChannelId, DiscordLanguages, InteractionId, Language, MoveId, PlayerId, SavedGame, ServerId,
    SessionId,
};
use crate::store::{self, Db};
use crate::view::Visibility;

#[derive(Clone, Debug)]
pub struct Request {
    /// A request whose id has been committed once is not carried out again.
    pub id: RequestId,
    pub player: PlayerId,
    /// The player's name, as it shows in that place.
    pub name: String,
    /// Set only in a server that Nonet is installed in.
    pub server: Option<ServerId>,
    /// The channel of the command or the button, or that from which the touch grid was opened.
    pub channel: Option<ChannelId>,
    /// Whether the player has the Manage Server permission there. The touch grid cannot tell.
    pub manages_server: bool,
    /// What a private answer is to be worded in.
    pub language: Language,
    /// The same, for an answer that the whole channel sees.
    pub public_language: Language,
    pub of_discord: DiscordLanguages,
    pub now: Timestamp,
    /// How long it waited to be sent, as a move does that is made offline.
    pub delay: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestId {
    Chat(InteractionId),
    /// A request on the touch grid. Only a move has an id of its own.
    Grid(SessionId, Option<MoveId>),
}

impl Request {
    pub fn language_for(&self, visibility: Visibility) -> Language {
        match visibility {
            Visibility::Private => self.language,
            Visibility::Public => self.public_language,
        }
    }

    /// Fails if it has been carried out already, or if its session has ended.
    pub(in crate::app) fn require_fresh(&self, db: &Db) -> store::Result<Result<()>> {
        let is_repeat = match self.id {
            RequestId::Chat(interaction) => db.was_handled(interaction)?,
            RequestId::Grid(session, _) if !db.has_session(session)? => {
                return Ok(Err(AppError::SignedOut));
            }
            RequestId::Grid(_, Some(id)) => db.was_move_made(self.player, id)?,
            RequestId::Grid(_, None) => false,
        };

        Ok(if is_repeat {
            Err(AppError::Repeated)
        } else {
            Ok(())
        })
    }

    pub(in crate::app) fn mark_handled(&self, db: &Db) -> store::Result<()> {
        match self.id {
            RequestId::Chat(interaction) => db.mark_handled(interaction, self.now),
            RequestId::Grid(_, Some(id)) => db.mark_move_made(self.player, id, self.now),
            RequestId::Grid(_, None) => Ok(()),
        }
    }

    /// When the player made it, for a game's own timer. A ranked time always goes by `now`.
    ///
    /// The page says how long it waited, so that is believed only as far back as the last action.
    pub(in crate::app) fn made_at(&self, saved: &SavedGame) -> Timestamp {
        let last_action = saved.board().state().timer.last_action;
        let earliest = last_action.unwrap_or(saved.opened_at).min(self.now);

        self.now
            .checked_sub(self.delay)
            .map_or(earliest, |at| at.max(earliest))
    }

    pub(in crate::app) fn is_from_grid(&self) -> bool {
        matches!(self.id, RequestId::Grid(..))
    }

    /// A request from the grid lists nobody, since its name and server may be a week old.
    pub(in crate::app) fn server_to_list_in(&self) -> Option<ServerId> {
        self.server.filter(|_| !self.is_from_grid())
    }

    pub(in crate::app) fn require_server(&self) -> Result<ServerId> {
        self.server.ok_or(AppError::NeedsServer)
    }
}
