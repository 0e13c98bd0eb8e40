//! The rows of a spreadsheet: nine fields, of which an empty one is a blank.

use csv::ReaderBuilder;

use super::classic::has_digit;
use super::error::FormatError;
use crate::puzzle::Grid;

const DELIMITERS: [u8; 3] = *b",;\t";

pub const EMPTY_ROW: &str = ".........";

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
    let record = reader.records().next()?.ok()?;
    let fields: Vec<&str> = record.iter().collect();
    let fields = without_margin(&fields);

    if let Some(column) = column_of_stray_word(fields) {
        return Some(Err(FormatError::NotACell { column }));
    }
    let cells: Vec<Option<char>> = fields
        .iter()
        .map(|field| read_field(field))
        .collect::<Option<_>>()?;

    // Where no blank is left empty, the spare delimiters are only spacing.
    let filled: String = cells.iter().flatten().collect();
    Some(match (cells.len(), filled.len()) {
        (9 | 81, _) => Ok(cells.iter().map(|cell| cell.unwrap_or('.')).collect()),
        (_, 9 | 81) => Ok(filled),
        (count, _) => Err(FormatError::RowLength(count)),
    })
}

/// Leaves out a column of labels before the nine, and a spare delimiter or a remark after them.
fn without_margin<'a>(fields: &'a [&'a str]) -> &'a [&'a str] {
    let is_text = |field: &str| field.starts_with(char::is_alphabetic);

    match fields {
        [label, row @ ..] if row.len() == 9 && is_text(label.trim()) => row,
        [row @ .., last] if row.len() == 9 && (last.is_empty() || is_text(last.trim())) => row,
        _ => fields,
    }
}

/// The column (from 1) of a word such as `NaN` in a row that otherwise holds digits.
fn column_of_stray_word(fields: &[&str]) -> Option<usize> {
    let is_digit = |field: &&str| matches!(read_field(field), Some(Some('1'..='9')));
    let is_word =
        |field: &&str| field.matches(char::is_alphabetic).count() > 1 && !has_digit(field);

    if fields.len() != 9 || !fields.iter().any(is_digit) {
        return None;
    }
    fields.iter().position(is_word).map(|index| index + 1)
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
