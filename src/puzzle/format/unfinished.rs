//! A puzzle that spans several lines, while its lines are still being gathered.

use super::error::FormatError;
use super::perfect_sudoku;
use crate::puzzle::{Grid, Puzzle};

/// The formats in which a puzzle may span lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    ClassicRows,
    PerfectSudoku,
}

/// The start of a puzzle.
pub struct Unfinished {
    pub layout: Layout,
    pub first_line: usize,
    /// What has been gathered, without its spaces and line breaks.
    text: String,
}

impl Unfinished {
    pub fn new(layout: Layout, first_line: usize) -> Self {
        Self {
            layout,
            first_line,
            text: String::new(),
        }
    }

    pub fn append(&mut self, more: &str) {
        self.text.extend(more.split_whitespace());
    }

    /// How many cells have been gathered.
    pub fn cell_count(&self) -> usize {
        match self.layout {
            Layout::ClassicRows => self.text.len(),
            Layout::PerfectSudoku => perfect_sudoku::cell_count(&self.text),
        }
    }

    /// Reads what has been gathered as a whole puzzle.
    pub fn read(&self) -> Result<Puzzle, FormatError> {
        match self.layout {
            Layout::ClassicRows => Grid::parse(&self.text)
                .map(Puzzle::classic)
                .ok_or(FormatError::CellCount(self.cell_count())),
            Layout::PerfectSudoku => perfect_sudoku::read(&self.text),
        }
    }
}
