//! Where the grid starts among a spreadsheet's rows.
//!
//! Above a grid there may be empty rows and a header that numbers the columns. A grid's own first
//! rows can look the same, so only the number of rows that follow tells them apart.
//!
//! Each function takes the cells of whole rows, joined together.

use itertools::Itertools;

use super::error::FormatError;
use crate::puzzle::Layout;

/// A header is the start of one of these.
const HEADERS: [&str; 2] = ["123456789", "012345678"];

/// A margin is never taller than this, so that endless empty rows take no memory.
const MOST_ROWS: usize = 18;

/// Whether another row could still belong to the grid.
pub fn may_have_another_row(layout: Layout, cells: &str) -> bool {
    cells.len() < height(layout, cells) * layout.size() + layout.cell_count()
}

/// Drops the top of a margin that is too tall for that part to be in the grid.
pub fn shorten(layout: Layout, cells: &mut String) {
    let spare_rows = height(layout, cells).saturating_sub(MOST_ROWS);

    cells.drain(..spare_rows * layout.size());
}

/// The grid's own cells, without the margin above it or below it.
pub fn find_grid(layout: Layout, cells: &str) -> Result<&str, FormatError> {
    let size = layout.size();
    let height = height(layout, cells);

    let grid_from = |row: usize| {
        let (grid, below) = cells[row * size..].split_at_checked(layout.cell_count())?;

        // Below a grid there may be the margin of the next.
        (self::height(layout, below) * size == below.len()).then_some(grid)
    };

    let last_header = (0..height).rfind(|&index| is_header(row(layout, cells, index)));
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
fn height(layout: Layout, cells: &str) -> usize {
    let rows = (0..cells.len() / layout.size()).map(|index| row(layout, cells, index));
    let is_empty = |row: &str| row.chars().all(|symbol| symbol == '.');

    rows.take_while(|row| is_empty(row) || is_header(row))
        .count()
}

fn is_header(row: &str) -> bool {
    HEADERS.iter().any(|header| header.starts_with(row))
}

fn row(layout: Layout, cells: &str, index: usize) -> &str {
    &cells[index * layout.size()..][..layout.size()]
}
