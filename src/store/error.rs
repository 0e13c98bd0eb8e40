//! Why a read or a write failed.

use std::error::Error;
use std::sync::Arc;
use std::{fmt, io};

use rusqlite::ErrorCode;

use super::GameId;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, or cannot be written")]
    Unwritable(#[source] Option<Cause>),
    #[error("another program has locked the database")]
    Locked(#[source] Option<Cause>),
    #[error("game {0} cannot be read, and has been set aside")]
    DamagedGame(GameId),
    #[error("game {0} was changed by something else after it was read")]
    StaleGame(GameId),
    #[error("the database failed")]
    Failed(#[source] Cause),
}

/// SQLite's or the system's own error. It is shared, since one failed commit fails a group of jobs.
#[derive(Clone, Debug)]
pub struct Cause(Arc<dyn Error + Send + Sync>);

impl StoreError {
    /// Whether it is the fault of one game's row, and not of the database.
    pub fn is_of_one_game(&self) -> bool {
        matches!(self, Self::DamagedGame(_))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{DatabaseBusy, DatabaseLocked, DiskFull, ReadOnly, SystemIoFailure};

        let code = error.sqlite_error_code();
        let cause = Cause(Arc::new(error));

        match code {
            Some(DiskFull | SystemIoFailure | ReadOnly) => Self::Unwritable(Some(cause)),
            Some(DatabaseBusy | DatabaseLocked) => Self::Locked(Some(cause)),
            _ => Self::Failed(cause),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Failed(Cause(Arc::new(error)))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for Cause {}

/// Two causes are equal if they are the very same failure.
impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Cause {}
