//! Bounds on the work in hand. Past them the answer is a quick "busy", and memory stays flat.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::InteractionId;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::Failure;
use crate::lock::lock;

/// Interactions between their arrival and their answer.
const SEATS: u32 = 256;
/// Those being told that there is no seat. Beyond these, Discord tells the player that the tap failed.
const REFUSALS: usize = 256;
/// Slow jobs that are running or waiting to.
const SLOW_QUEUE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Moves and other requests of a few milliseconds.
    Quick,
    /// Searches and PDFs, which must leave the cores to the moves.
    Slow,
    /// What the bot does by itself. Nobody waits for it, so it is never turned away.
    Background,
}

pub struct Workers {
    turned_away: AtomicUsize,
    in_hand: Mutex<HashSet<InteractionId>>,
    seats: Semaphore,
    refusals: Semaphore,
    slow_queue: Semaphore,
    /// By lane.
    threads: [Arc<Semaphore>; 3],
}

impl Default for Workers {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // Moves spend much of their time waiting for the disk, and share that wait if they run together.
        let threads = [(4 * cores).clamp(8, 32), cores.div_ceil(2), 4];
        Self {
            turned_away: AtomicUsize::new(0),
            in_hand: Mutex::default(),
            seats: Semaphore::new(SEATS as usize),
            refusals: Semaphore::new(REFUSALS),
            slow_queue: Semaphore::new(SLOW_QUEUE),
            threads: threads.map(|count| Arc::new(Semaphore::new(count))),
        }
    }
}

/// The right to answer an interaction.
pub struct Claim<'w>(&'w Workers, InteractionId);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        lock(&self.0.in_hand).remove(&self.1);
    }
}

impl Workers {
    /// None for a second delivery of an interaction that is in hand, which must not take its one callback.
    pub fn claim(&self, id: InteractionId) -> Option<Claim<'_>> {
        let is_first = lock(&self.in_hand).insert(id);
        is_first.then(|| Claim(self, id))
    }

    pub fn seat(&self) -> Option<SemaphorePermit<'_>> {
        self.seats.try_acquire().ok()
    }

    pub fn refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.turn_away();
        self.refusals.try_acquire().ok()
    }

    fn turn_away(&self) -> Failure {
        self.turned_away.fetch_add(1, Ordering::Relaxed);
        Failure::Busy
    }

    /// How many have been turned away since this was last asked.
    pub fn take_turned_away(&self) -> usize {
        self.turned_away.swap(0, Ordering::Relaxed)
    }

    /// A panic in `job` costs that job alone.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (patience, _place_in_queue) = match lane {
            Lane::Quick => (Duration::from_millis(800), None),
            Lane::Slow => (
                Duration::from_secs(8),
                Some(
                    self.slow_queue
                        .try_acquire()
                        .map_err(|_| self.turn_away())?,
                ),
            ),
            Lane::Background => (Duration::MAX, None),
        };
        let thread = Arc::clone(&self.threads[lane as usize]).acquire_owned();
        let Ok(Ok(thread)) = timeout(patience, thread).await else {
            return Err(self.turn_away());
        };
        let finished = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            if lane == Lane::Slow {
                at_low_priority(job)
            } else {
                Some(job())
            }
        });
        finished.await.ok().flatten().ok_or(Failure::Bug)
    }

    /// Waits, though not for ever, until every seated interaction has been answered.
    pub async fn drain(&self) {
        if timeout(Duration::from_secs(5), self.seats.acquire_many(SEATS))
            .await
            .is_err()
        {
            tracing::warn!("stopping with some answers unsent");
        }
    }
}

/// On a thread of its own, since a thread cannot take its priority back. None if `job` panics.
fn at_low_priority<T: Send>(job: impl FnOnce() -> T + Send) -> Option<T> {
    let humbly = || {
        // Elsewhere this would slow the whole process. If it fails, the job merely competes with moves.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        job()
    };
    std::thread::scope(|scope| scope.spawn(humbly).join().ok())
}
