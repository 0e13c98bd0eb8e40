//! A point in a transaction to go back to. Unlike rusqlite's, its statements are parsed only once.

use rusqlite::Connection;

use super::{Db, Result};
use crate::model::StoreError;

/// Runs `job` on one view of the database. What it has changed is undone if it fails or panics.
pub fn run<T, E: From<StoreError>>(
    connection: &Connection,
    job: impl FnOnce(&Db) -> Result<T, E>,
) -> Result<T, E> {
    let savepoint = Savepoint::begin(connection)?;
    let value = job(&Db::new(connection))?;
    savepoint.keep()?;

    Ok(value)
}

/// Dropping it undoes whatever has been changed since it began, unless that has been kept.
struct Savepoint<'c> {
    connection: &'c Connection,
    is_kept: bool,
}

impl<'c> Savepoint<'c> {
    fn begin(connection: &'c Connection) -> Result<Self> {
        Db::new(connection).execute("SAVEPOINT job", [])?;

        Ok(Self {
            connection,
            is_kept: false,
        })
    }

    fn keep(mut self) -> Result<()> {
        Db::new(self.connection).execute("RELEASE job", [])?;
        self.is_kept = true;

        Ok(())
    }
}

impl Drop for Savepoint<'_> {
    fn drop(&mut self) {
        if self.is_kept {
            return;
        }

        // Half a job must never be committed, so the whole transaction goes if this part cannot.
        let undoing = self
            .connection
            .execute_batch("ROLLBACK TO job; RELEASE job");
        if undoing.is_err() {
            // This fails only if SQLite has already rolled it back.
            let _ = self.connection.execute_batch("ROLLBACK");
        }
    }
}
