//! The short form of a classic that SudokuPad's `scf` links and Sudoku Exchange share.
//!
//! Each symbol stands for one cell and for up to five blanks after it: `5` is 5, and `P` is 500.

use super::ForeignRule;
use super::error::FormatError;
use super::packing::DAMAGED;
use crate::puzzle::{Grid, Layout, Puzzle};

/// This format holds no other.
const LAYOUT: Layout = Layout::Full;

/// A symbol's place here, divided by ten, gives its blanks. The remainder is its digit.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn read_exchange(code: &str) -> Result<Puzzle, FormatError> {
    match Grid::parse_in(LAYOUT, code)
        .map(|grid| (grid, ""))
        .or_else(|| read_grid(code))
    {
        Some((givens, "")) => Ok(Puzzle::classic(givens)),
        _ => Err(DAMAGED),
    }
}

/// Letters may follow the grid: a rule each, or the start of a title or an author.
pub fn read_scf(code: &str) -> Result<Puzzle, FormatError> {
    let (givens, extras) = read_grid(code).ok_or(DAMAGED)?;

    // A lone star ends a text, and two stand for a star within it.
    for part in extras.replace("**", " ").split('*') {
        match part.chars().next() {
            None | Some('t' | 'a') => {}
            Some('x') => return Err(FormatError::UnknownRule(ForeignRule::Diagonals)),
            Some('w') => return Err(FormatError::UnknownRule(ForeignRule::Windoku)),
            Some(_) => return Err(DAMAGED),
        }
    }

    Ok(Puzzle::classic(givens))
}

/// Reads 81 cells from the start of `code`, and returns them with the rest of it.
fn read_grid(code: &str) -> Option<(Grid, &str)> {
    let mut cells = String::new();
    let mut symbols = code.chars();

    while cells.len() < 81 {
        let value = SYMBOLS.find(symbols.next()?)?;

        cells += &(value % 10).to_string();
        cells += &"0".repeat(value / 10);
    }

    Some((Grid::parse_in(LAYOUT, &cells)?, symbols.as_str()))
}
