//! Who is at a co-op board.

use super::PlayerId;
use crate::game::{Ledger, SeatId};

/// Everyone at a co-op board, and what they have done there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub ledger: Ledger,
    /// The revisions that the last few saves of the loaded seat made, oldest first.
    pub own_saves: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: SeatId,
    pub player: PlayerId,
    pub name: String,
    pub is_opener: bool,
    /// It is unset once they have joined another board.
    pub is_seated: bool,
}

impl Team {
    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }
}
