//! SQLite, every line of SQL, and the stored formats. A released database opens in every later release.

mod attempts;
mod checking;
mod dailies;
mod file;
mod games;
mod host;
mod players;
mod posts;
mod privacy;
mod races;
mod results;
mod servers;
mod set_aside;
mod snapshot;
mod sweeping;
#[cfg(test)]
mod tests;

mod values;
mod writer;

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use parking_lot::Mutex;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

pub use attempts::Attempt;
pub use dailies::DailyResult;
pub use file::{OpenError, back_up};
pub use games::{Origin, SavedGame, Slot};
pub use players::Player;
pub use posts::Post;
pub use races::{Race, RaceEnd, RaceStart, Racer};
pub use results::GameResult;
pub use servers::{Score, Server};
pub use values::{
    ApplicationId, ChannelId, GameId, InteractionId, MessageId, PlayerId, PostId, RaceId, ServerId,
};

use file::Access;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, or cannot be written")]
    Unwritable,
    #[error("another program has locked the database")]
    Locked,
    #[error("game {0} cannot be read, and has been set aside")]
    DamagedGame(GameId),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DiskFull | SystemIoFailure | ReadOnly) => Self::Unwritable,
            Some(DatabaseBusy | DatabaseLocked) => Self::Locked,
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub struct Store {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    writer: writer::Writer,
    /// It comes last, so that it is let go after the connections have closed.
    _lock: Option<file::FileLock>,
}

impl Store {
    /// Opens the database for a bot, creating or upgrading it if need be. No other bot can then.
    pub fn open_as_bot(path: &Path, now: Timestamp) -> std::result::Result<Self, OpenError> {
        Self::open(path, Access::AsBot, now)
    }

    /// Opens the database whether or not a bot is running. Only an upgrade needs there to be none.
    pub fn open_beside_bot(path: &Path, now: Timestamp) -> std::result::Result<Self, OpenError> {
        Self::open(path, Access::BesideBot, now)
    }

    fn open(path: &Path, access: Access, now: Timestamp) -> std::result::Result<Self, OpenError> {
        let (connection, lock) = file::open_writer(path, access, now)?;

        Ok(Self {
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer: writer::Writer::new(connection),
            _lock: lock,
        })
    }

    /// Runs `job` on a database of this or any earlier format, and writes nothing at all.
    pub fn inspect<T>(
        path: &Path,
        job: impl FnOnce(&Db) -> Result<T>,
    ) -> std::result::Result<T, OpenError> {
        file::inspect(path, |connection| job(&Db(connection)))
    }

    /// Runs `job` on one consistent view. It never waits for a writer.
    pub fn read<T>(&self, job: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let idle = self.idle_readers.lock().pop();
        let mut connection = idle.map_or_else(|| file::open_reader(&self.path), Ok)?;
        let outcome = job(&Db(&*connection.transaction()?));
        self.idle_readers.lock().push(connection);
        outcome
    }

    /// Runs `job` wholly or not at all, and returns once its changes are on disk.
    pub fn write<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.writer.run(job)
    }

    /// Overwrites what is left of deleted rows. No write can be made meanwhile.
    ///
    /// Deleting overwrites a row where it stands, but older versions of it stay in the write-ahead
    /// log, and SQLite leaves stray copies in a page's free space when it moves rows about. The log
    /// is always emptied. Only rebuilding the file clears the strays, so that is done if it has at
    /// most `largest_rebuild` bytes.
    pub fn scrub(&self, largest_rebuild: i64) -> Result<()> {
        self.writer.run_alone(|connection| {
            let db = Db(connection);
            let rebuilt = if db.has_remnants()? && db.size()? <= largest_rebuild {
                connection.execute_batch("VACUUM; UPDATE host SET has_remnants = 0")
            } else {
                Ok(())
            };

            // The log is emptied even if there was no room for the rebuild.
            let is_blocked: bool =
                connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
            rebuilt?;

            if is_blocked {
                Err(StoreError::Locked)
            } else {
                Ok(())
            }
        })
    }

    /// Removes the copies that upgrades left beside the database a week or more ago.
    pub fn remove_old_upgrade_copies(&self, now: Timestamp) -> Result<()> {
        file::remove_old_upgrade_copies(&self.path, now)
            .map_err(|error| StoreError::Failed(error.to_string()))
    }
}

/// The database inside a transaction. Each file of this module adds the queries of its tables.
pub struct Db<'c>(&'c Connection);

impl Db<'_> {
    /// Says whether any row changed.
    fn execute(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.execute(params)? > 0)
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_row(params, read)
            .optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(params)?)
    }

    fn last_inserted_id(&self) -> u64 {
        self.0.last_insert_rowid().cast_unsigned()
    }
}
