//! What is written in the cells.

use std::ops::{Index, IndexMut};

use crate::puzzle::{Cage, Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Layout};

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub digit: Option<Digit>,
    /// Notes are kept out of sight under a digit, so that erasing a slip brings them back.
    pub notes: DigitSet,
    /// The notes that a digit in a peer has taken away, for as long as it stands.
    pub covered: DigitSet,
    /// The notes that no open set of the cage has, for as long as none does.
    pub shelved: DigitSet,
    /// On a cage's first cell, bit `n` is set if the cage's `n`th combination is crossed off.
    pub crossed_off: u16,
    /// The candidates that hints have removed.
    pub proved: DigitSet,
    pub annotation: Annotation,
}

/// What a player has jotted in one cell, for their own eyes; see `annotations.rs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// Like notes, these are kept out of sight under a digit.
    pub corners: DigitSet,
    /// A colour goes by the digit of its key.
    pub colour: Option<Digit>,
}

impl Annotation {
    /// Whether going from this to `after` takes anything away.
    pub(super) fn is_lessened_in(self, after: Self) -> bool {
        let loses_colour = self.colour.is_some() && self.colour != after.colour;

        loses_colour || !self.corners.is_subset(after.corners)
    }

    /// Takes out the corner marks or, where there are none, the colour.
    pub(super) fn erase(&mut self) {
        if self.corners.is_empty() {
            self.colour = None;
        }

        self.corners = DigitSet::EMPTY;
    }
}

impl Entry {
    pub(super) fn set_notes(&mut self, notes: DigitSet) {
        self.notes = notes;
        self.covered = DigitSet::EMPTY;
        self.shelved = DigitSet::EMPTY;
    }

    /// Removes notes for good, so that no erasure brings them back.
    pub(super) fn remove_notes(&mut self, notes: DigitSet) {
        self.notes -= notes;
        self.covered -= notes;
        self.shelved -= notes;
    }

    /// The notes that are in sight, and those that may come back.
    pub(super) fn all_notes(&self) -> DigitSet {
        self.notes | self.covered | self.shelved
    }

    /// All that a player has written here but the digit. Covering or shelving a note changes none of it.
    pub(super) fn writing(&self) -> (DigitSet, u16, Annotation) {
        (self.all_notes(), self.crossed_off, self.annotation)
    }

    /// Takes notes out of sight until an open set has them again.
    pub(super) fn shelve(&mut self, notes: DigitSet) {
        let taken = notes & self.all_notes();

        self.remove_notes(taken);
        self.shelved |= taken;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    layout: Layout,
    by_cell: [Entry; 81],
}

impl Entries {
    /// Just these digits, with no notes.
    pub fn with_digits(grid: &Grid) -> Self {
        let mut entries = Self {
            layout: grid.layout(),
            by_cell: [Entry::default(); 81],
        };
        for Candidate { cell, digit } in grid.entries() {
            entries[cell].digit = Some(digit);
        }

        entries
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.layout.cells().iter()
    }

    pub fn digits(&self) -> Grid {
        let entry = |cell| Some(Candidate::new(cell, self[cell].digit?));

        Grid::with_entries(self.layout, self.cells().filter_map(entry))
    }

    /// The notes of the cells that hold no digit.
    pub fn visible_notes(&self) -> CandidateSet {
        let mut notes = CandidateSet::EMPTY;
        for cell in self.cells().filter(|&cell| self[cell].digit.is_none()) {
            notes.insert(cell, self[cell].notes);
        }

        notes
    }

    /// The candidates that hints have removed.
    pub fn proved(&self) -> CandidateSet {
        let mut proved = CandidateSet::EMPTY;
        for cell in self.cells() {
            proved.insert(cell, self[cell].proved);
        }

        proved
    }

    pub fn is_crossed_off(&self, cage: Cage, set: DigitSet) -> bool {
        bit_of(self.layout, cage, set).is_some_and(|bit| self[cage.head()].crossed_off & bit != 0)
    }

    /// Crosses a set off, or brings it back. It returns `None` if the cage has no such set.
    pub(super) fn toggle_set(&mut self, cage: Cage, set: DigitSet) -> Option<()> {
        let bit = bit_of(self.layout, cage, set)?;
        self[cage.head()].crossed_off ^= bit;
        Some(())
    }
}

/// The bit that stands for `set` in the cage's `crossed_off`.
fn bit_of(layout: Layout, cage: Cage, set: DigitSet) -> Option<u16> {
    let index = cage
        .combinations(layout)
        .iter()
        .position(|&other| other == set)?;

    Some(1 << index)
}

impl Index<Cell> for Entries {
    type Output = Entry;

    fn index(&self, cell: Cell) -> &Entry {
        &self.by_cell[cell]
    }
}

impl IndexMut<Cell> for Entries {
    fn index_mut(&mut self, cell: Cell) -> &mut Entry {
        &mut self.by_cell[cell]
    }
}
