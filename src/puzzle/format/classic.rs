//! Classic grids: a run of 81 cells, or rows with any spacing and frame.

use super::FormatError;
use crate::puzzle::Grid;

/// A run this long was meant as a puzzle, whatever else is on its line.
const SUSPICIOUS_RUN: usize = 50;
/// Nine candidates for each of 81 cells.
const PENCIL_MARK_RUN: usize = 729;
/// How many words without letters may end a title that shares its line with the grid, as in `No. 12`.
const TITLE_NUMBERS: usize = 2;

/// The line's first run of 81 cells.
pub fn find_run(line: &str) -> Option<Result<Grid, FormatError>> {
    let mut runs = line.split(|symbol| !Grid::is_cell_symbol(symbol));
    if let Some(grid) = runs.clone().find_map(Grid::parse) {
        return Some(Ok(grid));
    }
    // A line of nothing but dots is a rule under a title.
    let run =
        runs.find(|run| run.len() >= SUSPICIOUS_RUN && run.contains(|c: char| c.is_ascii_digit()))?;
    Some(Err(match run.len() {
        PENCIL_MARK_RUN => FormatError::PencilMarks,
        length => FormatError::CellCount(length),
    }))
}

/// The cells of the whole rows on a line; none for a title or a frame.
pub fn rows(line: &str) -> Result<String, FormatError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let title_end = words
        .iter()
        .rposition(|word| word.contains(char::is_alphabetic))
        .map(|last| last + 1);
    let groups = cell_groups(&words[title_end.unwrap_or(0)..]);
    if title_end.is_some() {
        // Chat clients put a pasted title and its grid on one line.
        let mut tails =
            (0..=TITLE_NUMBERS).filter_map(|skipped| Some(groups.get(skipped..)?.concat()));
        return Ok(tails.find(|cells| cells.len() == 81).unwrap_or_default());
    }
    let cells = groups.concat();
    match (groups.len(), cells.len()) {
        (_, 81) => Ok(cells),
        (9 | 81, length) if length > groups.len() && !cells.contains(['.', '0']) => {
            Err(FormatError::PencilMarks)
        }
        (_, length) if length % 9 == 0 => Ok(cells),
        _ if line.trim_start().starts_with('#') => Ok(String::new()),
        (_, length) => Err(FormatError::RowLength(length)),
    }
}

/// The cells of each word that has some.
fn cell_groups(words: &[&str]) -> Vec<String> {
    // Some frames have dots for corners.
    let is_frame = |word: &str| word.contains("--") && !word.contains(|c: char| c.is_ascii_digit());
    let words = words.iter().filter(|word| !is_frame(word));
    let groups = words.map(|word| {
        word.chars()
            .filter(|&c| Grid::is_cell_symbol(c))
            .collect::<String>()
    });
    groups.filter(|group| !group.is_empty()).collect()
}
