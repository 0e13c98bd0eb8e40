//! f-puzzles and SudokuPad links. Their payload is [`json`], compressed by lz-string into base 64.
//!
//! ```text
//! https://f-puzzles.com/?load=N4Ig…
//! https://sudokupad.app/fpuzzlesN4Ig…
//! ```

mod json;

use super::error::FormatError;
use super::packing;
use super::workings::Paste;
use crate::puzzle::Puzzle;

/// A link that opens `puzzle` in SudokuPad.
pub fn sudokupad_link(puzzle: &Puzzle) -> String {
    let payload = lz_str::compress_to_base64(json::write(puzzle).as_str());

    format!("https://sudokupad.app/fpuzzles{payload}")
}

pub fn read(payload: &str) -> Result<Paste, FormatError> {
    json::read(&packing::from_lz_string(payload)?)
}
