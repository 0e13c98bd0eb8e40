//! Looking into a database without writing to it.

use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::connection::with_untouched;
use super::error::OpenError;
use super::format::{Format, migrate};
use crate::model::StoreError;

/// Runs `job` on one consistent view of the database, in the current format.
///
/// The file keeps every byte. If its format is older, `job` sees an upgraded temporary copy.
pub fn inspect<T>(
    path: &Path,
    job: impl FnOnce(&Connection) -> Result<T, StoreError>,
) -> Result<T, OpenError> {
    match Format::of_file(path)? {
        Format::Blank => Err(OpenError::NotOurs),
        Format::Newer => Err(OpenError::Newer),
        Format::Current => with_untouched(path, |connection| Ok(job(&*connection.transaction()?)?)),
        Format::Older => {
            let mut copy = with_untouched(path, |connection| temporary_copy(connection))?;
            migrate(&mut copy)?;
            Ok(job(&copy)?)
        }
    }
}

/// Copies page by page, so that any damage in the original is in the copy too.
fn temporary_copy(original: &Connection) -> Result<Connection, OpenError> {
    const ALL_PAGES: i32 = -1;

    // With no name, SQLite makes a private file and deletes it when it is closed.
    let mut copy = Connection::open("")?;
    let result = Backup::new(original, &mut copy)?.step(ALL_PAGES)?;

    match result {
        StepResult::Done => Ok(copy),
        _ => Err(StoreError::Locked(None).into()),
    }
}
