//! The counter: a search that tells whether a puzzle has no solution, one, or more.
//!
//! It guesses and backtracks, knows no human technique, and stops at the second solution. Classics
//! and Killers each have a search of their own, which reports to a shared tally.

mod budget;
mod classic;
mod counter;
mod impossible;
mod killer;
mod tally;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use classic::{first_solution, has_solution_without};
pub use counter::{count, unique_solution};
pub use tally::Solutions;
