//! The digits on a grid: a puzzle's givens, a game in progress, or a solution.
//!
//! A grid checks no rule, so it can hold a player's mistakes. As text it is 81 symbols in reading
//! order, with a dot for each blank: `64.758.9..2..3..4.` and so on.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};

use super::candidate::Candidate;
use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

/// A digit or a blank in every cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    /// Whether `symbol` stands for a cell: a digit, or `.` or `0` for a blank.
    pub fn is_cell_symbol(symbol: char) -> bool {
        symbol == '.' || symbol.is_ascii_digit()
    }

    /// Reads exactly 81 cell symbols.
    pub fn parse(text: &str) -> Option<Self> {
        let symbols: &[u8; 81] = text.as_bytes().try_into().ok()?;
        if !text.chars().all(Self::is_cell_symbol) {
            return None;
        }

        let digits = symbols.map(|symbol| Digit::from_char(symbol.into()));

        Some(Self(digits))
    }

    /// Each filled cell with its digit, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().filter_map(|cell| self[cell].map(|digit| Candidate { cell, digit }))
    }

    pub fn filled(&self) -> CellSet {
        self.entries().map(|entry| entry.cell).collect()
    }

    pub fn blanks(&self) -> CellSet {
        CellSet::ALL - self.filled()
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// Adds up the digits in `cells`, repeats included.
    pub fn sum_in(&self, cells: CellSet) -> i32 {
        let digits = cells.iter().filter_map(|cell| self[cell]);

        digits.map(|digit| i32::from(digit.value())).sum()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(entries: I) -> Self {
        let mut grid = Self::EMPTY;
        for Candidate { cell, digit } in entries {
            grid[cell] = Some(digit);
        }

        grid
    }
}

/// Writes 81 symbols, with `.` for a blank.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digit in self.0 {
            f.write_char(digit.map_or('.', Digit::to_char))?;
        }

        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
