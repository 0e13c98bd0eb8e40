//! A puzzle that spans several lines, while its lines are still being gathered.

use super::error::FormatError;
use super::perfect_sudoku;
use super::spreadsheet::{EMPTY_ROW, HEADERS};
use crate::puzzle::{Grid, Puzzle};

/// The formats in which a puzzle may span lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    ClassicRows,
    Spreadsheet,
    PerfectSudoku,
}

/// The start of a puzzle.
pub struct Unfinished {
    pub layout: Layout,
    pub first_line: usize,
    /// The sign that its rows have for a blank, if that is none of the usual two.
    pub blank: Option<char>,
    /// What has been gathered, without its spaces and line breaks.
    text: String,
}

impl Unfinished {
    pub fn new(layout: Layout, first_line: usize) -> Self {
        Self {
            layout,
            first_line,
            blank: None,
            text: String::new(),
        }
    }

    pub fn append(&mut self, more: &str) {
        self.text.extend(more.split_whitespace());
    }

    pub fn is_whole(&self) -> bool {
        self.cell_count() >= 81
    }

    /// Whether it is only the empty rows that a spreadsheet has around a grid.
    pub fn is_padding(&self) -> bool {
        self.layout == Layout::Spreadsheet && self.text.chars().all(|symbol| symbol == '.')
    }

    /// A first row that is empty or counts the columns is a header if nine rows are under it.
    pub fn may_have_another_row(&self) -> bool {
        let may_have_header = HEADERS.iter().any(|header| self.text.starts_with(header));

        self.layout == Layout::Spreadsheet && may_have_header && self.text.len() == 81
    }

    /// How many cells have been gathered.
    fn cell_count(&self) -> usize {
        match self.layout {
            Layout::ClassicRows | Layout::Spreadsheet => self.text.len(),
            Layout::PerfectSudoku => perfect_sudoku::cell_count(&self.text),
        }
    }

    /// Reads what has been gathered as a whole puzzle.
    pub fn read(&self) -> Result<Puzzle, FormatError> {
        let miscounted = FormatError::CellCount(self.cell_count());

        let cells = match self.layout {
            _ if !self.is_whole() => return Err(miscounted),
            Layout::PerfectSudoku => return perfect_sudoku::read(&self.text),
            Layout::Spreadsheet if self.text.len() == 90 => without_header(&self.text)?,
            Layout::Spreadsheet | Layout::ClassicRows => &self.text,
        };

        Grid::parse(cells).map(Puzzle::classic).ok_or(miscounted)
    }
}

/// The grid in ten rows of a spreadsheet.
fn without_header(rows: &str) -> Result<&str, FormatError> {
    if rows.starts_with(EMPTY_ROW) && rows.ends_with(EMPTY_ROW) {
        return Err(FormatError::SpareRow);
    }

    Ok(&rows[9..])
}
