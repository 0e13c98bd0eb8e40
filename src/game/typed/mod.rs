//! Moves as text.
//!
//! | Typed                       | Means                               |
//! |-----------------------------|-------------------------------------|
//! | `475`, `4 7 5`, `r4c7=5`    | a digit, or with 0 an erasure       |
//! | `47+125`, `r4c7-2`          | notes to add, or to remove          |
//! | `47=125`                    | exactly these notes                 |
//! | `r1c12+78`, `r12c3-4`       | a change of notes in several cells  |
//! | `r4-7`, `c3-7`, `b5-7`      | a note to remove from a whole house |
//! | `r4=..5.1...9`, or all cells | the digits of a row, or of the grid |
//!
//! `words.rs` makes the text plain ASCII and cuts it into runs of words that belong together, and
//! `reading.rs` reads each run.

mod error;
mod reading;
mod words;

pub use error::{Cause, TypingError};

use super::{Board, Move};
use crate::puzzle::Layout;

/// The most characters that are read.
pub const LONGEST_INPUT: usize = 2000;

pub fn parse(layout: Layout, input: &str) -> Result<Vec<Move>, TypingError> {
    if input.chars().count() > LONGEST_INPUT {
        return Err(TypingError::TooLong);
    }

    let plain = words::to_ascii(input);
    let words = words::split(&plain);

    let mut moves = Vec::new();
    let mut rest = words.as_slice();
    while !rest.is_empty() {
        let (run, after) = words::next_run(layout, rest)?;
        let read = reading::read(layout, &run.compact());

        moves.extend(read.map_err(|cause| run.blame(layout, cause))?);
        rest = after;
    }

    if moves.is_empty() {
        return Err(TypingError::Empty);
    }
    Ok(moves)
}

/// The players' entries, as moves that would make them again on a fresh board.
pub fn transcript(board: &Board) -> Vec<String> {
    let digits = board.digits();
    let notes = board.state().entries.visible_notes();
    let mut moves = Vec::new();

    // Digits come first: typed after the notes, they would clear some of them.
    for cell in board.puzzle().givens().blanks().iter() {
        if let Some(digit) = digits[cell] {
            moves.push(format!("{}{digit}", cell.shorthand()));
        }
    }
    for cell in notes.cells().iter() {
        moves.push(format!("{}+{}", cell.shorthand(), notes.at(cell)));
    }

    moves
}
