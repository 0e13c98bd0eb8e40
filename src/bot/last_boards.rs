//! Where each game was last shown, so that a new board can remove the one before it.
//!
//! A private message can only be deleted with an interaction's token. Tokens are secrets and soon expire, so they
//! stay in memory; after a restart an old board merely lingers.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::app::{GameId, PlayerId, Slot};
use crate::lock::lock;

const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// What a message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub slot: Slot,
    pub game: GameId,
    /// A finish card, which is left in the chat.
    pub is_over: bool,
}

struct LastBoard {
    game: GameId,
    token: String,
    at: Instant,
}

#[derive(Default)]
pub struct LastBoards(Mutex<HashMap<(PlayerId, Slot), LastBoard>>);

impl LastBoards {
    /// Notes a message that `token` can delete, and returns the token of the board that it supersedes.
    pub fn replace(&self, player: PlayerId, shown: Shown, token: Option<&str>) -> Option<String> {
        let (key, mut boards) = ((player, shown.slot), lock(&self.0));
        if shown.is_over && boards.get(&key).is_some_and(|last| last.game != shown.game) {
            return None;
        }
        let previous = match token.filter(|_| !shown.is_over) {
            Some(token) => boards.insert(
                key,
                LastBoard {
                    game: shown.game,
                    token: token.into(),
                    at: Instant::now(),
                },
            ),
            None => boards.remove(&key),
        };
        previous
            .filter(|last| last.at.elapsed() < TOKEN_LIFE)
            .map(|last| last.token)
    }

    pub fn forget_expired(&self) {
        lock(&self.0).retain(|_, last| last.at.elapsed() < TOKEN_LIFE);
    }
}
