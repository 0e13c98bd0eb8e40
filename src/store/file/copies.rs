//! Backups, and the copy that an upgrade leaves beside the database.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::connection::{with_suffix, with_untouched};
use super::error::OpenError;
use super::format::Format;

/// An upgrade's copy is named such as `nonet.db.before-upgrade-20261225T120000`, in UTC.
const UPGRADE_INFIX: &str = ".before-upgrade-";
const UPGRADE_TIME_FORMAT: &str = "%Y%m%dT%H%M%S";

/// The privacy notice promises this.
const UPGRADE_COPY_KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Writes a consistent copy, beside a running bot if need be. It appears whole or not at all.
pub fn back_up(database: &Path, copy: &Path) -> Result<(), OpenError> {
    if Format::of_file(database)? == Format::Blank {
        return Err(OpenError::NotOurs);
    }
    if copy.exists() {
        return Err(OpenError::Exists);
    }

    let suffix = format!(".{}.partial", std::process::id());
    let partial = with_suffix(&std::path::absolute(copy)?, &suffix);

    let outcome = write_copy(database, &partial).and_then(|()| Ok(fs::rename(&partial, copy)?));
    if outcome.is_err() {
        // The cause of the failure matters more than whether there was anything to tidy.
        let _ = fs::remove_file(&partial);
    }

    outcome
}

fn write_copy(database: &Path, copy: &Path) -> Result<(), OpenError> {
    with_untouched(database, |connection| {
        connection.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
        Ok(())
    })?;

    Ok(File::options().write(true).open(copy)?.sync_all()?)
}

/// Copies the database to a dated file beside it, and returns that file's path.
pub fn copy_before_upgrade(database: &Path, now: Timestamp) -> Result<PathBuf, OpenError> {
    let suffix = format!("{UPGRADE_INFIX}{}", now.strftime(UPGRADE_TIME_FORMAT));
    let copy = with_suffix(database, &suffix);

    back_up(database, &copy)?;

    // The host did not ask for this copy, so it must be no easier to read than the original.
    fs::set_permissions(&copy, database.metadata()?.permissions())?;

    Ok(copy)
}

/// Removes the copies that upgrades left a week or more ago.
pub fn remove_old_upgrade_copies(database: &Path, now: Timestamp) -> io::Result<()> {
    let database = std::path::absolute(database)?;
    let prefix = with_suffix(&database, UPGRADE_INFIX);

    for entry in fs::read_dir(database.parent().unwrap_or(&database))? {
        let path = entry?.path();

        // A copy that is dated far ahead was made under a wrong clock, and must not stay for that.
        let is_old = made_at(&path, &prefix)
            .is_some_and(|made_at| now.duration_since(made_at).abs() >= UPGRADE_COPY_KEPT);
        if is_old {
            fs::remove_file(path)?;
        }
    }

    Ok(())
}

/// Reads the time in the name of an upgrade's copy, or of one that a kill left half written.
fn made_at(path: &Path, prefix: &Path) -> Option<Timestamp> {
    let path = path.to_string_lossy();
    let rest = path.strip_prefix(&*prefix.to_string_lossy())?;

    let time = match rest.strip_suffix(".partial") {
        Some(time_and_process) => time_and_process.split_once('.')?.0,
        None => rest,
    };
    let time = DateTime::strptime(UPGRADE_TIME_FORMAT, time).ok()?;

    Offset::UTC.to_timestamp(time).ok()
}
