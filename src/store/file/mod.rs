//! The database as a file: opening it, upgrading it, locking it and copying it.
//!
//! A file that is not Nonet's, or that is from a newer release, is never changed.

mod connection;
mod copies;
mod error;
mod format;
mod lock;
mod reading;
mod writing;

pub(super) use connection::open_reader;
pub use copies::back_up;
pub(super) use copies::remove_old_upgrade_copies;
pub use error::OpenError;
pub(super) use lock::FileLock;
pub(super) use reading::inspect;
pub(super) use writing::{Access, open_writer};
