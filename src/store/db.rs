//! The database as a job sees it inside a transaction.

use std::cell::RefCell;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::Result;
use crate::model::Change;

pub struct Db<'c> {
    connection: &'c Connection,
    changes: RefCell<Vec<Change>>,
}

impl<'c> Db<'c> {
    pub(super) fn new(connection: &'c Connection) -> Self {
        Self {
            connection,
            changes: RefCell::default(),
        }
    }

    /// What has changed so far. Saving a game notes that, as does outdating a lobby or a post.
    pub fn take_changes(&self) -> Vec<Change> {
        self.changes.take()
    }

    pub(super) fn note(&self, change: Change) {
        self.changes.borrow_mut().push(change);
    }

    /// Runs a statement, and says whether it changed any row.
    pub(super) fn execute(&self, sql: &str, params: impl Params) -> Result<bool> {
        let changed_rows = self.connection.prepare_cached(sql)?.execute(params)?;
        Ok(changed_rows > 0)
    }

    /// Reads the first row of a query, if it has one.
    pub(super) fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    /// Reads every row of a query.
    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;

        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Reads rows until `read` makes something of one.
    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<Option<T>>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query_map(params, read)?;

        Ok(rows.find_map(rusqlite::Result::transpose).transpose()?)
    }

    /// Says whether a query has any row.
    pub(super) fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.exists(params)?)
    }

    pub(super) fn last_inserted_id(&self) -> u64 {
        self.connection.last_insert_rowid().cast_unsigned()
    }
}
