//! The lines of HoDoKu's libraries, such as `:0000:x:6...5+7.9…:::`.
//!
//! In the grid, a `+` marks a digit that the player has placed, which is no clue.

use super::error::FormatError;
use crate::puzzle::{Grid, Puzzle};

pub fn read(grid: &str) -> Result<Puzzle, FormatError> {
    let mut clues = String::new();
    let mut symbols = grid.chars();

    while let Some(symbol) = symbols.next() {
        if symbol == '+' {
            symbols.next();
            clues.push('.');
        } else {
            clues.push(symbol);
        }
    }

    Grid::parse(&clues)
        .map(Puzzle::classic)
        .ok_or(FormatError::CellCount(clues.len()))
}
