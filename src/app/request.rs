//! Who is asking, where and when.

use jiff::Timestamp;

use super::{AppError, Result};
use crate::store::{InteractionId, PlayerId, ServerId};

#[derive(Clone, Debug)]
pub struct Request {
    /// A request whose id has been committed once is not carried out again.
    pub id: InteractionId,
    pub player: PlayerId,
    /// The player's name, as it shows in that place.
    pub name: String,
    /// Set only in a server that Nonet is installed in.
    pub server: Option<ServerId>,
    pub now: Timestamp,
}

impl Request {
    pub(super) fn require_server(&self) -> Result<ServerId> {
        self.server.ok_or(AppError::NeedsServer)
    }
}
