//! What Nonet says unasked: its welcome to a server, and its suggestions to a player.
//!
//! Each is recorded before it is sent. So a crash can lose one, but can never send two.

use jiff::{SignedDuration, Timestamp};

use crate::app::{App, Result};
use crate::model::{PlayerId, ServerId, Suggestion};
use crate::store::{self, Db};

/// Discord announces a server in the same way at every start and after every outage. Only the time
/// of joining tells a new one, and this allows for a bot that was restarting just then.
const JUST_JOINED: SignedDuration = SignedDuration::from_mins(30);

impl App {
    /// Says whether a server is to be welcomed, which is true only once.
    pub fn claim_welcome(
        &self,
        server: ServerId,
        joined_at: Timestamp,
        now: Timestamp,
    ) -> Result<bool> {
        if now.duration_since(joined_at).abs() > JUST_JOINED {
            return Ok(false);
        }

        self.write(|db| -> store::Result<_> {
            Ok(joined_at > db.welcomes_from()? && db.add_new_server(server)?)
        })
    }

    /// Says whether a suggestion is to be made, which is true only once.
    pub fn claim_suggestion(&self, player: PlayerId, suggestion: Suggestion) -> Result<bool> {
        // An admin's every command comes here, and hardly any of them should cost a write.
        if !self.read(|db| is_worth_making(db, player, suggestion))? {
            return Ok(false);
        }

        self.write(|db| db.mark_suggested(player, suggestion))
    }
}

fn is_worth_making(db: &Db, player: PlayerId, suggestion: Suggestion) -> store::Result<bool> {
    let is_of_use = match suggestion {
        Suggestion::MiniKiller => !db.player(player)?.solved.iter().any(|it| it.has_cages()),
        // A server whose posts are off has had them, and keeps its channel.
        Suggestion::DailyPost(server) => db.server(server)?.channel.is_none(),
    };

    Ok(is_of_use && !db.was_suggested(player, suggestion)?)
}
