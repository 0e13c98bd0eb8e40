//! The rows of a spreadsheet: a field for each cell, of which an empty one is a blank.

use csv::ReaderBuilder;
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::classic::{GridContext, has_digit};
use super::error::FormatError;
use super::fragments::{could_be_fragment, has_only_digits_of};
use crate::puzzle::{Grid, Layout};

const DELIMITERS: [u8; 3] = *b",;\t";

/// The cells of each row on a line.
pub struct SheetRows {
    pub layout: Layout,
    pub rows: Vec<String>,
}

/// Returns `None` for a line that is not a spreadsheet's.
pub fn read_rows(line: &str, place: GridContext) -> Option<Result<SheetRows, FormatError>> {
    let read_in = |layout| {
        let rows = read_rows_in(layout, line)?;

        Some(rows.map(|rows| SheetRows { layout, rows }))
    };

    match place {
        GridContext::InsideGrid(layout) => read_in(layout),
        GridContext::BetweenGrids => Layout::iter()
            .filter_map(read_in)
            .min_by_key(Result::is_err),
    }
}

fn read_rows_in(layout: Layout, line: &str) -> Option<Result<Vec<String>, FormatError>> {
    // Chat turns the line breaks of a paste into spaces.
    let words = line
        .split(' ')
        .filter(|word| !word.contains(char::is_alphabetic));
    let rows: Vec<_> = words.filter_map(|word| read_row(layout, word)).collect();

    if rows.len() > 1 {
        return Some(rows.into_iter().collect());
    }

    Some(read_row(layout, line)?.map(|row| vec![row]))
}

fn read_row(layout: Layout, text: &str) -> Option<Result<String, FormatError>> {
    let count_of = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
    let has_enough = |delimiter: &u8| count_of(delimiter) + 1 >= layout.size();
    let delimiter = DELIMITERS.into_iter().find(has_enough)?;

    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let record = reader.records().next()?.ok()?;
    let fields: Vec<&str> = record.iter().collect();
    let fields = without_margin(layout, &fields);

    if let Some(column) = column_of_stray_word(layout, fields) {
        return Some(Err(FormatError::NotACell { column }));
    }
    let cells: Vec<Option<char>> = fields
        .iter()
        .map(|field| read_field(field))
        .collect::<Option<_>>()?;

    let all: String = cells.iter().map(|cell| cell.unwrap_or('.')).collect();
    let filled: String = cells.iter().flatten().collect();

    // Where no blank is left empty, the spare delimiters are only spacing.
    let has_spacing = filled.contains(['.', '0'])
        || filled.chars().all_unique()
        || filled.len() == layout.cell_count();
    let readings = [Some(&all), has_spacing.then_some(&filled)];

    let is_row_or_grid = |cells: &&String| {
        let has_length = [layout.size(), layout.cell_count()].contains(&cells.len());

        has_length && has_only_digits_of(layout, cells)
    };
    let row = readings.into_iter().flatten().find(is_row_or_grid).cloned();

    Some(row.ok_or(FormatError::RowLength(all.len())))
}

/// Leaves out a column of labels before the cells, and a spare delimiter or a remark after them.
fn without_margin<'a>(layout: Layout, fields: &'a [&'a str]) -> &'a [&'a str] {
    let is_text = |field: &str| field.starts_with(char::is_alphabetic);

    match fields {
        [label, row @ ..] if row.len() == layout.size() && is_text(label.trim()) => row,
        [row @ .., last]
            if row.len() == layout.size() && (last.is_empty() || is_text(last.trim())) =>
        {
            row
        }
        _ => fields,
    }
}

/// The column (from 1) of a word such as `NaN` in a row that otherwise holds digits.
fn column_of_stray_word(layout: Layout, fields: &[&str]) -> Option<usize> {
    let is_digit = |field: &&str| matches!(read_field(field), Some(Some('1'..='9')));
    let is_word =
        |field: &&str| field.matches(char::is_alphabetic).count() > 1 && !has_digit(field);

    // A title with a few commas in it can have as many fields as a short row.
    let is_title = could_be_fragment(layout)
        && fields.iter().filter(|it| is_word(it)).count() > layout.size() / 2;

    if fields.len() != layout.size() || is_title || !fields.iter().any(is_digit) {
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
