//! The finders, with one module for each family of techniques.
//!
//! A finder reads a position and offers [`Findings`] every step that it sees, until it is told to
//! stop. It never changes the position. Hints and grades take the first step, so the order in which
//! a finder searches is part of its behaviour.
//!
//! The generators call finders millions of times. That is why they work on bit sets, and build a
//! pattern only once they know that it gains something.

// The families.
pub mod almost_locked;
pub mod cages;
pub mod chains;
pub mod colouring;
pub mod fish;
pub mod forcing;
pub mod forty_five;
pub mod intersections;
pub mod killer_pairs;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
pub mod uniqueness;
pub mod wings;

// What the families are built from.
mod findings;
mod index_set;
mod locked_sets;
mod open_sets;
mod rectangles;

pub use findings::{Finder, Findings};
