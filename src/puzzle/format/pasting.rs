//! Reads the first puzzle of a text together with whatever its solver has written in it.

use super::error::FormatError;
use super::reader::read_first;
use super::workings::{Paste, Workings};
use super::{codes, line, pencil_marks};
use crate::puzzle::Puzzle;

pub fn read_paste(text: &str) -> Result<Paste, FormatError> {
    let marked = pencil_marks::read(text);

    // The marks of a Mini can come to 81 digits, and then pass for a 9x9 that is full.
    let puzzle = match read_first(text) {
        Ok(full)
            if full.givens().blanks().is_empty()
                && let Some(paste) = marked =>
        {
            return Ok(paste);
        }
        Ok(puzzle) => puzzle,
        Err(error) => return marked.ok_or(error),
    };

    let workings = in_code(text, &puzzle)
        .or_else(|| beyond(&puzzle, marked?))
        .or_else(|| beyond(&puzzle, without_plus_signs(text)?));

    Ok(match workings {
        Some(workings) => Paste::new(puzzle, workings),
        None => puzzle.into(),
    })
}

/// The workings in the link or code that the puzzle came from, if it has any.
fn in_code(text: &str, puzzle: &Puzzle) -> Option<Workings> {
    let text = line::cleaned(text);
    let mut pastes = text.split_whitespace().filter_map(codes::read).flatten();

    let source = pastes.find(|paste| paste.puzzle == *puzzle)?;
    Some(source.workings).filter(|workings| !workings.is_empty())
}

/// The grid as it reads once no `+` marks a digit as the player's.
fn without_plus_signs(text: &str) -> Option<Paste> {
    read_first(&text.replace('+', "")).ok().map(Paste::from)
}

/// What `later` adds to the puzzle, if it is a later position of the same one.
fn beyond(puzzle: &Puzzle, later: Paste) -> Option<Workings> {
    let digits = *later.puzzle.givens();

    let mut clues = puzzle.givens().entries();
    let keeps_clues = clues.all(|clue| digits[clue.cell] == Some(clue.digit));
    let is_same = keeps_clues && digits.layout() == puzzle.layout();

    is_same.then_some(Workings {
        digits,
        ..later.workings
    })
}
