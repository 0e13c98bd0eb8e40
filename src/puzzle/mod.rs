//! What a puzzle is, and how it is written down. Nothing here solves one.

mod cage;
mod candidate;
mod cell;
mod digit;
pub mod format;
mod grid;
mod house;
mod level;
mod set;

pub use cage::{Cage, arrange, combinations};
pub use candidate::{Candidate, CandidateSet};
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use house::House;
pub use level::{Level, Variant};

/// What the digits of a row, column or box add up to.
pub const HOUSE_SUM: u8 = 45;
const GRID_SUM: u32 = 9 * HOUSE_SUM as u32;

/// Givens and, for a Killer, cages that are known to tile the grid. It may still have no solution, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    /// In order of their first cells; empty for a classic.
    cages: Vec<Cage>,
    cage_indices: [u8; 81],
}

/// Why some cages do not make a Killer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CageError {
    #[error("two cages overlap at {0}")]
    Overlap(Cell),
    #[error("{0} is in no cage, and cages must cover the grid")]
    Uncovered(Cell),
    #[error("the cage at {0} is disconnected: its cells must join edge to edge")]
    Disconnected(Cell),
    #[error("the cage at {cell} has {size} cells, and no cage can have more than 9")]
    TooLarge { cell: Cell, size: usize },
    #[error("the cage at {cell} cannot add up to {sum} with {size} different digits")]
    ImpossibleSum { cell: Cell, size: usize, sum: u8 },
    #[error("the cage sums add up to {0}, and must add up to 405")]
    WrongTotal(u32),
    #[error("a cage has no cells")]
    Empty,
}

impl Puzzle {
    pub fn classic(givens: Grid) -> Self {
        Self {
            givens,
            cages: Vec::new(),
            cage_indices: [0; 81],
        }
    }

    pub fn killer(mut cages: Vec<Cage>, givens: Grid) -> Result<Self, CageError> {
        cages.sort_by_key(|cage| cage.cells.first());
        let mut covered = CellSet::EMPTY;
        let mut cage_indices = [0; 81];
        for (cage, index) in cages.iter().zip(0..=u8::MAX) {
            if let Some(cell) = (covered & cage.cells).first() {
                return Err(CageError::Overlap(cell));
            }
            covered |= cage.cells;
            cage.cells
                .iter()
                .for_each(|cell| cage_indices[cell] = index);
        }
        if let Some(cell) = (CellSet::ALL - covered).first() {
            return Err(CageError::Uncovered(cell));
        }
        cages.iter().try_for_each(|cage| cage.check_shape())?;
        let total = cages.iter().map(|cage| u32::from(cage.sum)).sum();
        if total != GRID_SUM {
            return Err(CageError::WrongTotal(total));
        }
        cages.iter().try_for_each(|cage| cage.check_sum())?;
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

    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Where the cell's cage stands in [`Self::cages`].
    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        (!self.cages.is_empty()).then(|| usize::from(self.cage_indices[cell]))
    }

    pub fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cage_index(cell).map(|index| self.cages[index])
    }

    /// The other cells of the same row, column, box or cage.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.cage_at(cell)
            .map_or(cell.peers(), |cage| cell.peers() | cage.cells.without(cell))
    }

    /// The cells that are peers of every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }

    /// Whether no two of `cells` may hold the same digit.
    pub fn all_see_each_other(&self, cells: CellSet) -> bool {
        cells
            .iter()
            .all(|cell| cells.without(cell).is_subset(self.peers(cell)))
    }

    /// The digits that the cell's cage could hold, going by its size and sum alone.
    pub fn allowed_by_sum(&self, cell: Cell) -> DigitSet {
        self.cage_at(cell).map_or(DigitSet::ALL, |cage| {
            cage.combinations().iter().copied().collect()
        })
    }

    /// Whether `grid` is full, keeps the givens and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        House::all().all(|house| grid.digits_in(house.cells()) == DigitSet::ALL)
            && self
                .givens
                .entries()
                .all(|given| grid[given.cell] == Some(given.digit))
            && self
                .cages
                .iter()
                .all(|cage| cage.combinations().contains(&grid.digits_in(cage.cells)))
    }
}
