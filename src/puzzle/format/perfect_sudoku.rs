//! The Killer format of the program Perfect Sudoku, which forums use.
//!
//! After a header, each of the 81 cells has a number and a colon. The number is its cage's sum
//! times 256, plus an id that tells cages apart. This puzzle starts with two cells of a cage that
//! adds up to 11, and one of a cage that adds up to 15:
//!
//! ```text
//! 3x3::k:2816:2816:3841:…
//! ```

use itertools::Itertools;

use super::error::FormatError;
use super::{Damage, ForeignRule};
use crate::puzzle::{Cage, Grid, Layout, Puzzle};

/// This format holds no other.
const LAYOUT: Layout = Layout::Full;

/// The number of a cell whose cage has the sum 1 and the id 0.
const SMALLEST_NUMBER: u32 = 256;

/// No puzzle's numbers are longer than this, since each has at most five digits and a colon.
pub const LONGEST: usize = 81 * 6;

const BAD_HEADER: FormatError = FormatError::Damaged(Damage::ForumHeader);
const BAD_NUMBER: FormatError = FormatError::Damaged(Damage::ForumNumbers);

/// A line that has a header, in three parts.
pub struct HeadedLine<'a> {
    pub before: &'a str,
    pub numbers: Result<&'a str, FormatError>,
    pub after: &'a str,
}

/// Finds the first header on a line.
pub fn find(line: &str) -> Option<HeadedLine<'_>> {
    let (before, rest) = line.split_once("3x3:")?;
    let (extra_rules, rest) = rest.split_once(":k:")?;
    let (numbers, after) = rest.split_at(length_of_numbers(rest));

    let numbers = match extra_rules {
        "" => Ok(numbers),
        "d" => Err(FormatError::UnknownRule(ForeignRule::Diagonals)),
        _ => Err(BAD_HEADER),
    };

    Some(HeadedLine {
        before,
        numbers,
        after,
    })
}

/// The numbers end with the last cell's colon, unless more follow, which is a fault to report.
fn length_of_numbers(text: &str) -> usize {
    let Some((last_colon, _)) = text.match_indices(':').nth(80) else {
        return text.len();
    };

    let end = last_colon + 1;
    let next_word = text[end..].split(':').next().unwrap_or_default();
    let has_more_numbers = next_word.trim().parse::<u32>().is_ok();

    if has_more_numbers { text.len() } else { end }
}

/// Whether `line` could be more of a puzzle that a forum has wrapped.
pub fn could_continue(line: &str) -> bool {
    line.chars()
        .all(|symbol| matches!(symbol, '0'..='9' | ':' | ' '))
}

/// How many cells `numbers` describes so far.
pub fn cell_count(numbers: &str) -> usize {
    let colons = numbers.matches(':').count();

    // The colon after the last cell is often lost in copying.
    let lacks_only_last_colon = colons == 80 && ends_in_whole_number(numbers);

    if lacks_only_last_colon { 81 } else { colons }
}

/// A number too small to hold a sum is the first part of one that a line break has cut in two.
fn ends_in_whole_number(numbers: &str) -> bool {
    let Some((_, last)) = numbers.rsplit_once(':') else {
        return false;
    };

    last.parse::<u32>()
        .is_ok_and(|last| last >= SMALLEST_NUMBER)
}

/// Reads all that follows the header, once spaces and line breaks have been taken out.
pub fn read(numbers: &str) -> Result<Puzzle, FormatError> {
    let numbers = read_numbers(numbers)?;

    let mut cages = Vec::new();
    for number in numbers.into_iter().unique() {
        let [sum, _id] = number.to_be_bytes();
        let cells = LAYOUT
            .cells()
            .iter()
            .filter(|&cell| numbers[cell] == number)
            .collect();

        // Cells without a sum are in no cage.
        if sum != 0 {
            cages.push(Cage { cells, sum });
        }
    }

    Ok(Puzzle::killer(cages, Grid::empty(LAYOUT))?)
}

fn read_numbers(text: &str) -> Result<[u16; 81], FormatError> {
    let mut numbers = Vec::new();

    for word in text.split(':') {
        let is_closing_remark = numbers.len() >= 81 && word.parse::<u32>().is_err();
        if is_closing_remark {
            break;
        }

        numbers.push(word.parse().map_err(|_| BAD_NUMBER)?);
    }

    let count = numbers.len();

    numbers
        .try_into()
        .map_err(|_| FormatError::CellCount(count))
}
