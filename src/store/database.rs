//! An open database: one writer that all threads share, and a reader for each thread that needs
//! one.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use parking_lot::Mutex;
use rusqlite::Connection;

use super::erasures::Erasures;
use super::file::{self, Access, FileLock, OpenError, UpgradeCopy};
use super::writer::Writer;
use super::{Db, Result, savepoint};
use crate::model::StoreError;

pub struct Store {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    writer: Writer,
    /// Held while the copies that upgrades have left are being changed.
    upgrade_copies: Mutex<()>,
    /// It comes last, so that it is let go after the connections have closed.
    _lock: Option<FileLock>,
}

impl Store {
    /// Opens the database for a bot, creating or upgrading it if need be. No other bot can then.
    pub fn open_as_bot(path: &Path, now: Timestamp) -> Result<Self, OpenError> {
        Self::open(path, Access::AsBot, now)
    }

    /// Opens the database whether or not a bot is running. Only an upgrade needs there to be none.
    pub fn open_beside_bot(path: &Path, now: Timestamp) -> Result<Self, OpenError> {
        Self::open(path, Access::BesideBot, now)
    }

    fn open(path: &Path, access: Access, now: Timestamp) -> Result<Self, OpenError> {
        let (connection, lock) = file::open_writer(path, access, now)?;

        Ok(Self {
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer: Writer::new(connection),
            upgrade_copies: Mutex::default(),
            _lock: lock,
        })
    }

    /// Runs `job` on a database of this or any earlier format, and writes nothing at all.
    pub fn inspect<T>(path: &Path, job: impl FnOnce(&Db) -> Result<T>) -> Result<T, OpenError> {
        file::inspect(path, |connection| job(&Db::new(connection)))
    }

    /// Runs `job` on one consistent view. It never waits for a writer.
    pub fn read<T>(&self, job: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let idle = self.idle_readers.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => file::open_reader(&self.path)?,
        };

        let outcome = savepoint::run(&connection, job);

        // A transaction that could not be ended goes with its connection.
        if connection.is_autocommit() {
            self.idle_readers.lock().push(connection);
        }

        outcome
    }

    /// Like [`Self::read`], for a job of a few rows, which is too short to hold up a writer.
    ///
    /// Every commit empties the readers' caches, but not the writer's. So that is used if it is idle.
    pub fn glance<T>(&self, job: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        match self.writer.if_idle() {
            Some(connection) => savepoint::run(&connection, job),
            None => self.read(job),
        }
    }

    /// Runs `job` wholly or not at all, and returns once its changes are on disk.
    pub fn write<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E>,
    ) -> Result<T, E> {
        self.writer.run(job)
    }

    /// Overwrites what is left of deleted rows. No write can be made meanwhile.
    ///
    /// Deleting overwrites a row where it stands, but older versions of it stay in the write-ahead
    /// log, and SQLite leaves stray copies in a page's free space when it moves rows about. The log
    /// is always emptied. Only rebuilding the file clears the strays, so that is done if it has at
    /// most `largest_rebuild` bytes.
    pub fn scrub(&self, largest_rebuild: i64) -> Result<()> {
        let carried_over = self.erase_from_upgrade_copies();

        let scrubbed = self.writer.run_alone(|connection| {
            // The log is emptied even if there was no room for the rebuild.
            let rebuilt = rebuild_if_needed(connection, largest_rebuild);
            let emptied = empty_log(connection);

            rebuilt.and(emptied)
        });

        carried_over.and(scrubbed)
    }

    /// Deletes the players who have deleted their data from the copies that upgrades have left.
    pub fn erase_from_upgrade_copies(&self) -> Result<()> {
        let _copies = self.upgrade_copies.lock();
        let Some(erasures) = self.read(|db| db.pending_erasures())? else {
            return Ok(());
        };

        for copy in UpgradeCopy::all_beside(&self.path)? {
            erase_from(&copy, &erasures).map_err(|error| match error {
                OpenError::Store(error) => error,
                other => io::Error::other(format!("an upgrade's copy: {other}")).into(),
            })?;
        }

        self.write(|db| db.finish_erasures(&erasures))
    }

    /// Removes the copies that upgrades left beside the database a week or more ago.
    pub fn remove_old_upgrade_copies(&self, now: Timestamp) -> Result<()> {
        let _copies = self.upgrade_copies.lock();

        for copy in UpgradeCopy::all_beside(&self.path)? {
            if copy.is_old(now) {
                copy.remove()?;
            }
        }

        Ok(())
    }
}

fn erase_from(copy: &UpgradeCopy, erasures: &Erasures) -> Result<(), OpenError> {
    // Nobody can go back to half a copy.
    if copy.is_partial {
        return Ok(copy.remove()?);
    }

    let players = copy.read(|connection| Ok(Db::new(connection).erased_players(erasures)?))?;
    if players.is_empty() {
        return Ok(());
    }

    copy.rewrite(|connection| Ok(Db::new(connection).apply_erasures(erasures)?))
}

fn rebuild_if_needed(connection: &Connection, largest: i64) -> Result<()> {
    let db = Db::new(connection);

    if db.has_remnants()? && db.size()? <= largest {
        connection.execute_batch("VACUUM; UPDATE host SET has_remnants = 0")?;
    }
    Ok(())
}

fn empty_log(connection: &Connection) -> Result<()> {
    let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
    let is_held_by_reader: bool = connection.query_row(sql, [], |row| row.get(0))?;

    if is_held_by_reader {
        return Err(StoreError::Locked(None));
    }
    Ok(())
}
