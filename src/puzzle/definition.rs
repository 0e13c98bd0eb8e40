//! A whole puzzle: its givens, its cages, and the rules that follow from them.
//!
//! [`Puzzle::killer`] is the only way to give a puzzle cages, so every Killer has passed its
//! checks.

use super::cage::{Cage, CageError};
use super::candidate::Candidate;
use super::cell::{Cell, CellSet};
use super::digit::DigitSet;
use super::grid::Grid;
use super::house::{HOUSE_SUM, House};
use super::variant::Variant;

/// What the digits of a solved grid add up to.
const GRID_SUM: u32 = 9 * HOUSE_SUM as u32;

/// Givens and, for a Killer, cages that are known to tile the grid.
///
/// It may still have no solution, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    /// The cages in order of their first cells. A classic has none.
    cages: Vec<Cage>,
    /// Where each cell's cage stands in `cages`.
    cage_indices: [u8; 81],
}

impl Puzzle {
    pub fn classic(givens: Grid) -> Self {
        Self {
            givens,
            cages: Vec::new(),
            cage_indices: [0; 81],
        }
    }

    /// Checks that the cages tile the grid and that their sums can be made.
    ///
    /// Faults of layout are reported before faults of arithmetic, since a misplaced cell often
    /// spoils the sums as well.
    pub fn killer(mut cages: Vec<Cage>, givens: Grid) -> Result<Self, CageError> {
        // With the cages in a fixed order, equal puzzles compare equal and are written alike.
        cages.sort_by_key(|cage| cage.cells.first());

        let cage_indices = index_cages(&cages)?;
        for cage in &cages {
            cage.check_shape()?;
        }

        let total = cages.iter().map(|cage| u32::from(cage.sum)).sum();
        if total != GRID_SUM {
            return Err(CageError::WrongTotal(total));
        }
        for cage in &cages {
            cage.check_sum()?;
        }

        Ok(Self {
            givens,
            cages,
            cage_indices,
        })
    }

    pub fn variant(&self) -> Variant {
        if self.cages.is_empty() {
            Variant::Classic
        } else {
            Variant::Killer
        }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The cages in order of their first cells. A classic has none.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Where the cell's cage stands in [`Self::cages`], or `None` in a classic.
    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        match self.variant() {
            Variant::Classic => None,
            Variant::Killer => Some(usize::from(self.cage_indices[cell])),
        }
    }

    /// The cage that holds the cell, or `None` in a classic.
    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cage_index(cell).map(|index| self.cages[index])
    }

    /// The other cells of the same row, column, box or cage.
    pub fn peers(&self, cell: Cell) -> CellSet {
        match self.cage_at(cell) {
            Some(cage) => cell.peers() | cage.cells.without(cell),
            None => cell.peers(),
        }
    }

    /// The cells that are peers of every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let mut common = CellSet::ALL;
        for cell in cells.iter() {
            common &= self.peers(cell);
        }

        common
    }

    /// Whether `cells` are all peers of each other, so that no two may hold the same digit.
    pub fn all_see_each_other(&self, cells: CellSet) -> bool {
        let sees_the_rest = |cell| cells.without(cell).is_subset(self.peers(cell));

        cells.iter().all(sees_the_rest)
    }

    /// The digits that the cell's cage could hold, going by its size and sum alone.
    pub fn allowed_by_sum(&self, cell: Cell) -> DigitSet {
        match self.cage_at(cell) {
            Some(cage) => cage.combinations().iter().copied().collect(),
            None => DigitSet::ALL,
        }
    }

    /// Whether `grid` is full, keeps the givens and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let has_every_digit = |house: House| grid.digits_in(house.cells()) == DigitSet::ALL;
        let is_kept = |given: Candidate| grid[given.cell] == Some(given.digit);
        let adds_up = |cage: &Cage| cage.combinations().contains(&grid.digits_in(cage.cells));

        House::all().all(has_every_digit)
            && self.givens.entries().all(is_kept)
            && self.cages.iter().all(adds_up)
    }
}

/// Finds where each cell's cage stands in `cages`. Fails unless each cell is in exactly one.
fn index_cages(cages: &[Cage]) -> Result<[u8; 81], CageError> {
    let mut indices = [0; 81];
    let mut covered = CellSet::EMPTY;

    for (cage, index) in cages.iter().zip(0..=u8::MAX) {
        if let Some(cell) = (covered & cage.cells).first() {
            return Err(CageError::Overlap(cell));
        }

        covered |= cage.cells;
        for cell in cage.cells.iter() {
            indices[cell] = index;
        }
    }

    match (CellSet::ALL - covered).first() {
        Some(cell) => Err(CageError::Uncovered(cell)),
        None => Ok(indices),
    }
}
