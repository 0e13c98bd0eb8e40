//! The database as a file: telling it from other files, its settings, migrations, the lock and backups.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::StoreError;

/// A released migration is never edited.
const MIGRATIONS: &[M] = &[M::up(include_str!("../../migrations/0001_initial.sql"))];
const APPLICATION_ID: i64 = 0x4E6F_6E65;
/// Short enough that a player hears of a locked database well within Discord's three seconds.
const LOCK_PATIENCE: Duration = Duration::from_millis(700);
/// A move is on disk before it is shown, and deleted rows are overwritten.
const DURABILITY: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8000000;";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it is not a Nonet database, and has been left untouched")]
    NotOurs,
    #[error("it is from a newer version of Nonet, and has been left untouched")]
    Newer,
    #[error("another Nonet bot is using it")]
    InUse,
    #[error("its folder must exist, and Nonet must be allowed to write there")]
    Inaccessible,
    #[error("it already exists, and a backup replaces nothing")]
    Exists,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Store(StoreError),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotOurs,
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => Self::Inaccessible,
            _ => Self::Store(error.into()),
        }
    }
}

pub(super) fn open_for_writing(path: &Path) -> Result<Connection, OpenError> {
    if path.exists() {
        expect_ours(path)?;
    }
    let mut connection = connect(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    )?;
    // SQLite quietly falls back to reading alone when it may not write.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(OpenError::Inaccessible);
    }
    connection.execute_batch(DURABILITY)?;
    match Migrations::from_slice(MIGRATIONS).to_latest(&mut connection) {
        Ok(()) => Ok(connection),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(error) => Err(OpenError::Store(StoreError::Failed(error.to_string()))),
    }
}

pub(super) fn open_for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Every commit empties a reader's cache, so a large one would only cost memory.
    connection.execute_batch("PRAGMA cache_size = -256")?;
    Ok(connection)
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    // Joined to ".", a name such as ":memory:" is a file like any other.
    let connection = Connection::open_with_flags(
        Path::new(".").join(path),
        flags | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(LOCK_PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

fn expect_ours(path: &Path) -> Result<(), OpenError> {
    const IDENTITY: &str =
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    let identity: (i64, i64, i64) =
        open_for_reading(path)?.query_row(IDENTITY, [], |row| row.try_into())?;
    match identity {
        (APPLICATION_ID, version, _) if version > MIGRATIONS.len() as i64 => Err(OpenError::Newer),
        (APPLICATION_ID, ..) => Ok(()),
        // SQLite takes a file of one byte for an empty database.
        (0, 0, 0) if fs::metadata(path)?.len() != 1 => Ok(()),
        _ => Err(OpenError::NotOurs),
    }
}

/// Keeps a second bot off a database. The system lets go of it however the process ends.
pub struct BotLock {
    _file: File,
}

impl BotLock {
    pub fn acquire(database: &Path) -> Result<Self, OpenError> {
        if database.exists() {
            expect_ours(database)?;
        }
        let real_path = database
            .canonicalize()
            .unwrap_or_else(|_| database.to_owned());
        let file =
            File::create(with_suffix(&real_path, ".lock")).map_err(|_| OpenError::Inaccessible)?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// Writes a consistent copy, beside a running bot if need be. The copy appears whole or not at all.
pub fn back_up(database: &Path, copy: &Path) -> Result<(), OpenError> {
    if copy.exists() {
        return Err(OpenError::Exists);
    }
    let partial = with_suffix(
        &std::path::absolute(copy)?,
        &format!(".{}.partial", std::process::id()),
    );
    let write = || -> Result<(), OpenError> {
        open_for_reading(database)?.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        Ok(fs::rename(&partial, copy)?)
    };
    // The cause of the failure matters more than whether there was anything to tidy.
    write().inspect_err(|_| drop(fs::remove_file(&partial)))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
