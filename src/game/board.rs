use std::ops::{Index, IndexMut};

use super::Change;
use crate::puzzle::{Candidate, Cell, Digit, DigitSet, Grid};

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub digit: Option<Digit>,
    /// Kept out of sight under a digit, so that erasing a slip brings them back.
    pub notes: DigitSet,
    /// On a cage's first cell: bit `n` is set if the player has crossed off the cage's `n`th combination.
    pub crossed_off: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub [Entry; 81]);

impl Board {
    pub fn with_digits(grid: &Grid) -> Self {
        let mut board = Self([Entry::default(); 81]);
        grid.entries()
            .for_each(|entry| board[entry.cell].digit = Some(entry.digit));
        board
    }

    pub fn digits(&self) -> Grid {
        Cell::all()
            .filter_map(|cell| Some(Candidate::new(cell, self[cell].digit?)))
            .collect()
    }

    pub fn visible_notes(&self, cell: Cell) -> DigitSet {
        if self[cell].digit.is_none() {
            self[cell].notes
        } else {
            DigitSet::EMPTY
        }
    }

    pub(super) fn changes_to(&self, after: &Self) -> Vec<Change> {
        let changed = Cell::all().filter(|&cell| self[cell] != after[cell]);
        changed
            .map(|cell| Change {
                cell,
                before: self[cell],
                after: after[cell],
            })
            .collect()
    }
}

impl Index<Cell> for Board {
    type Output = Entry;

    fn index(&self, cell: Cell) -> &Entry {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Entry {
        &mut self.0[cell]
    }
}
