//! The copy that an upgrade leaves beside the database, for a host who wants to go back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OpenFlags};

use super::backup::write_copy;
use super::connection::{self, with_suffix, with_untouched};
use super::error::OpenError;

/// An upgrade's copy is named such as `nonet.db.before-upgrade-20261225T120000`, in UTC.
const UPGRADE_INFIX: &str = ".before-upgrade-";
const UPGRADE_TIME_FORMAT: &str = "%Y%m%dT%H%M%S";

/// The privacy notice promises this.
const UPGRADE_COPY_KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);

pub struct UpgradeCopy {
    path: PathBuf,
    made_at: Timestamp,
    /// Whether a kill has left it half written.
    pub is_partial: bool,
}

/// Copies the database to a dated, private file beside it, and returns that file's path.
pub fn copy_before_upgrade(database: &Path, now: Timestamp) -> Result<PathBuf, OpenError> {
    let suffix = format!("{UPGRADE_INFIX}{}", now.strftime(UPGRADE_TIME_FORMAT));
    let copy = with_suffix(database, &suffix);
    if copy.exists() {
        return Err(OpenError::Exists);
    }

    write_copy(database, &copy, |_| Ok(()))?;
    Ok(copy)
}

impl UpgradeCopy {
    pub fn all_beside(database: &Path) -> io::Result<Vec<Self>> {
        let database = std::path::absolute(database)?;
        let prefix = with_suffix(&database, UPGRADE_INFIX);

        let mut copies = Vec::new();
        for entry in fs::read_dir(database.parent().unwrap_or(&database))? {
            copies.extend(Self::named(entry?.path(), &prefix));
        }

        Ok(copies)
    }

    /// A copy that is dated far ahead was made under a wrong clock, and must not stay for that.
    pub fn is_old(&self, now: Timestamp) -> bool {
        now.duration_since(self.made_at).abs() >= UPGRADE_COPY_KEPT
    }

    pub fn remove(&self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }

    pub fn read<T>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, OpenError>,
    ) -> Result<T, OpenError> {
        with_untouched(&self.path, |connection| job(connection))
    }

    /// Replaces the copy with one that `change` has been made to, and that has no trace of what
    /// that deleted. A kill leaves either the old one or the new.
    pub fn rewrite(
        &self,
        change: impl FnOnce(&Connection) -> Result<(), OpenError>,
    ) -> Result<(), OpenError> {
        write_copy(&self.path, &self.path, |partial| {
            let connection = connection::open(partial, OpenFlags::SQLITE_OPEN_READ_WRITE)?;

            // A half-written file is thrown away, so it needs no journal.
            connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
            change(&connection)?;

            Ok(connection.execute_batch("VACUUM")?)
        })
    }

    /// Returns `None` for a file that has some other name.
    fn named(path: PathBuf, prefix: &Path) -> Option<Self> {
        let name = path.to_string_lossy();
        let rest = name.strip_prefix(&*prefix.to_string_lossy())?;

        let (time, is_partial) = match rest.strip_suffix(".partial") {
            Some(time_and_process) => (time_and_process.split_once('.')?.0, true),
            None => (rest, false),
        };
        let time = DateTime::strptime(UPGRADE_TIME_FORMAT, time).ok()?;

        Some(Self {
            made_at: Offset::UTC.to_timestamp(time).ok()?,
            is_partial,
            path,
        })
    }
}
