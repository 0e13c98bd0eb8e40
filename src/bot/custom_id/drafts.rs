//! The part of an id that holds a whole draft, such as `53..g...?…:h`.
//!
//! There is a symbol for each cell. One that is in doubt has a letter for its digit, or `?`.

use super::verbs::Verbs;
use crate::puzzle::{Grid, Layout};
use crate::view::{Draft, Purpose};

const SURE: &str = ".123456789";
const DOUBTFUL: &str = "?abcdefghi";

/// An id has at most 100 characters, which leaves one for this.
const PURPOSES: Verbs<Purpose> = Verbs(&[("p", Purpose::Play), ("h", Purpose::Hint)]);

pub fn write(draft: &Draft) -> String {
    let symbol = |cell| {
        let symbols = if draft.doubtful.contains(cell) {
            DOUBTFUL
        } else {
            SURE
        };
        let value = draft.digits[cell].map_or(0, |digit| usize::from(digit.value()));

        &symbols[value..=value]
    };
    let cells: String = draft.digits.layout().cells().iter().map(symbol).collect();

    format!("{cells}:{}", PURPOSES.verb_for(&draft.purpose))
}

pub fn read(cells: &str, purpose: &str) -> Option<Draft> {
    let layout = Layout::with_cell_count(cells.len())?;
    let mut draft = Draft {
        digits: Grid::empty(layout),
        doubtful: Default::default(),
        purpose: PURPOSES.meaning_of(purpose)?,
    };

    for (cell, symbol) in layout.cells_with(cells.chars()) {
        let value = SURE.find(symbol).or(DOUBTFUL.find(symbol))?;

        if value > 0 {
            draft.digits[cell] = Some(layout.digit(value)?);
        }
        if DOUBTFUL.contains(symbol) {
            draft.doubtful = draft.doubtful.with(cell);
        }
    }

    Some(draft)
}
