//! Why a read or a write failed, in terms that a front end can put into words.

use std::error::Error;
use std::sync::Arc;
use std::{fmt, io};

use super::GameId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full, or cannot be written")]
    Unwritable(#[source] Option<SharedCause>),
    #[error("another program has locked the database")]
    Locked(#[source] Option<SharedCause>),
    #[error("game {0} cannot be read, and has been set aside")]
    DamagedGame(GameId),
    #[error("game {0} was changed by something else after it was read")]
    StaleGame(GameId),
    #[error("the database failed")]
    Failed(#[source] SharedCause),
}

/// SQLite's or the system's own error. It is shared, since one failed commit fails a group of jobs.
#[derive(Clone, Debug)]
pub struct SharedCause(pub Arc<dyn Error + Send + Sync>);

impl StoreError {
    /// Whether it is the fault of one game's row, and not of the database.
    pub fn is_of_one_game(&self) -> bool {
        matches!(self, Self::DamagedGame(_))
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Failed(SharedCause(Arc::new(error)))
    }
}

impl fmt::Display for SharedCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for SharedCause {}

/// Two causes are equal if they are the very same failure.
impl PartialEq for SharedCause {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SharedCause {}
