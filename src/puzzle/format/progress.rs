//! A game in progress, as HoDoKu and other solving tools write it: `6.+47.8…`.
//!
//! A `+` marks a digit that the player has placed. Such a digit is no clue, so it becomes a blank.
//! People also put a `+` between rows or boxes, and only a whole grid shows which is meant.

use crate::puzzle::{Grid, Layout};

/// The clues of a 9x9 that is written with nothing but cells and signs.
pub fn read(text: &str) -> Option<Grid> {
    let cells = text.replace('+', "");

    let layout = Layout::Full;

    Grid::parse_in(layout, &clues_only(layout, &cells, &plus_signs(text)))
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
pub fn clues_only(layout: Layout, cells: &str, signs: &[usize]) -> String {
    let is_before_digit = |&index: &usize| matches!(cells.as_bytes().get(index), Some(b'1'..=b'9'));
    let are_enough_to_divide_rows = signs.len() + 1 >= layout.size();
    let are_dividers =
        are_enough_to_divide_rows && signs.iter().all(|index| index % layout.box_width() == 0);

    let mut clues = cells.to_owned();
    if signs.iter().all(is_before_digit) && !are_dividers {
        for &index in signs {
            clues.replace_range(index..=index, ".");
        }
    }

    clues
}
