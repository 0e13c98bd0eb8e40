//! Who is on the touch grid, and how their moves are numbered.

use super::{ChannelId, PlayerId, ServerId};

/// Whom a ticket or a session stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub player: PlayerId,
    pub name: String,
    pub server: Option<ServerId>,
    /// Where they opened the grid, if that is known.
    pub channel: Option<ChannelId>,
}

/// A move's place among those that one loading of the page has sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveId {
    pub stream: u32,
    pub number: u32,
}
