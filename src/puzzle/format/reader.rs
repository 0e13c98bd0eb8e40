//! Finds the puzzles in pasted text or a file, in any mix of formats.
//!
//! Titles, frames and remarks are passed over. Text that was plainly meant as a puzzle never is: it
//! gives either a puzzle or an error with its line.

use super::error::FormatError;
use super::unfinished::{Layout, Unfinished};
use super::{classic, fpuzzles, nonet, perfect_sudoku, sudokuwiki};
use crate::puzzle::Puzzle;

const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The first puzzle in `text`.
pub fn read_first(text: &str) -> Result<Puzzle, FormatError> {
    let mut reader = Reader::default();

    for line in text.lines() {
        let found = reader.push(line).map_err(|error| error.value)?;
        if let Some(puzzle) = found {
            return Ok(puzzle.value);
        }
    }

    // The reader may know a better reason than that there was nothing to find.
    reader.finish().map_err(|error| error.value)?;

    Err(FormatError::NoPuzzle)
}

/// A value, and the line of input (from 1) on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine<T> {
    pub line: usize,
    pub value: T,
}

impl<T> AtLine<T> {
    fn new(line: usize, value: T) -> Self {
        Self { line, value }
    }
}

/// Reads puzzles a line at a time, so that a file of any length needs little memory.
#[derive(Default)]
pub struct Reader {
    /// The number of the line that was pushed last.
    line: usize,
    unfinished: Option<Unfinished>,
    has_found_puzzle: bool,
    /// The line of the first link that is in no known format.
    ///
    /// Such a link may only credit a puzzle's source, so it is an error only if no puzzle is found.
    unknown_link_line: Option<usize>,
}

impl Reader {
    /// Takes the next line, and returns the puzzle that it completes, if any.
    pub fn push(&mut self, line: &str) -> Result<Option<AtLine<Puzzle>>, AtLine<FormatError>> {
        self.line += 1;

        let puzzle = self.read_line(&blank_out_noise(line))?;
        self.has_found_puzzle |= puzzle.is_some();

        Ok(puzzle)
    }

    /// Fails if the input ended in the middle of a puzzle, or held none.
    pub fn finish(mut self) -> Result<(), AtLine<FormatError>> {
        self.require_nothing_unfinished()?;

        if self.has_found_puzzle {
            return Ok(());
        }

        match self.unknown_link_line {
            Some(line) => Err(AtLine::new(line, FormatError::UnknownLink)),
            None => Err(AtLine::new(self.line.max(1), FormatError::NoPuzzle)),
        }
    }

    /// Tries each format in turn. Classic rows come last, since almost any digits pass for them.
    fn read_line(&mut self, text: &str) -> Result<Option<AtLine<Puzzle>>, AtLine<FormatError>> {
        let line = self.line;
        let at_this_line = |error| AtLine::new(line, error);

        if self.is_inside(Layout::PerfectSudoku) && perfect_sudoku::could_continue(text) {
            return self.gather(Layout::PerfectSudoku, text);
        }

        if let Some(puzzle) = self.find_one_line_puzzle(text) {
            self.require_nothing_unfinished()?;
            let puzzle = puzzle.map_err(at_this_line)?;

            return Ok(Some(AtLine::new(line, puzzle)));
        }

        if let Some(numbers) = perfect_sudoku::after_header(text) {
            self.require_nothing_unfinished()?;

            // Even a faulty header starts a puzzle, to which the next lines' numbers belong.
            self.unfinished = Some(Unfinished::new(Layout::PerfectSudoku, line));
            let numbers = numbers.map_err(at_this_line)?;

            return self.gather(Layout::PerfectSudoku, numbers);
        }

        let cells = classic::read_rows(text).map_err(at_this_line)?;
        if cells.is_empty() {
            return Ok(None);
        }

        self.gather(Layout::ClassicRows, &cells)
    }

    fn is_inside(&self, layout: Layout) -> bool {
        self.unfinished
            .as_ref()
            .is_some_and(|unfinished| unfinished.layout == layout)
    }

    /// Looks for a link, a Killer in Nonet's format, or a run of 81 cells.
    fn find_one_line_puzzle(&mut self, text: &str) -> Option<Result<Puzzle, FormatError>> {
        // People put a space after each of a Killer's sums, which would split it into words.
        let rejoined = text.replace(", ", ",");

        for word in rejoined.split_whitespace() {
            if let Some(puzzle) = self.read_word(word) {
                return Some(puzzle);
            }
        }

        let givens = classic::find_run(text)?;

        Some(givens.map(Puzzle::classic))
    }

    /// Reads a word that is a link to a puzzle, or a Killer in Nonet's format.
    fn read_word(&mut self, word: &str) -> Option<Result<Puzzle, FormatError>> {
        // On Discord, people put a link in angle brackets to hide its preview.
        let link = word.trim_start_matches('<').trim_end_matches('>');

        if let Some(puzzle) = fpuzzles::read(link).or_else(|| sudokuwiki::read(link)) {
            return Some(puzzle);
        }

        let is_link = link.starts_with("http") && link.contains("://");
        if is_link {
            self.unknown_link_line.get_or_insert(self.line);
            return None;
        }

        nonet::read_killer(word)
    }

    /// Adds `text` to the unfinished puzzle, or starts one in `layout` if there is none.
    ///
    /// Returns the puzzle once it has all its cells.
    fn gather(
        &mut self,
        layout: Layout,
        text: &str,
    ) -> Result<Option<AtLine<Puzzle>>, AtLine<FormatError>> {
        let unfinished = self
            .unfinished
            .get_or_insert_with(|| Unfinished::new(layout, self.line));

        unfinished.append(text);
        if unfinished.cell_count() < 81 {
            return Ok(None);
        }

        let line = unfinished.first_line;
        let puzzle = unfinished
            .read()
            .map_err(|error| AtLine::new(line, error))?;
        self.unfinished = None;

        Ok(Some(AtLine::new(line, puzzle)))
    }

    /// Fails if a puzzle was started and not completed, and forgets that puzzle.
    fn require_nothing_unfinished(&mut self) -> Result<(), AtLine<FormatError>> {
        let Some(unfinished) = self.unfinished.take() else {
            return Ok(());
        };

        let error = FormatError::CellCount(unfinished.cell_count());

        Err(AtLine::new(unfinished.first_line, error))
    }
}

/// Turns what editors and chat clients add, such as the backticks of a code block, into spaces.
fn blank_out_noise(line: &str) -> String {
    let is_noise = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, BYTE_ORDER_MARK | ZERO_WIDTH_SPACE | '`')
    };

    line.replace(is_noise, " ")
}
