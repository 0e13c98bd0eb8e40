//! Telling a Mini from a piece of a 9x9, where nothing but its cells says which it is.
//!
//! Four rows of nine have as many cells as six rows of six, and so does the corner of a 9x9. Such a
//! piece gives itself away by a digit past six, by its spacing, or by the other pieces around it.

use itertools::Itertools;

use super::error::{ForeignRule, FormatError};
use crate::puzzle::{Digit, Layout};

/// Whether every digit in `text` is one that the layout has.
pub fn has_only_digits_of(layout: Layout, text: &str) -> bool {
    let mut digits = text.chars().filter_map(Digit::from_char);

    digits.all(|digit| layout.digits().contains(digit))
}

/// Whether some cells of this layout could be a piece of a larger grid.
pub fn could_be_fragment(layout: Layout) -> bool {
    layout != Layout::LARGEST
}

/// Fails unless `text`, which has a whole number of rows, is spaced as rows of `layout` would be.
pub fn require_rows_of(
    layout: Layout,
    text: &str,
    is_cell: impl Fn(char) -> bool,
) -> Result<(), FormatError> {
    if !could_be_fragment(layout) {
        return Ok(());
    }

    // A plus sign belongs to the digit after it.
    let text = text.replace('+', "");
    let gaps_after_cells = text.split(is_cell).skip(1).collect_vec();

    // What stands between two rows says nothing of their length.
    let rows = gaps_after_cells.chunks(layout.size());
    let gaps_within_rows = rows.map(|row| &row[..row.len() - 1]).all_equal_value();

    match gaps_within_rows {
        Ok(gaps) if are_in_pairs(gaps) => Err(FormatError::UnknownRule(ForeignRule::UprightBoxes)),
        Ok(_) | Err(None) => Ok(()),
        Err(Some(_)) => Err(FormatError::RowLength(gaps_after_cells.len())),
    }
}

/// Whether a row with these gaps is set out as `1 2 | 3 4 | 5 6` is.
fn are_in_pairs(gaps: &[&str]) -> bool {
    match *gaps {
        [first, second, third, fourth, fifth] => {
            let is_even = first == third && third == fifth && second == fourth;

            is_even && second.len() > first.len()
        }
        _ => false,
    }
}
