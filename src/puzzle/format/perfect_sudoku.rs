//! The `3x3::k:` strings of Killer forums: 81 numbers, each `sum * 256 + cage id` and followed by a colon.

use itertools::Itertools;

use super::FormatError;
use crate::puzzle::{Cage, Cell, Grid, Puzzle};

/// What follows the header, on a line that has one.
pub fn find(line: &str) -> Option<Result<&str, FormatError>> {
    let (options, numbers) = line.split_once("3x3:")?.1.split_once(":k:")?;
    Some(match options {
        "" => Ok(numbers),
        "d" => Err(FormatError::UnknownRule("diagonals".into())),
        _ => Err(FormatError::Damaged("its header must be 3x3::k:")),
    })
}

/// Whether `line` could be more of a string that a forum has wrapped.
pub fn continues(line: &str) -> bool {
    line.chars()
        .all(|symbol| symbol.is_ascii_digit() || matches!(symbol, ':' | ' '))
}

/// How many cells `numbers` describes so far.
pub fn cells(numbers: &str) -> usize {
    let colons = numbers.matches(':').count();
    // The last colon is often lost. A number below 256 has no sum, so it is one that a line break cut in two.
    let ends_whole = numbers
        .rsplit(':')
        .next()
        .and_then(|last| last.parse::<u32>().ok())
        >= Some(256);
    colons + usize::from(colons == 80 && ends_whole)
}

pub fn read(numbers: &str) -> Result<Puzzle, FormatError> {
    // Words after the last colon are a remark.
    let words = numbers
        .split(':')
        .enumerate()
        .take_while(|(i, word)| *i < 81 || word.parse::<u32>().is_ok());
    let numbers: Vec<u16> = (words.map(|(_, word)| word.parse()).try_collect()).map_err(|_| {
        FormatError::Damaged("a 3x3::k: string holds only numbers below 65536 and colons")
    })?;
    let numbers: [u16; 81] = numbers
        .try_into()
        .map_err(|all: Vec<_>| FormatError::CellCount(all.len()))?;
    let cages = numbers.iter().unique().map(|&number| Cage {
        cells: Cell::all()
            .filter(|&cell| numbers[cell] == number)
            .collect(),
        sum: number.to_be_bytes()[0],
    });
    Ok(Puzzle::killer(
        cages.filter(|cage| cage.sum != 0).collect(),
        Grid::EMPTY,
    )?)
}
