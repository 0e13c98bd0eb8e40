//! Bounds on the interactions in hand. Past them the answer is a quick "busy", and memory stays
//! flat.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::sync::{Mutex as AsyncMutex, Semaphore, SemaphorePermit, mpsc};
use tokio::time::{Instant, timeout};

use super::flood::FloodGauge;
use crate::model::Language;
use crate::runtime::{METRICS, Trouble};

/// How many interactions may be between their arrival and their answer.
const SLOTS: u32 = 256;

/// In a flood only this many are worked on, since it takes most of the processor to say "busy".
const MOST_AT_WORK_IN_A_FLOOD: usize = 1;

/// How many more may be waiting to be told "busy". Discord would give up on any beyond these before
/// their turn came, and tells their players that the tap failed.
const REFUSALS: usize = 20_000;

const DISCORDS_PATIENCE: Duration = Duration::from_secs(3);

pub struct Admission {
    in_hand: Mutex<HashSet<InteractionId>>,
    slots: Semaphore,
    /// How many interactions have a quick job, and are not merely waiting for Discord or a search.
    at_work: AtomicUsize,
    flood: Mutex<FloodGauge>,
    refusals: mpsc::Sender<TurnedAway>,
    waiting_refusals: AsyncMutex<mpsc::Receiver<TurnedAway>>,
}

/// All that it takes to tell a player "busy".
pub struct TurnedAway {
    pub id: InteractionId,
    pub token: String,
    pub language: Language,
    pub arrived: Instant,
}

/// The right to answer an interaction.
pub struct AnswerPermit<'a> {
    admission: &'a Admission,
    id: InteractionId,
}

/// While this is held, one more interaction counts as being worked on.
pub struct AtWork<'a>(&'a Admission);

impl Default for Admission {
    fn default() -> Self {
        let (refusals, waiting_refusals) = mpsc::channel(REFUSALS);
        Self {
            in_hand: Mutex::default(),
            slots: Semaphore::new(SLOTS as usize),
            at_work: AtomicUsize::new(0),
            flood: Mutex::default(),
            refusals,
            waiting_refusals: AsyncMutex::new(waiting_refusals),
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
        let at_work = self.at_work.load(Ordering::Relaxed);
        if at_work >= MOST_AT_WORK_IN_A_FLOOD && self.flood.lock().is_on() {
            return None;
        }

        self.slots.try_acquire().ok()
    }

    /// A slot for a message that is owed, and so cannot be turned away. [`Self::drain`] waits for it.
    pub async fn wait_for_slot(&self) -> SemaphorePermit<'_> {
        let slot = self.slots.acquire().await;

        slot.expect("the slots are never closed")
    }

    pub fn begin_work(&self) -> AtWork<'_> {
        self.at_work.fetch_add(1, Ordering::Relaxed);

        AtWork(self)
    }

    /// Queues the answer to an interaction that has got no slot.
    pub fn refuse(&self, refusal: TurnedAway) {
        METRICS.count(Trouble::Busy);
        self.flood.lock().count_refusal();

        if self.refusals.try_send(refusal).is_err() {
            METRICS.count(Trouble::Undelivered);
        }
    }

    /// Passes over any that Discord has given up on, which would only hold up the rest.
    pub async fn next_refusal(&self) -> TurnedAway {
        let mut waiting = self.waiting_refusals.lock().await;

        loop {
            let next = waiting
                .recv()
                .await
                .expect("the queue holds its own sender");
            if next.arrived.elapsed() < DISCORDS_PATIENCE {
                return next;
            }

            METRICS.count(Trouble::Undelivered);
        }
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

impl Drop for AtWork<'_> {
    fn drop(&mut self) {
        self.0.at_work.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrival(id: u64) -> TurnedAway {
        TurnedAway {
            id: InteractionId::new(id),
            token: String::new(),
            language: Language::ENGLISH,
            arrived: Instant::now(),
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_that_discord_has_given_up_on_is_passed_over() {
        let admission = Admission::default();

        admission.refuse(arrival(1));
        tokio::time::sleep(DISCORDS_PATIENCE).await;
        admission.refuse(arrival(2));

        assert_eq!(admission.next_refusal().await.id, InteractionId::new(2));
    }

    #[tokio::test(start_paused = true)]
    async fn a_stop_waits_for_a_message_that_found_no_slot_free() {
        let admission = Admission::default();
        let all_slots = Vec::from_iter(std::iter::from_fn(|| admission.slot()));
        let events = Mutex::new(Vec::new());

        let sending = async {
            let _slot = admission.wait_for_slot().await;
            tokio::time::sleep(Duration::from_secs(1)).await;
            events.lock().push("sent");
        };
        let stopping = async {
            drop(all_slots);
            admission.drain().await;
            events.lock().push("stopped");
        };
        tokio::join!(biased; sending, stopping);

        assert_eq!(*events.lock(), ["sent", "stopped"]);
    }

    #[tokio::test(start_paused = true)]
    async fn little_is_worked_on_for_as_long_as_a_flood_lasts() {
        let admission = Admission::default();
        let take_up = || admission.slot().zip(Some(admission.begin_work()));
        let room_for_work = || Vec::from_iter(std::iter::from_fn(take_up)).len();

        (1..=100).for_each(|id| admission.refuse(arrival(id)));
        assert_eq!(room_for_work(), SLOTS as usize);

        (1..=1000).for_each(|id| admission.refuse(arrival(id)));
        let on_their_way_to_discord = [(); 10].map(|()| admission.slot().unwrap());
        assert_eq!(room_for_work(), MOST_AT_WORK_IN_A_FLOOD);
        drop(on_their_way_to_discord);

        tokio::time::sleep(Duration::from_secs(1)).await;
        assert_eq!(room_for_work(), SLOTS as usize);
    }
}
