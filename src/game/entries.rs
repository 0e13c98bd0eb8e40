//! What is written in the 81 cells.

use std::ops::{Index, IndexMut};

use crate::puzzle::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid};

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub digit: Option<Digit>,
    /// Notes are kept out of sight under a digit, so that erasing a slip brings them back.
    pub notes: DigitSet,
    /// On a cage's first cell, bit `n` is set if the cage's `n`th combination is crossed off.
    pub crossed_off: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries([Entry; 81]);

impl Entries {
    /// Just these digits, with no notes.
    pub fn with_digits(grid: &Grid) -> Self {
        let mut entries = Self([Entry::default(); 81]);
        for Candidate { cell, digit } in grid.entries() {
            entries[cell].digit = Some(digit);
        }

        entries
    }

    pub fn digits(&self) -> Grid {
        Cell::all()
            .filter_map(|cell| Some(Candidate::new(cell, self[cell].digit?)))
            .collect()
    }

    /// The notes of the cells that hold no digit.
    pub fn visible_notes(&self) -> CandidateSet {
        let mut notes = CandidateSet::EMPTY;
        for cell in Cell::all().filter(|&cell| self[cell].digit.is_none()) {
            notes.insert(cell, self[cell].notes);
        }

        notes
    }
}

impl Index<Cell> for Entries {
    type Output = Entry;

    fn index(&self, cell: Cell) -> &Entry {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Entries {
    fn index_mut(&mut self, cell: Cell) -> &mut Entry {
        &mut self.0[cell]
    }
}
