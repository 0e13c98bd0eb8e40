//! What each of SQLite's errors means for Nonet.

use std::sync::Arc;

use rusqlite::ErrorCode;

use crate::model::{SharedCause, StoreError};

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{DatabaseBusy, DatabaseLocked, DiskFull, ReadOnly, SystemIoFailure};

        let code = error.sqlite_error_code();
        let cause = SharedCause(Arc::new(error));

        match code {
            Some(DiskFull | SystemIoFailure | ReadOnly) => Self::Unwritable(Some(cause)),
            Some(DatabaseBusy | DatabaseLocked) => Self::Locked(Some(cause)),
            _ => Self::Failed(cause),
        }
    }
}
