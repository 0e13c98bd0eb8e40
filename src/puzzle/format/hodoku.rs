//! The lines of HoDoKu's libraries, such as `:0000:x:6...5+7.9…:::`.

use super::error::FormatError;
use super::progress;
use crate::puzzle::{Grid, Puzzle};

pub fn read(grid: &str) -> Result<Puzzle, FormatError> {
    let clues = progress::clues_only(grid);

    Grid::parse(&clues)
        .map(Puzzle::classic)
        .ok_or(FormatError::CellCount(clues.len()))
}
