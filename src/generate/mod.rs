//! Where puzzles come from: two generators, the bank, and the practice puzzles of the lessons.
//!
//! The generators take all their randomness from the caller, so within one version of Nonet a seed
//! always gives the same puzzles.

pub mod bank;
mod classic;
mod graded;
mod killer;
pub mod practice;
mod solved_grid;
mod swaps;
mod symmetry;
#[cfg(test)]
mod tests;
mod without_stalls;

pub use classic::dig_to;
pub use graded::generate;
pub use symmetry::Symmetry;
pub use without_stalls::generate_without_stalls;
