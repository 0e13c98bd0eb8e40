//! What a player has been offered unasked, so that it is offered only once.

use super::{Db, Result};
use crate::model::{PlayerId, ServerId, Suggestion};

/// Stands for the server of a suggestion that is of none.
const NO_SERVER: ServerId = ServerId(0);

impl Db<'_> {
    pub fn was_suggested(&self, player: PlayerId, suggestion: Suggestion) -> Result<bool> {
        let (subject, server) = stored_form(suggestion);
        let sql = "SELECT 1 FROM suggestions WHERE player = ? AND subject = ? AND server = ?";

        self.exists(sql, (player, subject, server))
    }

    /// Records a suggestion, and says whether it is new.
    pub fn mark_suggested(&self, player: PlayerId, suggestion: Suggestion) -> Result<bool> {
        let (subject, server) = stored_form(suggestion);
        let sql = "INSERT OR IGNORE INTO suggestions (player, subject, server) VALUES (?, ?, ?)";

        self.execute(sql, (player, subject, server))
    }
}

fn stored_form(suggestion: Suggestion) -> (&'static str, ServerId) {
    match suggestion {
        Suggestion::MiniKiller => ("mini-killer", NO_SERVER),
        Suggestion::DailyPost(server) => ("daily-post", server),
    }
}
