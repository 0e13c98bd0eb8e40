//! Who is still in a server. The bot asks Discord about the members whom it has not seen lately.

use jiff::Timestamp;

use crate::app::{App, Result};
use crate::model::{PlayerId, ServerId};

/// What Discord has said of a player in a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MemberAnswer {
    StillThere { name: String },
    Left,
}

impl App {
    pub fn members_due_a_question(&self, now: Timestamp) -> Result<Vec<(ServerId, PlayerId)>> {
        self.read(|db| db.members_due_a_question(now))
    }

    /// Unless [`Self::finish_member_question`] follows, the member stays, and falls due in a day.
    pub fn begin_member_question(
        &self,
        server: ServerId,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<()> {
        self.write(|db| db.begin_member_question(server, player, now))
    }

    pub fn finish_member_question(
        &self,
        server: ServerId,
        player: PlayerId,
        answer: &MemberAnswer,
        now: Timestamp,
    ) -> Result<()> {
        self.write(|db| match answer {
            MemberAnswer::StillThere { name } => db.confirm_member(server, player, name, now),
            MemberAnswer::Left => db.delete_member(server, player, now),
        })
    }
}
