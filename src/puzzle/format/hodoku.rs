//! The lines of HoDoKu's libraries, such as `:0000:x:6...5+7.9…:::`.

use super::error::FormatError;
use super::progress;
use crate::puzzle::{Grid, Puzzle};

pub fn read(grid: &str) -> Result<Puzzle, FormatError> {
    let cell_count = grid.matches(Grid::is_cell_symbol).count();

    progress::read(grid)
        .map(Puzzle::classic)
        .ok_or(FormatError::CellCount(cell_count))
}
