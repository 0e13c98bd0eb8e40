//! A puzzle that spans several lines, while its lines are still being gathered.

use super::error::FormatError;
use super::{margin, perfect_sudoku, progress};
use crate::puzzle::{Grid, Layout, Puzzle};

/// The formats in which a puzzle may span lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    ClassicRows,
    Spreadsheet,
    PerfectSudoku,
}

/// The start of a puzzle.
pub struct Unfinished {
    pub spread: Spread,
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
    pub fn new(spread: Spread, layout: Layout, first_line: usize) -> Self {
        Self {
            layout,
            spread,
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

        if self.spread == Spread::Spreadsheet {
            margin::shorten(self.layout, &mut self.text);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.cell_count() >= self.layout.cell_count()
    }

    /// Whether it is only the empty rows that a spreadsheet has around a grid.
    pub fn is_padding(&self) -> bool {
        self.spread == Spread::Spreadsheet && self.text.chars().all(|symbol| symbol == '.')
    }

    /// Whether no later line could be part of it.
    pub fn has_ended(&self) -> bool {
        match self.spread {
            Spread::ClassicRows => self.is_whole(),
            Spread::Spreadsheet => !margin::may_have_another_row(self.layout, &self.text),
            Spread::PerfectSudoku => self.is_whole() || self.text.len() > perfect_sudoku::LONGEST,
        }
    }

    /// How many cells have been gathered.
    fn cell_count(&self) -> usize {
        match self.spread {
            Spread::ClassicRows | Spread::Spreadsheet => self.text.len(),
            Spread::PerfectSudoku => perfect_sudoku::cell_count(&self.text),
        }
    }

    /// Reads what has been gathered as a whole puzzle.
    pub fn read(&self) -> Result<Puzzle, FormatError> {
        let miscounted = FormatError::CellCount(self.cell_count());

        let cells = match self.spread {
            _ if !self.is_whole() => return Err(miscounted),
            Spread::PerfectSudoku => return perfect_sudoku::read(&self.text),
            Spread::Spreadsheet => margin::find_grid(self.layout, &self.text)?,
            Spread::ClassicRows => &progress::clues_only(self.layout, &self.text, &self.plus_signs),
        };

        Grid::parse_in(self.layout, cells)
            .map(Puzzle::classic)
            .ok_or(miscounted)
    }
}
