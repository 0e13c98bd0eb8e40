//! SQLite, every line of SQL, and the stored formats. A released database opens in every later release.

mod dailies;
mod file;
mod games;
mod players;
mod posts;
mod privacy;
mod races;
mod results;
mod servers;
mod snapshot;
#[cfg(test)]
mod tests;
mod upkeep;
mod values;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

pub use dailies::DailyResult;
pub use file::{BotLock, OpenError, back_up};
pub use games::{Origin, SavedGame, Slot};
pub use players::Player;
pub use posts::Post;
pub use races::{Race, RaceStart, Racer};
pub use results::GameResult;
pub use servers::{Score, Server};
pub use values::{ChannelId, GameId, InteractionId, MessageId, PlayerId, RaceId, ServerId};

use crate::lock::lock;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, or cannot be written")]
    Unwritable,
    #[error("another program has locked the database")]
    Locked,
    #[error("game {0} is damaged")]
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
}

impl Store {
    /// Opens the database, creating or upgrading it if need be.
    pub fn open(path: &Path) -> std::result::Result<Self, OpenError> {
        let writer = writer::Writer::new(file::open_for_writing(path)?);
        Ok(Self {
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer,
        })
    }

    /// Runs `job` on one consistent view. It never waits for a writer.
    pub fn read<T>(&self, job: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let idle = lock(&self.idle_readers).pop();
        let mut connection = idle.map_or_else(|| file::open_for_reading(&self.path), Ok)?;
        let outcome = job(&Db(&*connection.transaction()?));
        lock(&self.idle_readers).push(connection);
        outcome
    }

    /// Runs `job` wholly or not at all, and returns once its changes are on disk.
    pub fn write<T, E: From<StoreError>>(
        &self,
        job: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.writer.run(job)
    }

    /// Empties the write-ahead log, which may still hold deleted rows.
    pub fn checkpoint(&self) -> Result<()> {
        self.writer.checkpoint()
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
}
