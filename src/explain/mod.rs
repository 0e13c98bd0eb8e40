//! Steps and techniques in plain words.
//!
//! The text has no markup, so any front end can show it. A chain's links are numbered lines, and
//! everything else is one paragraph. An explanation names every cell that its step changes.
//!
//! `reason.rs` sends each pattern to the file that holds its sentences.

mod cages;
mod chains;
mod forcing;
mod forty_five;
mod houses;
mod lessons;
mod reason;
mod scene;
mod singles;
mod sums;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;
pub mod words;

pub use lessons::{Lesson, lesson};
pub use reason::reason;
