//! A short queue for each player, in front of the threads that all players share.
//!
//! A player's jobs pass through it one at a time and in order. So however much one player sends,
//! they hold one thread, and everyone else waits behind at most one of their jobs.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, MutexGuard};

use crate::model::PlayerId;

pub struct FairQueue {
    /// How many jobs a player may have running and waiting together.
    places_each: usize,
    lines: Mutex<HashMap<PlayerId, PlayerQueue>>,
}

#[derive(Default)]
struct PlayerQueue {
    length: usize,
    /// Whoever holds this is at the front. Tokio hands it on in the order of arrival.
    front: Arc<AsyncMutex<()>>,
}

/// A place in a player's line, which is given up when this is dropped.
pub struct QueueTicket<'q> {
    queue: &'q FairQueue,
    player: PlayerId,
    front: Arc<AsyncMutex<()>>,
}

impl FairQueue {
    pub fn new(places_each: usize) -> Self {
        Self {
            places_each,
            lines: Mutex::default(),
        }
    }

    /// Takes a place in the player's line, unless it is full.
    pub fn join(&self, player: PlayerId) -> Option<QueueTicket<'_>> {
        let mut lines = self.lines.lock();
        let line = lines.entry(player).or_default();
        if line.length >= self.places_each {
            return None;
        }

        line.length += 1;
        Some(QueueTicket {
            queue: self,
            player,
            front: Arc::clone(&line.front),
        })
    }
}

impl QueueTicket<'_> {
    /// Waits for the player's earlier jobs. The next one waits until the guard is dropped.
    pub async fn reach_front(&self) -> MutexGuard<'_, ()> {
        self.front.lock().await
    }
}

impl Drop for QueueTicket<'_> {
    fn drop(&mut self) {
        let mut lines = self.queue.lines.lock();

        match lines.get_mut(&self.player) {
            Some(line) if line.length > 1 => line.length -= 1,
            _ => drop(lines.remove(&self.player)),
        }
    }
}
