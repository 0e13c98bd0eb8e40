//! Where puzzles come from: two generators, the bank, and the practice puzzles of the lessons.
//!
//! The generators take all their randomness from the caller, so within one version of Nonet a seed
//! always gives the same puzzles.

pub mod bank;
mod classic;
mod daily;
mod graded;
mod killer;
pub mod practice;
mod solved_grid;
mod symmetry;
#[cfg(test)]
mod tests;

pub use classic::dig_to;
pub use daily::generate_daily;
pub use graded::generate;
pub use symmetry::Symmetry;
