//! The lock that a bot holds on its database, and that an upgrade needs.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::connection::with_suffix;
use super::error::OpenError;

/// A lock on `DATABASE.lock`. The system lets go of it however the process ends.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Takes the lock, or returns `None` if another process has it.
    pub fn try_acquire(database: &Path) -> Result<Option<Self>, OpenError> {
        // Two paths that lead to one file must lead to one lock.
        let real_path = database
            .canonicalize()
            .unwrap_or_else(|_| database.to_owned());
        let file =
            File::create(with_suffix(&real_path, ".lock")).map_err(|_| OpenError::Inaccessible)?;

        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}
