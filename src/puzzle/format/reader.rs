//! Finds the puzzles in pasted text or a file, in any mix of formats.
//!
//! Titles, frames and remarks are passed over. Text that was plainly meant as a puzzle never is: it
//! gives either a puzzle or an error with its line.

use std::mem;

use super::classic::{self, Place, Rows};
use super::error::FormatError;
use super::unfinished::{Layout, Unfinished};
use super::{line, perfect_sudoku, spreadsheet};
use crate::puzzle::Puzzle;

/// The first puzzle in `text`.
pub fn read_first(text: &str) -> Result<Puzzle, FormatError> {
    let mut reader = Reader::default();

    for line in text.lines() {
        let found = reader.push(line).map_err(|error| error.value)?;
        if let Some(puzzle) = found.into_iter().next() {
            return Ok(puzzle.value);
        }
    }

    let last = reader.finish().map_err(|error| error.value)?;
    last.map(|puzzle| puzzle.value).ok_or(FormatError::NoPuzzle)
}

/// A value, and the line of input (from 1) on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine<T> {
    pub line: usize,
    pub value: T,
}

type Outcome<T> = Result<T, AtLine<FormatError>>;

/// Reads puzzles a line at a time, so that a file of any length needs little memory.
#[derive(Default)]
pub struct Reader {
    /// The number of the line that was pushed last.
    line: usize,
    unfinished: Option<Unfinished>,
    /// The signs of the lines just before, each of which is either a rule or a grid's empty row.
    empty_rows: Vec<char>,
    /// The puzzles that the present line has completed.
    completed: Vec<AtLine<Puzzle>>,
    has_found_puzzle: bool,
    /// A link among words may only credit a source, so it is an error only if no puzzle is found.
    first_link_line: Option<usize>,
}

impl Reader {
    /// Takes the next line, and returns the puzzles that it completes.
    pub fn push(&mut self, line: &str) -> Outcome<Vec<AtLine<Puzzle>>> {
        self.line += 1;

        // Most long files are in Nonet's own formats, which need no searching.
        match line.trim().parse() {
            Ok(puzzle) => self.add_whole(vec![puzzle])?,
            Err(_) => self.read_line(&line::cleaned(line))?,
        }

        self.has_found_puzzle |= !self.completed.is_empty();
        Ok(mem::take(&mut self.completed))
    }

    /// Returns the puzzle that only the end of the input completes, if there is one.
    ///
    /// It fails if the input ended in the middle of a puzzle, or held none.
    pub fn finish(mut self) -> Outcome<Option<AtLine<Puzzle>>> {
        self.end_unfinished()?;

        if self.has_found_puzzle || !self.completed.is_empty() {
            return Ok(self.completed.pop());
        }

        Err(match self.first_link_line {
            Some(line) => AtLine {
                line,
                value: FormatError::UnknownLink,
            },
            None => AtLine {
                line: self.line.max(1),
                value: FormatError::NoPuzzle,
            },
        })
    }

    /// Tries each format in turn. Classic rows come last, since almost any digits pass for them.
    fn read_line(&mut self, text: &str) -> Outcome<()> {
        let line = self.line;
        let here = |value| AtLine { line, value };

        if self.layout() == Some(Layout::PerfectSudoku) && perfect_sudoku::could_continue(text) {
            return self.gather(Layout::PerfectSudoku, text);
        }
        if let Some(numbers) = perfect_sudoku::after_header(text) {
            self.end_unfinished()?;
            return self.gather(Layout::PerfectSudoku, numbers.map_err(here)?);
        }

        let puzzles = line::find_puzzles(text).map_err(here)?;
        if !puzzles.is_empty() {
            return self.add_whole(puzzles);
        }

        if let Some(rows) = spreadsheet::read_rows(text) {
            return rows
                .map_err(here)?
                .iter()
                .try_for_each(|row| self.gather(Layout::Spreadsheet, row));
        }
        if self.unfinished.as_ref().is_some_and(Unfinished::is_whole) {
            self.end_unfinished()?;
        }

        if let Some(sign) = classic::sign_of_empty_row(text) {
            return self.add_rule_or_empty_row(sign);
        }

        let place = if self.unfinished.is_some() {
            Place::InsideGrid
        } else {
            Place::BetweenGrids
        };
        let rows = classic::read_rows(text, place).map_err(here)?;
        if rows.cells.is_empty() {
            return self.pass_over(text).map_err(here);
        }

        self.add_rows(&rows)
    }

    fn pass_over(&mut self, text: &str) -> Result<(), FormatError> {
        if text.contains(char::is_alphabetic) {
            self.empty_rows.clear();
        }
        if line::has_link(text) {
            self.first_link_line.get_or_insert(self.line);
        }

        line::require_no_lone_code(text)
    }

    fn add_whole(&mut self, puzzles: Vec<Puzzle>) -> Outcome<()> {
        self.end_unfinished()?;

        let line = self.line;
        self.completed
            .extend(puzzles.into_iter().map(|value| AtLine { line, value }));
        Ok(())
    }

    /// It is a row if the grid has that sign for a blank, which its first other row shows.
    fn add_rule_or_empty_row(&mut self, sign: char) -> Outcome<()> {
        match &self.unfinished {
            Some(grid) if grid.blank == Some(sign) => {
                self.gather(Layout::ClassicRows, spreadsheet::EMPTY_ROW)
            }
            None if self.empty_rows.len() < 8 => {
                self.empty_rows.push(sign);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn add_rows(&mut self, rows: &Rows) -> Outcome<()> {
        let earlier = mem::take(&mut self.empty_rows);
        let is_empty_row = |&&sign: &&char| Some(sign) == rows.blank && rows.cells.len() < 81;
        let empty_cells =
            spreadsheet::EMPTY_ROW.repeat(earlier.iter().filter(is_empty_row).count());

        if rows.cells.len().is_multiple_of(81) {
            self.end_unfinished()?;
        }
        for cells in (empty_cells + &rows.cells).as_bytes().chunks(81) {
            self.gather(Layout::ClassicRows, &String::from_utf8_lossy(cells))?;
        }

        if let Some(grid) = &mut self.unfinished {
            grid.blank = grid.blank.or(rows.blank);
        }
        Ok(())
    }

    fn layout(&self) -> Option<Layout> {
        self.unfinished.as_ref().map(|unfinished| unfinished.layout)
    }

    /// Adds `text` to the unfinished puzzle, or starts one in `layout` if there is none.
    fn gather(&mut self, layout: Layout, text: &str) -> Outcome<()> {
        // Rows cannot complete a forum string.
        if self.layout() == Some(Layout::PerfectSudoku) && layout != Layout::PerfectSudoku {
            self.end_unfinished()?;
        }

        let unfinished = self
            .unfinished
            .get_or_insert_with(|| Unfinished::new(layout, self.line));
        unfinished.append(text);

        if unfinished.is_whole() && !unfinished.may_have_another_row() {
            self.end_unfinished()?;
        }
        Ok(())
    }

    /// Completes the puzzle that is being gathered, if there is one. It fails if that lacks cells.
    fn end_unfinished(&mut self) -> Outcome<()> {
        let Some(unfinished) = self.unfinished.take().filter(|it| !it.is_padding()) else {
            return Ok(());
        };
        let line = unfinished.first_line;

        let value = unfinished.read().map_err(|value| AtLine { line, value })?;
        self.completed.push(AtLine { line, value });
        Ok(())
    }
}
