//! Why a database file cannot be used.

use std::io;

use rusqlite::ErrorCode;

use crate::model::StoreError;

/// Each message follows the file's name, as in "cannot use nonet.db: it is ...".
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it is not a Nonet database, and has been left untouched")]
    NotOurs,
    #[error("it is from a newer version of Nonet, and has been left untouched")]
    Newer,
    #[error("another Nonet bot is using it")]
    InUse,
    #[error(
        "a bot of an older version is using it, so it has been left untouched; \
         restart that bot with this version first"
    )]
    InUseByOlderBot,
    #[error("its folder must exist, and Nonet must be allowed to write there")]
    Inaccessible,
    #[error("Nonet is not allowed to read it")]
    Unreadable,
    #[error("it changed while it was being read; try again")]
    ChangedWhileRead,
    #[error("it already exists, and a backup replaces nothing")]
    Exists,
    #[error("it has not been upgraded, because no copy could be left beside it first")]
    NoUpgradeCopy(#[source] Box<OpenError>),
    #[error("it could not be upgraded, and is as it was")]
    Upgrade(#[source] Box<rusqlite_migration::Error>),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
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
