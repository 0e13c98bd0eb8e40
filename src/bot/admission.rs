//! Bounds on the interactions in hand. Past them the answer is a quick "busy", and memory stays
//! flat.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

/// How many interactions may be between their arrival and their answer.
const SLOTS: u32 = 256;

/// How many more may be being told "busy". Beyond these, Discord tells the player that the tap
/// failed.
const REFUSALS: usize = 256;

pub struct Admission {
    in_hand: Mutex<HashSet<InteractionId>>,
    slots: Semaphore,
    refusals: Semaphore,
}

/// The right to answer an interaction.
pub struct AnswerPermit<'a> {
    admission: &'a Admission,
    id: InteractionId,
}

impl Default for Admission {
    fn default() -> Self {
        Self {
            in_hand: Mutex::default(),
            slots: Semaphore::new(SLOTS as usize),
            refusals: Semaphore::new(REFUSALS),
        }
    }
}

impl Admission {
    /// Returns `None` for a second delivery of an interaction that is in hand, which must not take
    /// its one callback.
    pub fn claim(&self, id: InteractionId) -> Option<AnswerPermit<'_>> {
        let is_first = self.in_hand.lock().insert(id);
        is_first.then(|| AnswerPermit {
            admission: self,
            id,
        })
    }

    /// Room to work on one more interaction, if there is any.
    pub fn slot(&self) -> Option<SemaphorePermit<'_>> {
        self.slots.try_acquire().ok()
    }

    /// Room to refuse one more interaction, if there is any.
    pub fn refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
    }

    /// Waits, though not for ever, until every interaction that has a slot has been answered.
    pub async fn drain(&self) {
        let all_slots = self.slots.acquire_many(SLOTS);

        if timeout(Duration::from_secs(5), all_slots).await.is_err() {
            tracing::warn!("stopping with some answers unsent");
        }
    }
}

impl Drop for AnswerPermit<'_> {
    fn drop(&mut self) {
        self.admission.in_hand.lock().remove(&self.id);
    }
}
