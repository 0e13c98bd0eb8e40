//! Bounds on the work in hand. Past them the answer is a quick "busy", and memory stays flat.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::app::{Problem, StoreError};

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

/// Why a request got no proper answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Problem(Problem),
    Busy,
    Bug,
    /// A button or command that this version does not know.
    Unknown,
    NotAdmin,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Problem(error.into())
    }
}

impl Failure {
    /// Logs it, if it is the host's business and not just the player's.
    pub fn log(&self) {
        match self {
            Self::Problem(Problem::Storage(error)) => tracing::error!("{error}"),
            Self::Bug => tracing::error!("a request was lost to a bug in Nonet"),
            _ => {}
        }
    }
}

pub struct Workers {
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
            seats: Semaphore::new(SEATS as usize),
            refusals: Semaphore::new(REFUSALS),
            slow_queue: Semaphore::new(SLOW_QUEUE),
            threads: threads.map(|count| Arc::new(Semaphore::new(count))),
        }
    }
}

impl Workers {
    pub fn seat(&self) -> Option<SemaphorePermit<'_>> {
        self.seats.try_acquire().ok()
    }

    pub fn refusal(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
    }

    /// A panic in `job` costs that job alone.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (patience, _place_in_queue) = match lane {
            Lane::Quick => (Duration::from_millis(800), None),
            Lane::Slow => {
                (Duration::from_secs(8), Some(self.slow_queue.try_acquire().map_err(|_| Failure::Busy)?))
            }
            Lane::Background => (Duration::MAX, None),
        };
        let thread = Arc::clone(&self.threads[lane as usize]).acquire_owned();
        let Ok(Ok(thread)) = timeout(patience, thread).await else { return Err(Failure::Busy) };
        let finished = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            job()
        });
        finished.await.map_err(|_| Failure::Bug)
    }

    /// Waits, though not for ever, until every seated interaction has been answered.
    pub async fn drain(&self) {
        if timeout(Duration::from_secs(5), self.seats.acquire_many(SEATS)).await.is_err() {
            tracing::warn!("stopping with some answers unsent");
        }
    }
}
