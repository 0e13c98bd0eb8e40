//! Runs a job on every item of the input, on all threads, and prints the results in order.
//!
//! The input is taken a chunk at a time, so memory stays flat however long it is.

mod chunks;
mod input;
mod parser;
mod printer;

pub use input::Input;
pub use parser::{Parser, cause_of};
pub use printer::{Printer, Threads};
