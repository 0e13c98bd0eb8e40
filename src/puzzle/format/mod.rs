//! Puzzles as text. [`Reader`] finds them in whatever people paste; each format has a file.

mod classic;
mod fpuzzles;
mod nonet;
mod perfect_sudoku;
mod sudokuwiki;
#[cfg(test)]
mod tests;

pub use fpuzzles::sudokupad_link;

use super::{CageError, Cell, Grid, Puzzle};

/// Why some text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("there is no puzzle in it")]
    NoPuzzle,
    #[error("it has {0} cells, and a puzzle has 81")]
    CellCount(usize),
    #[error("it has {0} cells, where a row has 9 and a whole puzzle 81")]
    RowLength(usize),
    #[error("it is a grid of pencil marks (candidates); only the clues are needed")]
    PencilMarks,
    #[error("it has {cages} cages but {sums} sums")]
    SumCount { cages: usize, sums: usize },
    #[error("the cage at {0} has no sum")]
    MissingSum(Cell),
    #[error(transparent)]
    Cages(#[from] CageError),
    #[error("it uses a rule that Nonet lacks: {0}")]
    UnknownRule(String),
    #[error(
        "it is a short link, which names a puzzle but does not hold it; Nonet never fetches a link"
    )]
    ShortLink,
    #[error(
        "it is a kind of link that Nonet cannot read; f-puzzles, SudokuPad fpuzzles and SudokuWiki work"
    )]
    UnknownLink,
    #[error("{0}")]
    Damaged(&'static str),
    #[error("it is past the limit of {0}")]
    TooLarge(&'static str),
}

/// A value, and the line of input (from 1) on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine<T> {
    pub line: usize,
    pub value: T,
}

/// Reads puzzles a line at a time, so that a file of any length streams.
#[derive(Default)]
pub struct Reader {
    line: usize,
    unfinished: Option<AtLine<Unfinished>>,
    found_any: bool,
    /// A link that might have been meant as the puzzle, or might be a title that credits its source.
    unread_link: Option<AtLine<FormatError>>,
}

/// The start of a puzzle that spans lines.
enum Unfinished {
    Rows(String),
    PerfectSudoku(String),
}

impl Reader {
    /// Takes the next line, and returns the puzzle that it completes, if any.
    pub fn push(&mut self, line: &str) -> Result<Option<AtLine<Puzzle>>, AtLine<FormatError>> {
        self.line += 1;
        let first_line = self
            .unfinished
            .as_ref()
            .map_or(self.line, |start| start.line);
        let puzzle = self.read(&tidy(line))?;
        self.found_any |= puzzle.is_some();
        Ok(puzzle.map(|value| AtLine {
            line: first_line,
            value,
        }))
    }

    /// Fails if the input ended in the middle of a puzzle, or held none.
    pub fn finish(mut self) -> Result<(), AtLine<FormatError>> {
        self.expect_nothing_unfinished()?;
        let nothing = AtLine {
            line: self.line.max(1),
            value: FormatError::NoPuzzle,
        };
        if self.found_any {
            Ok(())
        } else {
            Err(self.unread_link.unwrap_or(nothing))
        }
    }

    fn read(&mut self, text: &str) -> Result<Option<Puzzle>, AtLine<FormatError>> {
        let line = self.line;
        let here = |value| AtLine { line, value };
        if let Some(AtLine {
            value: Unfinished::PerfectSudoku(_),
            ..
        }) = self.unfinished
            && perfect_sudoku::continues(text)
        {
            return self.extend(text);
        }
        if let Some(whole) = self.read_whole(text) {
            self.expect_nothing_unfinished()?;
            return whole.map(Some).map_err(here);
        }
        if let Some(start) = perfect_sudoku::find(text) {
            self.expect_nothing_unfinished()?;
            self.unfinished = Some(AtLine {
                line,
                value: Unfinished::PerfectSudoku(String::new()),
            });
            return self.extend(start.map_err(here)?);
        }
        let rows = classic::rows(text).map_err(here)?;
        if rows.is_empty() {
            return Ok(None);
        }
        self.unfinished.get_or_insert(AtLine {
            line,
            value: Unfinished::Rows(String::new()),
        });
        self.extend(&rows)
    }

    /// The puzzle of a line that is in one of the one-line formats.
    fn read_whole(&mut self, text: &str) -> Option<Result<Puzzle, FormatError>> {
        // People put a space after each of a Killer's sums.
        for word in text.replace(", ", ",").split_whitespace() {
            let link = word.trim_start_matches('<').trim_end_matches('>');
            if let Some(puzzle) = fpuzzles::read(link).or_else(|| sudokuwiki::read(link)) {
                return Some(puzzle);
            }
            if link.starts_with("http") && link.contains("://") {
                self.unread_link.get_or_insert(AtLine {
                    line: self.line,
                    value: FormatError::UnknownLink,
                });
            } else if let Some(puzzle) = nonet::read_killer(word) {
                return Some(puzzle);
            }
        }
        classic::find_run(text).map(|grid| grid.map(Puzzle::classic))
    }

    fn extend(&mut self, more: &str) -> Result<Option<Puzzle>, AtLine<FormatError>> {
        let Some(AtLine { line, value }) = &mut self.unfinished else {
            return Ok(None);
        };
        let (Unfinished::Rows(text) | Unfinished::PerfectSudoku(text)) = value;
        text.extend(more.split_whitespace());
        if value.cells() < 81 {
            return Ok(None);
        }
        let puzzle = value
            .read()
            .map_err(|value| AtLine { line: *line, value })?;
        self.unfinished = None;
        Ok(Some(puzzle))
    }

    fn expect_nothing_unfinished(&mut self) -> Result<(), AtLine<FormatError>> {
        match self.unfinished.take() {
            Some(AtLine { line, value }) => Err(AtLine {
                line,
                value: FormatError::CellCount(value.cells()),
            }),
            None => Ok(()),
        }
    }
}

impl Unfinished {
    fn cells(&self) -> usize {
        match self {
            Self::Rows(cells) => cells.len(),
            Self::PerfectSudoku(numbers) => perfect_sudoku::cells(numbers),
        }
    }

    fn read(&self) -> Result<Puzzle, FormatError> {
        match self {
            Self::Rows(cells) => Grid::parse(cells)
                .map(Puzzle::classic)
                .ok_or(FormatError::CellCount(cells.len())),
            Self::PerfectSudoku(numbers) => perfect_sudoku::read(numbers),
        }
    }
}

/// The first puzzle in `text`.
pub fn read_first(text: &str) -> Result<Puzzle, FormatError> {
    let mut reader = Reader::default();
    for line in text.lines() {
        if let Some(puzzle) = reader.push(line).map_err(|error| error.value)? {
            return Ok(puzzle.value);
        }
    }
    Err(reader
        .finish()
        .map_or_else(|error| error.value, |()| FormatError::NoPuzzle))
}

/// Blanks out what editors and chat clients add: marks of byte order, invisible spaces and code fences.
fn tidy(line: &str) -> String {
    let is_noise =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '`');
    line.chars()
        .map(|symbol| if is_noise(symbol) { ' ' } else { symbol })
        .collect()
}
