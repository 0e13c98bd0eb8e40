//! The rows of a spreadsheet: nine fields, of which an empty one is a blank.

use csv::ReaderBuilder;

use super::error::FormatError;
use crate::puzzle::Grid;

const DELIMITERS: [u8; 3] = *b",;\t";

/// The rows that may be a header of column numbers, and not the grid's first.
pub const NUMBERED_HEADERS: [&str; 2] = ["123456789", "012345678"];

/// Returns the cells of each row on a line, or `None` if it is not a spreadsheet's.
pub fn read_rows(line: &str) -> Option<Result<Vec<String>, FormatError>> {
    if let Some(row) = read_row(line) {
        return Some(row.map(|row| vec![row]));
    }

    // Chat turns the line breaks of a paste into spaces.
    let words = line
        .split(' ')
        .filter(|word| !word.contains(char::is_alphabetic));
    let rows: Vec<_> = words.filter_map(read_row).collect();

    (rows.len() > 1).then(|| rows.into_iter().collect())
}

fn read_row(text: &str) -> Option<Result<String, FormatError>> {
    let has_enough = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count() >= 8;
    let delimiter = DELIMITERS.into_iter().find(has_enough)?;

    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let fields = reader.records().next()?.ok()?;
    let cells: Vec<Option<char>> = fields.iter().map(read_field).collect::<Option<_>>()?;

    // Where no blank is left empty, the spare delimiters are only spacing.
    let filled: String = cells.iter().flatten().collect();
    Some(match (cells.len(), filled.len()) {
        (9 | 81, _) => Ok(cells.iter().map(|cell| cell.unwrap_or('.')).collect()),
        (_, 9 | 81) => Ok(filled),
        (count, _) => Err(FormatError::RowLength(count)),
    })
}

/// Returns `Some(None)` for an empty field, and `None` for one that is no cell.
fn read_field(field: &str) -> Option<Option<char>> {
    // A program that takes the digits for measurements writes them as `8.0`.
    match field.trim().as_bytes() {
        [] => Some(None),
        &[symbol] | &[symbol @ b'0'..=b'9', b'.', b'0'] => {
            Grid::is_cell_symbol(symbol.into()).then_some(Some(symbol.into()))
        }
        _ => None,
    }
}
