//! A puzzle that spans several lines, while its lines are still being gathered.

use super::error::FormatError;
use super::{margin, perfect_sudoku, progress};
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
    /// The cells that have a `+` before them.
    plus_signs: Vec<usize>,
}

impl Unfinished {
    pub fn new(layout: Layout, first_line: usize) -> Self {
        Self {
            layout,
            first_line,
            blank: None,
            text: String::new(),
            plus_signs: Vec::new(),
        }
    }

    /// Notes the signs of the cells that are appended next, counted from the first of those.
    pub fn expect_plus_signs(&mut self, signs: impl Iterator<Item = usize>) {
        self.plus_signs
            .extend(signs.map(|index| self.text.len() + index));
    }

    pub fn append(&mut self, more: &str) {
        self.text.extend(more.split_whitespace());

        if self.layout == Layout::Spreadsheet {
            margin::shorten(&mut self.text);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.cell_count() >= 81
    }

    /// Whether it is only the empty rows that a spreadsheet has around a grid.
    pub fn is_padding(&self) -> bool {
        self.layout == Layout::Spreadsheet && self.text.chars().all(|symbol| symbol == '.')
    }

    /// Whether no later line could be part of it.
    pub fn has_ended(&self) -> bool {
        match self.layout {
            Layout::ClassicRows => self.is_whole(),
            Layout::Spreadsheet => !margin::may_have_another_row(&self.text),
            Layout::PerfectSudoku => self.is_whole() || self.text.len() > perfect_sudoku::LONGEST,
        }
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
            Layout::Spreadsheet => margin::find_grid(&self.text)?,
            Layout::ClassicRows => &progress::clues_only(&self.text, &self.plus_signs),
        };

        Grid::parse(cells).map(Puzzle::classic).ok_or(miscounted)
    }
}
