//! Classic grids as people paste them, with any spacing and frame, and with words around them.
//!
//! ```text
//! +-------+-------+-------+
//! | 6 4 . | 7 5 8 | . 9 . |
//! | . 2 . | . 3 . | . 4 . |   stuck here
//! ```
//!
//! A blank is `.` or `0`. Failing that reading, it is whichever one other sign fills up the rows.

use itertools::Itertools;

use super::error::FormatError;
use super::progress;
use crate::puzzle::Grid;

pub const OTHER_BLANKS: [char; 9] = ['x', 'X', '*', '_', '-', '?', '□', '·', '•'];

/// How many numbers may stand between a title's last word and its grid, as in `No. 12`.
const MOST_TITLE_NUMBERS: usize = 2;

/// More cells than this between two words are no remark, but a grid that is faulty.
pub const MOST_CELLS_IN_A_REMARK: usize = 40;

/// What one line adds to a grid.
#[derive(Debug, Default)]
pub struct Rows {
    /// A whole number of rows. A title, a frame or a comment has none.
    pub cells: String,
    /// The sign that the line had for a blank, if that was none of the usual two.
    pub blank: Option<char>,
    /// The cells that have a `+` before them, unless the line has whole grids and has dealt with that.
    pub plus_signs: Vec<usize>,
}

/// Whether the lines before this one have left a grid unfinished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridContext {
    BetweenGrids,
    InsideGrid,
}

pub fn read_rows(line: &str, place: GridContext) -> Result<Rows, FormatError> {
    let words = line.split_whitespace().collect_vec();
    let is_comment = line.trim_start().starts_with('#');

    if words.iter().any(|word| is_prose(word)) {
        return among_words(&words, place, is_comment);
    }

    match read_stretch(&words) {
        Err(FormatError::RowLength(_)) if is_comment => Ok(Rows::default()),
        outcome => outcome,
    }
}

/// The sign of a line that is either a rule or an empty row, such as `_ _ _ _ _ _ _ _ _`.
pub fn sign_of_empty_row(line: &str) -> Option<char> {
    let symbols = line
        .chars()
        .filter(|&symbol| !is_spacing(symbol))
        .collect_vec();

    OTHER_BLANKS.into_iter().find(|&sign| symbols == [sign; 9])
}

/// Reads words of which none is prose.
fn read_stretch(words: &[&str]) -> Result<Rows, FormatError> {
    let groups = cell_groups(words);
    let cells = groups.concat();
    let has_pencil_marks = cells.len() != 81 && are_pencil_marks(&groups);

    // Several rows with other blanks can have a multiple of nine digits by chance.
    let is_sure = matches!(cells.len(), 0 | 9 | 81) && !has_pencil_marks;
    if !is_sure && let Some(rows) = with_other_blank(words) {
        return Ok(rows);
    }

    if has_pencil_marks {
        Err(FormatError::PencilMarks)
    } else if cells.len().is_multiple_of(9) {
        Ok(with_plus_signs(cells, words))
    } else {
        Err(FormatError::RowLength(cells.len()))
    }
}

fn with_plus_signs(cells: String, words: &[&str]) -> Rows {
    let has_cells = |word: &&&str| !is_frame(word) && word.contains(Grid::is_cell_symbol);
    let plus_signs = progress::plus_signs(&words.iter().filter(has_cells).join(""));

    if cells.len().is_multiple_of(81) {
        return Rows {
            cells: progress::clues_only(&cells, &plus_signs),
            ..Rows::default()
        };
    }

    Rows {
        cells,
        blank: None,
        plus_signs,
    }
}

fn with_other_blank(words: &[&str]) -> Option<Rows> {
    let text = |words: &[&str]| words.concat().replace(is_spacing, "");
    let without_frames = words
        .iter()
        .copied()
        .filter(|word| !is_frame(word))
        .collect_vec();

    // A dash may be a blank or part of a frame, so both are tried.
    [text(words), text(&without_frames)]
        .into_iter()
        .find_map(|text| {
            let others = text.chars().filter(|symbol| !matches!(symbol, '1'..='9'));
            let sign = others
                .unique()
                .exactly_one()
                .ok()
                .filter(|it| OTHER_BLANKS.contains(it))?;

            let cells = text.replace(sign, ".");
            matches!(cells.len(), 9 | 81).then_some(Rows {
                cells,
                blank: Some(sign),
                plus_signs: Vec::new(),
            })
        })
}

/// Finds the whole grids, or else the one row, that stand between a line's words.
///
/// Chat drops the line breaks from a paste, which puts a grid on the same line as its title.
fn among_words(words: &[&str], place: GridContext, is_comment: bool) -> Result<Rows, FormatError> {
    let stretches = words.split(|word| is_prose(word)).collect_vec();
    let mut grids = String::new();

    for (index, stretch) in stretches.iter().enumerate() {
        // Before more words, a spare number could as well be at the grid's end as at its start.
        let is_last = index + 1 == stretches.len();
        let most_skipped = if is_last { MOST_TITLE_NUMBERS } else { 0 };
        let count = cell_groups(stretch).concat().len();

        match whole_grid(stretch, most_skipped) {
            Some(grid) => grids += &grid,
            None if count > MOST_CELLS_IN_A_REMARK
                && !is_comment
                && stretch.iter().any(|word| has_digit(word)) =>
            {
                let has_pencil_marks = are_pencil_marks(&cell_groups(stretch));
                return Err(if has_pencil_marks {
                    FormatError::PencilMarks
                } else {
                    FormatError::CellCount(count)
                });
            }
            None => {}
        }
    }

    if !grids.is_empty() || is_comment {
        return Ok(Rows {
            cells: grids,
            ..Rows::default()
        });
    }
    let row = stretches
        .iter()
        .enumerate()
        .find_map(|(index, stretch)| remarked_row(stretch, index == 0, place));
    Ok(row.unwrap_or_default())
}

fn whole_grid(words: &[&str], most_skipped: usize) -> Option<String> {
    let has_cells = |&index: &usize| !cell_groups(&words[index..=index]).is_empty();
    let starts = (0..words.len())
        .filter(has_cells)
        .skip(1)
        .take(most_skipped);

    let mut readings = [0]
        .into_iter()
        .chain(starts)
        .filter_map(|start| read_stretch(&words[start..]).ok());
    readings
        .find(|rows| rows.cells.len() == 81)
        .map(|rows| rows.cells)
}

/// A row with a remark or a label. Between grids, it must not look like a date or an id.
fn remarked_row(words: &[&str], starts_line: bool, place: GridContext) -> Option<Rows> {
    let row = read_stretch(words)
        .ok()
        .filter(|rows| rows.cells.len() == 9)?;

    let has_blanks = row.cells.matches(['.', '0']).count() > 1;
    let is_laid_out = starts_line || words.len() >= 3 || row.cells.contains('.');
    let is_plain = |word: &&str| {
        word.chars()
            .all(|it| Grid::is_cell_symbol(it) || is_spacing(it))
    };
    let has_only_cells =
        row.blank.is_some() || words.iter().filter(|it| has_digit(it)).all(is_plain);

    let is_row = place == GridContext::InsideGrid || (has_blanks && is_laid_out && has_only_cells);
    is_row.then_some(row)
}

/// Whether a word is part of a title, a remark, an XML element or a row's label, such as `3:`.
fn is_prose(word: &str) -> bool {
    let is_label = matches!(word.as_bytes(), [b'1'..=b'9', b':' | b')']);
    let has_closing_tag = word.contains("</");

    is_label
        || has_closing_tag
        || word.contains(|symbol: char| symbol.is_alphabetic() && !OTHER_BLANKS.contains(&symbol))
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | ',' | '│' | '║')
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

pub fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}
