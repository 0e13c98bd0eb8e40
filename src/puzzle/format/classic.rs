//! Classic grids as people paste them, with `.` or `0` for a blank.
//!
//! A grid is either one run of 81 cells, such as `64.758.9..2..3..4.` and so on, or rows with any
//! spacing and frame:
//!
//! ```text
//! +-------+-------+-------+
//! | 6 4 . | 7 5 8 | . 9 . |
//! | . 2 . | . 3 . | . 4 . |
//! ```

use super::error::FormatError;
use crate::puzzle::Grid;

/// A run this long is too long for a date or an id, so it is a puzzle with cells missing.
const SHORTEST_BROKEN_RUN: usize = 50;

/// Some programs export pencil marks as nine symbols for each cell.
const PENCIL_MARK_RUN: usize = 9 * 81;

/// How many numbers may stand between a title's last word and its grid, as in `No. 12`.
const MOST_TITLE_NUMBERS: usize = 2;

/// Finds the line's first run of 81 cells, or else a run that was meant to be one.
pub fn find_run(line: &str) -> Option<Result<Grid, FormatError>> {
    let runs = || line.split(|symbol| !Grid::is_cell_symbol(symbol));

    if let Some(grid) = runs().find_map(Grid::parse) {
        return Some(Ok(grid));
    }

    // A run of nothing but dots only underlines a title.
    let broken = runs().find(|run| run.len() >= SHORTEST_BROKEN_RUN && has_digit(run))?;

    match broken.len() {
        PENCIL_MARK_RUN => Some(Err(FormatError::PencilMarks)),
        length => Some(Err(FormatError::CellCount(length))),
    }
}

/// Returns the cell symbols of the whole rows on a line. A title, frame or comment has none.
pub fn read_rows(line: &str) -> Result<String, FormatError> {
    let words: Vec<&str> = line.split_whitespace().collect();

    let has_letter = |word: &&str| word.contains(char::is_alphabetic);
    if let Some(last_of_title) = words.iter().rposition(has_letter) {
        let after_title = &words[last_of_title + 1..];

        return Ok(grid_after_title(after_title).unwrap_or_default());
    }

    let groups = cell_groups(&words);
    let cells = groups.concat();

    let is_whole_grid = cells.len() == 81;
    let is_whole_rows = cells.len().is_multiple_of(9);
    let is_comment = line.trim_start().starts_with('#');

    if !is_whole_grid && are_pencil_marks(&groups) {
        Err(FormatError::PencilMarks)
    } else if is_whole_rows {
        Ok(cells)
    } else if is_comment {
        Ok(String::new())
    } else {
        Err(FormatError::RowLength(cells.len()))
    }
}

/// Finds a whole grid in the words that follow a title.
///
/// Chat clients drop the line breaks from a pasted puzzle, which puts it on its title's line.
fn grid_after_title(words: &[&str]) -> Option<String> {
    let groups = cell_groups(words);

    for title_numbers in 0..=MOST_TITLE_NUMBERS {
        let cells = groups.get(title_numbers..)?.concat();
        if cells.len() == 81 {
            return Some(cells);
        }
    }

    None
}

/// Whether the groups list each cell's candidates, as in `123 45 6 78 9 12 3 4 56`.
fn are_pencil_marks(groups: &[String]) -> bool {
    let is_one_for_each_cell = matches!(groups.len(), 9 | 81);
    let has_several_digits = groups.iter().any(|group| group.len() > 1);
    let has_blank = groups.iter().any(|group| group.contains(['.', '0']));

    is_one_for_each_cell && has_several_digits && !has_blank
}

/// The cell symbols of each word that has some.
fn cell_groups(words: &[&str]) -> Vec<String> {
    words
        .iter()
        .filter(|word| !is_frame(word))
        .map(|word| word.matches(Grid::is_cell_symbol).collect::<String>())
        .filter(|group| !group.is_empty())
        .collect()
}

/// Some frames have dots for corners, as in `.---.---.`, which must not be read as blanks.
fn is_frame(word: &str) -> bool {
    word.contains("--") && !has_digit(word)
}

fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}
