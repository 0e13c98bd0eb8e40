//! A whole puzzle: its givens, its cages, and the rules that follow from them.
//!
//! [`Puzzle::killer`] is the only way to give a puzzle cages, so every Killer has passed its
//! checks.

use super::cage::{Cage, CageError};
use super::candidate::Candidate;
use super::cell::{Cell, CellSet};
use super::digit::DigitSet;
use super::grid::Grid;
use super::house::House;
use super::layout::Layout;
use super::variant::Variant;

/// The index of the cage of a cell that is in none.
const NO_CAGE: u8 = u8::MAX;

/// Givens and, for a Killer, cages that are known not to overlap. They need not cover the grid.
///
/// It may still have no solution, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    /// The cages that have sums, and then the others. A classic has none.
    cages: Vec<Cage>,
    summed_count: usize,
    /// Where each cell's cage stands in `cages`.
    cage_indices: [u8; 81],
}

impl Puzzle {
    pub fn classic(givens: Grid) -> Self {
        Self {
            givens,
            cages: Vec::new(),
            summed_count: 0,
            cage_indices: [NO_CAGE; 81],
        }
    }

    /// Checks the cages' shapes, and that their sums can be made. With no cages, it is a classic.
    ///
    /// Faults of shape are reported before faults of arithmetic, since a misplaced cell often
    /// spoils the sums as well.
    pub fn killer(mut cages: Vec<Cage>, givens: Grid) -> Result<Self, CageError> {
        let layout = givens.layout();

        // With the cages in a fixed order, equal puzzles compare equal and are written alike.
        cages.sort_by_key(|cage| (!cage.has_sum(), cage.cells.first()));

        let cage_indices = index_cages(&cages)?;
        for cage in &cages {
            cage.check_shape(layout)?;
        }

        let total = cages.iter().map(|cage| u32::from(cage.sum)).sum();
        let summed_count = cages.partition_point(|cage| cage.has_sum());
        let summed_cells: CellSet = cages[..summed_count]
            .iter()
            .map(|cage| cage.cells)
            .collect();
        if summed_cells == layout.cells() && total != layout.grid_sum() {
            return Err(CageError::WrongTotal(total, layout));
        }
        for cage in &cages {
            cage.check_sum(layout)?;
        }

        Ok(Self {
            givens,
            cages,
            summed_count,
            cage_indices,
        })
    }

    pub fn variant(&self) -> Variant {
        Variant::of(self.layout(), self.has_cages())
    }

    pub fn layout(&self) -> Layout {
        self.givens.layout()
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The cages that have sums, in order of their first cells. A classic has none.
    pub fn cages(&self) -> &[Cage] {
        &self.cages[..self.summed_count]
    }

    /// Those, and then the cages that only forbid repeats, which logic knows by [`Self::peers`].
    pub fn drawn_cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Where the cell's cage stands in [`Self::cages`], if it is in one of those.
    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        Some(usize::from(self.cage_indices[cell])).filter(|&index| index < self.summed_count)
    }

    /// The cage with a sum that holds the cell, if there is one.
    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cage_index(cell).map(|index| self.cages[index])
    }

    /// The other cells of the same row, column, box or cage.
    pub fn peers(&self, cell: Cell) -> CellSet {
        let in_houses = self.layout().peers(cell);

        match self.cages.get(usize::from(self.cage_indices[cell])) {
            Some(cage) => in_houses | cage.cells.without(cell),
            None => in_houses,
        }
    }

    /// The cells that are peers of every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let mut common = self.layout().cells();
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
            Some(cage) => cage.combinations(self.layout()).iter().copied().collect(),
            None => self.layout().digits(),
        }
    }

    /// Whether `grid` is full, keeps the givens and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let layout = self.layout();

        let has_every_digit = |house: House| grid.digits_in(house.cells()) == layout.digits();
        let is_kept = |given: Candidate| grid[given.cell] == Some(given.digit);
        let has_no_repeat = |cage: &Cage| grid.digits_in(cage.cells).len() == cage.cells.len();
        let adds_up = |cage: &Cage| grid.sum_in(cage.cells) == i32::from(cage.sum);

        grid.layout() == layout
            && layout.houses().all(has_every_digit)
            && self.givens.entries().all(is_kept)
            && self.cages().iter().all(adds_up)
            && self.cages.iter().all(has_no_repeat)
    }
}

/// Finds where each cell's cage stands in `cages`. Fails if a cell is in two.
fn index_cages(cages: &[Cage]) -> Result<[u8; 81], CageError> {
    let mut indices = [NO_CAGE; 81];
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

    Ok(indices)
}
