//! What each release left behind must open whole, and play on through its old buttons.
//!
//! `tests/releases/VERSION` holds a database and the messages that were in the chat. They are never
//! edited. `recording` makes them, and `opening` picks up each game where that left it.

mod archive;
mod interrupting;
mod opening;
mod recording;
mod tables;
