//! Puzzles as text. [`Reader`] finds them in whatever people paste, and each format has a module.
//!
//! The text comes from strangers, so reading never panics and never fetches a link.
//!
//! - `codes.rs` has the table of the formats that fit in one word, which are links and ids.
//! - `line.rs` finds those, Killers and unbroken runs of cells, wherever they stand on a line.
//! - `reader.rs` gathers the puzzles that span lines: rows, spreadsheets and forum strings.
//! - `pasting.rs` adds the solver's own digits and notes to the first puzzle, for an import.
//!
//! A piece of a 9x9 can have as many cells as a Mini, and must never be read as one. `fragments.rs`
//! has the ways of telling them apart.

mod classic;
mod coach;
mod codes;
mod comment;
mod digit_runs;
mod error;
mod fpuzzles;
mod fragments;
mod hodoku;
mod line;
mod margin;
mod nonet;
mod packing;
mod pasting;
mod pencil_marks;
mod perfect_sudoku;
mod progress;
mod reader;
mod refused;
mod solo;
mod spreadsheet;
mod sudokupad;
mod sudokuwiki;
#[cfg(test)]
mod tests;
mod unfinished;
mod workings;

pub use error::{Damage, ForeignForm, ForeignRule, FormatError};
pub use fpuzzles::sudokupad_link;
pub use pasting::read_paste;
pub use reader::{AtLine, Reader};
pub use workings::{Paste, Workings, marks};
