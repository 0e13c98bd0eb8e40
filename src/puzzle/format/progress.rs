//! A game in progress, as HoDoKu and other solving tools write it: `6.+47.8…`.
//!
//! A `+` marks a digit that the player has placed. Such a digit is no clue, so it becomes a blank.
//! People also put a `+` between rows or boxes, and only a whole grid shows which is meant.

use crate::puzzle::Grid;

/// It takes this many signs to divide nine rows.
const FEWEST_DIVIDERS: usize = 8;

/// The clues of a grid that is written with nothing but cells and signs.
pub fn read(text: &str) -> Option<Grid> {
    let cells = text.replace('+', "");

    Grid::parse(&clues_only(&cells, &plus_signs(text)))
}

/// For each `+`, the index of the cell that follows it.
pub fn plus_signs(text: &str) -> Vec<usize> {
    let mut signs = Vec::new();
    let mut cells_so_far = 0;

    for symbol in text.chars() {
        if symbol == '+' {
            signs.push(cells_so_far);
        }
        cells_so_far += usize::from(Grid::is_cell_symbol(symbol));
    }

    signs
}

/// A grid's cells, with a blank for each digit that `signs` mark as the player's.
pub fn clues_only(cells: &str, signs: &[usize]) -> String {
    let is_before_digit = |&index: &usize| matches!(cells.as_bytes().get(index), Some(b'1'..=b'9'));
    let are_dividers = signs.len() >= FEWEST_DIVIDERS && signs.iter().all(|index| index % 3 == 0);

    let mut clues = cells.to_owned();
    if signs.iter().all(is_before_digit) && !are_dividers {
        for &index in signs {
            clues.replace_range(index..=index, ".");
        }
    }

    clues
}
