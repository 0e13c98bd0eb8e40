//! Why a step holds, in plain words.
//!
//! A chain's links are numbered lines, and everything else is one paragraph. Each text can be
//! checked from its picture alone: where it builds on another step, it states what that step showed.
//!
//! `reason.rs` sends each pattern to the file that picks its sentences. Those are in `hints.ftl`,
//! under a heading for each file.

mod alternating;
mod cages;
mod candidates;
mod colouring;
mod context;
mod facts;
mod fish;
mod fitting;
mod forcing;
mod forty_five;
mod killer_pairs;
mod needs;
mod partners;
mod reason;
mod sets;
mod singles;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod where_to_look;
mod wings;

pub use candidates::candidates;
#[cfg(test)]
pub use reason::LONGEST_TEXT;
pub use reason::reason;
pub use where_to_look::nudge;
