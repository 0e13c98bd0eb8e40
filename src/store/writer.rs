//! Group commit, by which a burst of moves shares one wait for the disk.
//!
//! Jobs take turns on their own threads, each in a savepoint of one open transaction. A job that
//! finds nobody waiting behind it commits for the whole group. Each job then waits for that
//! verdict, so none returns before its changes are on disk, and one that fails takes nothing from
//! the others.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use rusqlite::Connection;

use super::{Db, Result, savepoint};
use crate::model::StoreError;

/// Keeps a steady stream of jobs from putting the commit off for ever.
const LARGEST_GROUP: usize = 64;

/// How a group's transaction has ended. It is empty until then.
type GroupOutcome = Arc<OnceLock<Result<()>>>;

pub struct Writer {
    /// How many jobs are waiting for their turn.
    waiting: AtomicUsize,
    group: Mutex<WriteGroup>,
}

/// The connection, and the transaction that is open on it, if there is one.
struct WriteGroup {
    connection: Connection,
    size: usize,
    verdict: GroupOutcome,
    /// When a transaction last failed to begin, and why.
    last_refusal: Option<(Instant, StoreError)>,
}

impl Writer {
    pub fn new(connection: Connection) -> Self {
        let group = WriteGroup {
            connection,
            size: 0,
            verdict: GroupOutcome::default(),
            last_refusal: None,
        };

        Self {
            waiting: AtomicUsize::new(0),
            group: Mutex::new(group),
        }
    }

    pub fn run<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let arrived = Instant::now();
        let mut group = self.wait_for_turn();
        let verdict = group.join(arrived)?;

        // The rest of the group depends on this thread, so even a panic has to wait for the
        // hand-over.
        let attempt = || savepoint::run(&group.connection, job);
        let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));

        let is_last = self.waiting.load(Ordering::SeqCst) == 0;
        if !group.is_open() {
            // SQLite has rolled everything back by itself, as it does on a full disk.
            group.announce(Err(StoreError::Unwritable(None)));
        } else if is_last || group.size >= LARGEST_GROUP {
            group.commit();
        }
        drop(group);

        let value = outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
        verdict.wait().clone()?;
        Ok(value)
    }

    /// Runs `job` outside any transaction, while no other job runs.
    pub fn run_alone<T>(&self, job: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut group = self.group.lock();

        // A group may have been left open for a job that is still waiting.
        if group.is_open() {
            group.commit();
        }

        job(&group.connection)
    }

    /// The connection, if no job has it and no transaction is open.
    pub fn if_idle(&self) -> Option<MappedMutexGuard<'_, Connection>> {
        let group = self.group.try_lock().filter(|group| !group.is_open())?;

        Some(MutexGuard::map(group, |group| &mut group.connection))
    }

    fn wait_for_turn(&self) -> MutexGuard<'_, WriteGroup> {
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let group = self.group.lock();
        self.waiting.fetch_sub(1, Ordering::SeqCst);

        group
    }
}

impl WriteGroup {
    fn is_open(&self) -> bool {
        !self.connection.is_autocommit()
    }

    /// Joins the open transaction, or begins one.
    fn join(&mut self, arrived: Instant) -> Result<GroupOutcome> {
        if !self.is_open() {
            self.begin(arrived)?;
        }

        self.size += 1;
        Ok(Arc::clone(&self.verdict))
    }

    fn begin(&mut self, arrived: Instant) -> Result<()> {
        // Those who queued behind a job that found the database locked need not each wait in turn.
        if let Some((refused_at, refusal)) = &self.last_refusal
            && *refused_at > arrived
        {
            return Err(refusal.clone());
        }

        if let Err(refusal) = Db::new(&self.connection).execute("BEGIN IMMEDIATE", []) {
            self.last_refusal = Some((Instant::now(), refusal.clone()));
            return Err(refusal);
        }
        Ok(())
    }

    fn commit(&mut self) {
        let committed = Db::new(&self.connection).execute("COMMIT", []);

        // A commit that fails can leave the transaction open.
        if self.is_open()
            && let Err(error) = self.connection.execute_batch("ROLLBACK")
        {
            tracing::error!("could not roll back a failed commit: {error}");
        }

        self.announce(committed.map(drop));
    }

    /// Tells the group's jobs how it has ended, and makes way for the next group.
    fn announce(&mut self, outcome: Result<()>) {
        let verdict = std::mem::take(&mut self.verdict);
        verdict.get_or_init(|| outcome);
        self.size = 0;
    }
}
