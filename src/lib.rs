//! Classic and Killer Sudoku for Discord.
//!
//! Nonet is a program, and [`run`] is its whole public interface. `docs/architecture.md` describes the layers.

mod cli;
mod explain;
mod generate;
mod logic;
mod puzzle;
mod solve;

pub use cli::run;
