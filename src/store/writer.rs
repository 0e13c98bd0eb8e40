//! Group commit. Jobs take turns in one transaction, and whichever finds nobody behind it commits for all, so
//! a burst of moves shares one wait for the disk.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use parking_lot::Mutex;
use rusqlite::Connection;

use super::{Db, StoreError};

/// Keeps a steady stream of jobs from putting the commit off for ever.
const LARGEST_GROUP: usize = 64;

type Verdict = Arc<OnceLock<Result<(), StoreError>>>;

pub struct Writer {
    waiting: AtomicUsize,
    state: Mutex<State>,
}

struct State {
    connection: Connection,
    /// How the open transaction ends; each of its jobs holds a copy.
    verdict: Verdict,
    last_refusal: Option<(Instant, StoreError)>,
}

impl Writer {
    pub fn new(connection: Connection) -> Self {
        let state = State {
            connection,
            verdict: Verdict::default(),
            last_refusal: None,
        };
        Self {
            waiting: AtomicUsize::new(0),
            state: Mutex::new(state),
        }
    }

    pub fn run<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let arrived = Instant::now();
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let mut state = self.state.lock();
        self.waiting.fetch_sub(1, Ordering::SeqCst);
        state.begin(arrived)?;
        let verdict = Arc::clone(&state.verdict);
        // The rest of the group depends on this thread, so even a panic has to wait for the hand-over.
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| state.attempt(job)));
        if state.connection.is_autocommit() {
            // SQLite has rolled everything back by itself, as it does on a full disk.
            state.end(Err(StoreError::Unwritable));
        } else if self.waiting.load(Ordering::SeqCst) == 0
            || Arc::strong_count(&verdict) > LARGEST_GROUP
        {
            let committed = Db(&state.connection).execute("COMMIT", []);
            state.end(committed.map(drop));
        }
        drop(state);
        let value = outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
        verdict.wait().clone()?;
        Ok(value)
    }

    /// Runs `job` outside any transaction, while no other job runs.
    pub fn run_alone<T>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut state = self.state.lock();

        // A group may be open, waiting for the job behind this one.
        if !state.connection.is_autocommit() {
            let committed = Db(&state.connection).execute("COMMIT", []);
            state.end(committed.map(drop));
        }

        job(&state.connection)
    }
}

impl State {
    fn begin(&mut self, arrived: Instant) -> Result<(), StoreError> {
        match &self.last_refusal {
            _ if !self.connection.is_autocommit() => Ok(()),
            // Those who queued behind a job that found the database locked need not each wait in turn.
            Some((at, refusal)) if *at > arrived => Err(refusal.clone()),
            _ => Db(&self.connection)
                .execute("BEGIN IMMEDIATE", [])
                .map(drop)
                .inspect_err(|refusal| {
                    self.last_refusal = Some((Instant::now(), refusal.clone()));
                }),
        }
    }

    fn attempt<T, E: From<StoreError>>(
        &mut self,
        job: impl FnOnce(&Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let savepoint = self.connection.savepoint().map_err(StoreError::from)?;
        let value = job(&Db(&savepoint))?;
        savepoint.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    fn end(&mut self, verdict: Result<(), StoreError>) {
        if !self.connection.is_autocommit()
            && let Err(error) = self.connection.execute_batch("ROLLBACK")
        {
            tracing::error!("could not roll back a failed commit: {error}");
        }
        std::mem::take(&mut self.verdict).get_or_init(|| verdict);
    }
}
