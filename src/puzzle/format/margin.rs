//! Where the grid starts among a spreadsheet's rows.
//!
//! Above a grid there may be empty rows and a header that numbers the columns. A grid's own first
//! rows can look the same, so only the number of rows that follow tells them apart.
//!
//! Each function takes the cells of whole rows, joined together.

use itertools::Itertools;

use super::error::FormatError;
use super::spreadsheet::EMPTY_ROW;

const HEADERS: [&str; 2] = ["123456789", "012345678"];

/// A margin is never taller than this, so that endless empty rows take no memory.
const MOST_ROWS: usize = 18;

/// Whether another row could still belong to the grid.
pub fn may_have_another_row(cells: &str) -> bool {
    cells.len() < height(cells) * 9 + 81
}

/// Drops the top of a margin that is too tall for that part to be in the grid.
pub fn shorten(cells: &mut String) {
    let spare_rows = height(cells).saturating_sub(MOST_ROWS);

    cells.drain(..spare_rows * 9);
}

/// The grid's 81 cells, without the margin above it or below it.
pub fn find_grid(cells: &str) -> Result<&str, FormatError> {
    let height = height(cells);
    let grid_from = |row: usize| {
        let (grid, below) = cells[row * 9..].split_at_checked(81)?;

        // Below a grid there may be the margin of the next.
        (self::height(below) * 9 == below.len()).then_some(grid)
    };

    let last_header = (0..height).rfind(|&index| HEADERS.contains(&row(cells, index)));
    if let Some(grid) = last_header.and_then(|header| grid_from(header + 1)) {
        return Ok(grid);
    }

    let readings = (0..=height).filter_map(grid_from).collect_vec();
    match readings[..] {
        [] => Err(FormatError::CellCount(cells.len())),
        [grid] => Ok(grid),
        _ => Err(FormatError::SpareRow),
    }
}

/// How many of the first rows could be a margin.
fn height(cells: &str) -> usize {
    let rows = (0..cells.len() / 9).map(|index| row(cells, index));

    rows.take_while(|row| *row == EMPTY_ROW || HEADERS.contains(row))
        .count()
}

fn row(cells: &str, index: usize) -> &str {
    &cells[index * 9..][..9]
}
