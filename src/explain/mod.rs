//! Steps, techniques and the course of a game, in plain words.
//!
//! The text has no markup, so any front end can show it. A chain's links are numbered lines, and
//! everything else is one paragraph. Each can be checked from its picture alone: where it
//! builds on another step, it states what that step showed.
//!
//! `reason.rs` sends each pattern to the file that holds its sentences.

mod alternating;
mod cages;
mod colouring;
mod context;
mod facts;
mod fitting;
mod forcing;
mod forty_five;
mod houses;
mod killer_pairs;
mod lesson_search;
mod lessons;
mod needs;
pub mod play;
mod reason;
mod reference;
mod sets;
mod singles;
#[cfg(test)]
mod tests;
mod uniqueness;
mod where_to_look;
mod wings;
pub mod words;

pub use lesson_search::{lesson_label, matching_lessons, nearest_lesson};
pub use lessons::{Lesson, lesson};
pub use reason::reason;
pub use reference::{ReferencePart, reference};
