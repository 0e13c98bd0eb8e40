//! Where each game was last shown, so that a new board can remove the one before it.
//!
//! A private message can only be deleted with an interaction's token. Tokens are secrets and soon
//! expire, so they stay in memory; after a restart an old board merely lingers.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::model::{PlayerId, Slot};
use crate::view::BoardKey;

/// A minute less than Discord's own limit.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// What a message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub slot: Slot,
    pub key: BoardKey,
    /// Set for a finish card, which is left in the chat.
    pub is_over: bool,
}

struct LastBoard {
    key: BoardKey,
    token: String,
    shown_at: Instant,
}

#[derive(Default)]
pub struct LastBoards(Mutex<HashMap<(PlayerId, Slot), LastBoard>>);

impl LastBoards {
    /// Notes a message that `token` can delete, and returns the token of the board that it
    /// supersedes.
    pub fn replace(&self, player: PlayerId, shown: Shown, token: Option<&str>) -> Option<String> {
        let place = (player, shown.slot);
        let mut boards = self.0.lock();

        if boards.get(&place).is_some_and(|last| last.outranks(shown)) {
            return None;
        }

        let previous = match token {
            Some(token) if !shown.is_over => {
                let board = LastBoard {
                    key: shown.key,
                    token: token.into(),
                    shown_at: Instant::now(),
                };
                boards.insert(place, board)
            }
            _ => boards.remove(&place),
        };

        previous
            .filter(LastBoard::can_be_deleted)
            .map(|last| last.token)
    }

    pub fn forget_expired(&self) {
        self.0.lock().retain(|_, last| last.can_be_deleted());
    }
}

impl LastBoard {
    /// Whether this board must stay although `shown` came after it.
    fn outranks(&self, shown: Shown) -> bool {
        if self.key.game == shown.key.game {
            // The answers to two requests can cross.
            self.key.revision > shown.key.revision
        } else {
            // The card of an earlier game does not supersede the game in play.
            shown.is_over
        }
    }

    fn can_be_deleted(&self) -> bool {
        self.shown_at.elapsed() < TOKEN_LIFE
    }
}
