//! Puzzles as text. [`Reader`] finds them in whatever people paste, and each format has a module.
//!
//! The text comes from strangers, so reading never panics and never fetches a link.
//!
//! A function that looks for one format returns an `Option<Result<_, FormatError>>`. `None` means
//! that the text is not in that format, so the next may be tried. An error means that it is in that
//! format, but faulty.

mod classic;
mod error;
mod fpuzzles;
mod nonet;
mod perfect_sudoku;
mod reader;
mod sudokuwiki;
#[cfg(test)]
mod tests;
mod unfinished;

pub use error::FormatError;
pub use fpuzzles::sudokupad_link;
pub use reader::{AtLine, Reader, read_first};
