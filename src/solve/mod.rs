//! The counter: a search that tells whether a puzzle has no solution, one, or more.
//!
//! It guesses and backtracks, knows no human technique, and stops at the second solution. A 9x9
//! classic has a search of its own, in `bands`, and `general` takes every other puzzle. Both report to
//! a tally.

mod bands;
mod budget;
mod completing;
mod counter;
mod general;
mod impossible;
mod spoilers;
mod tally;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use completing::{first_solution, has_solution_without};
pub use counter::{count, unique_solution};
pub use spoilers::spoilers;
pub use tally::Solutions;
