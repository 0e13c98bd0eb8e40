//! The grids of pencil marks that forums use, in which each cell lists its candidates.
//!
//! ```text
//! +-------------+-------------+-------------+
//! | 5   3   124 | 26  7  *248 | 149 19  a24 |
//! ```
//!
//! A cell with one digit is taken for a clue, since the grid does not say which were given.

use itertools::Itertools;

use super::line;
use super::workings::{Paste, Workings, marks};
use crate::puzzle::{Candidate, Digit, DigitSet, Grid, Layout, Puzzle};

/// What stands between two cells, besides spaces.
const WALLS: [char; 5] = ['|', '│', '║', '!', ':'];

/// People tag the cells of a pattern with a letter or a sign or two.
const LONGEST_TAG: usize = 2;

/// The position that `text` holds, if it has one whole grid of marks.
pub fn read(text: &str) -> Option<Paste> {
    let text = line::cleaned(text);
    let words = text.split(|symbol: char| symbol.is_whitespace() || WALLS.contains(&symbol));

    // A title or a remark parts the grid from any numbers before it and after it.
    let words = words.filter(|word| word.contains(char::is_alphanumeric));
    let cells = words.map(read_cell).collect_vec();

    cells.split(Option::is_none).find_map(|stretch| {
        let sets = stretch.iter().flatten().copied().collect_vec();
        read_grid(&sets)
    })
}

fn read_cell(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    let is_tag = |symbol: &char| !symbol.is_ascii_digit();
    let tag_length = word.chars().filter(is_tag).count();

    // No digit may come twice, and a blank has no place among candidates.
    let has_only_candidates = digits.len() + tag_length == word.chars().count();
    let is_cell_name = word.starts_with(['r', 'R']) && word.contains(['c', 'C']);
    let is_cell = has_only_candidates && !word.contains('.') && !is_cell_name;

    (is_cell && !digits.is_empty() && tag_length <= LONGEST_TAG).then_some(digits)
}

fn read_grid(sets: &[DigitSet]) -> Option<Paste> {
    let layout = Layout::with_cell_count(sets.len())?;

    let fits_layout = sets.iter().all(|set| set.is_subset(layout.digits()));
    let has_marks = sets.iter().any(|set| set.len() > 1);
    if !(fits_layout && has_marks) {
        return None;
    }

    let clue = |(cell, set): (_, &DigitSet)| Some(Candidate::new(cell, set.single()?));
    let clues = Grid::with_entries(layout, layout.cells_with(sets).filter_map(clue));

    let workings = Workings {
        notes: marks(layout, sets.iter().copied()),
        ..Workings::none(layout)
    };

    Some(Paste::new(Puzzle::classic(clues), workings))
}
