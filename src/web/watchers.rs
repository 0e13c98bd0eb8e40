//! Telling each open page when its game has changed.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::watch;

use crate::model::{Change, GameId};

/// The revision that a game is known to have reached, or `None` if a page has to look and see.
type KnownRevision = Option<u32>;

#[derive(Default)]
pub struct Watchers {
    games: Mutex<HashMap<GameId, watch::Sender<KnownRevision>>>,
    /// It has every page look again: a session may have ended, or an announcement been missed.
    alarms: watch::Sender<()>,
}

/// One page's interest in one game, which lasts until this is dropped.
pub struct Watch<'a> {
    watchers: &'a Watchers,
    game: GameId,
    latest: watch::Receiver<KnownRevision>,
}

impl Watchers {
    /// Passes on each announcement, for as long as any can come.
    pub async fn relay(&self, mut changes: Receiver<Change>) {
        loop {
            match changes.recv().await {
                Ok(Change::Game(game, revision)) => {
                    if let Some(latest) = self.games.lock().get(&game) {
                        latest.send_replace(revision);
                    }
                }
                Ok(Change::Erasure) => self.alarms.send_replace(()),
                Ok(Change::Coop(_) | Change::Race(_) | Change::Posts(_)) => {}
                // Whatever was missed, a fresh look at each page's game makes up for it.
                Err(RecvError::Lagged(_)) => self.alarms.send_replace(()),
                Err(RecvError::Closed) => return,
            }
        }
    }

    /// The watch fires once at the start, since the game may have changed just before it.
    pub fn watch(&self, game: GameId) -> Watch<'_> {
        let mut games = self.games.lock();
        let sender = games.entry(game).or_default();
        sender.send_replace(None);

        let mut latest = sender.subscribe();
        latest.mark_changed();

        Watch {
            watchers: self,
            game,
            latest,
        }
    }

    pub fn alarms(&self) -> watch::Receiver<()> {
        self.alarms.subscribe()
    }
}

impl Watch<'_> {
    /// Waits until the game may be past the revision that the page has.
    pub async fn until_past(&mut self, shown: u32) {
        // The sender outlives every receiver, so the wait cannot fail.
        while self.latest.changed().await.is_ok() {
            if self.latest.borrow().is_none_or(|latest| latest > shown) {
                return;
            }
        }
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let mut games = self.watchers.games.lock();

        // This watch's own receiver still counts.
        let is_last = games
            .get(&self.game)
            .is_some_and(|it| it.receiver_count() == 1);
        if is_last {
            games.remove(&self.game);
        }
    }
}
