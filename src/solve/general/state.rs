//! A puzzle part-way through the search: the digits that each cell may still hold.
//!
//! Options only ever shrink. The state notes where they did, so that only the rules on those cells
//! need to be checked again.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Grid, Layout};
use crate::solve::impossible::Impossible;

#[derive(Clone, Copy)]
pub struct OptionGrid {
    pub layout: Layout,
    pub options: [DigitSet; 81],
    /// The cells whose digit is unknown, or has not yet been taken from their peers' options.
    pub unsolved: CellSet,
    /// The cells whose options have shrunk since the sums were last checked.
    pub changed: CellSet,
}

impl OptionGrid {
    pub fn new(givens: &Grid) -> Self {
        let layout = givens.layout();

        let mut options = [layout.digits(); 81];
        for given in givens.entries() {
            options[given.cell] = DigitSet::only(given.digit);
        }

        Self {
            layout,
            options,
            unsolved: layout.cells(),
            changed: layout.cells(),
        }
    }

    /// The digit of each cell that has only one option.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.layout);
        for cell in self.layout.cells().iter() {
            grid[cell] = self.options[cell].single();
        }

        grid
    }

    /// A copy in which `guess` is its cell's only option.
    pub fn assuming(mut self, guess: Candidate) -> Self {
        self.options[guess.cell] = DigitSet::only(guess.digit);
        self.changed |= CellSet::only(guess.cell);

        self
    }

    /// Drops one option of a cell that has others.
    pub fn rule_out(&mut self, option: Candidate) {
        self.options[option.cell] -= DigitSet::only(option.digit);
        self.changed |= CellSet::only(option.cell);
    }

    /// Drops the cell's options that are not `allowed`. Fails if that leaves it none.
    pub fn restrict(&mut self, cell: Cell, allowed: DigitSet) -> Result<(), Impossible> {
        if !self.options[cell].is_subset(allowed) {
            self.options[cell] &= allowed;
            self.changed |= CellSet::only(cell);
        }

        if self.options[cell].is_empty() {
            return Err(Impossible);
        }

        Ok(())
    }
}
