//! The parts of a Killer's deductions, as data: which cells have a known sum, and what follows.

use super::Position;
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, House, Puzzle};

/// How knowing the sum of some cells leads to the step's conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SumUse {
    /// There is just one cell, so the sum is its digit.
    LastCell,
    /// These are the only combinations that repeat no digit already placed in the cage.
    Combinations(Vec<DigitSet>),
    /// There are two cells, and some candidates of one have nothing in the other to complete the
    /// sum.
    Partner,
    /// `sets` are the open sets, and every one of them holds `digit`.
    Needs { digit: Digit, sets: Vec<DigitSet> },
    /// These are the only sets that can be arranged over the cells.
    Fitting(Vec<DigitSet>),
    /// The cells need not differ, and some candidates are in no way of reaching the sum.
    Fillings,
}

/// The blanks that are left over when the sum of some houses is compared with that of some cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftovers {
    /// The houses, which are all of one kind and do not overlap.
    pub houses: &'static [House],
    /// All the cells of the cages that were counted.
    pub cages: CellSet,
    /// The blanks in the houses but not in the cages.
    pub innies: CellSet,
    /// The blanks in the cages but not in the houses.
    pub outies: CellSet,
    /// The innies' sum minus the outies' sum.
    pub difference: i32,
}

impl Leftovers {
    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// The cells that are in the houses or in the cages, but not in both: the leftovers, and the
    /// digits that the arithmetic has to allow for.
    pub fn unmatched(&self) -> CellSet {
        let region = self.region();

        (region | self.cages) - (region & self.cages)
    }

    /// The filled cells whose digits the arithmetic has to allow for.
    pub fn counted_digits(&self, position: &Position) -> CellSet {
        self.unmatched() - position.blanks()
    }

    /// The leftovers as a cage. That means something only if they are all innies or all outies.
    pub fn as_cage(&self) -> Cage {
        Cage {
            cells: self.cells(),
            sum: self.difference.unsigned_abs() as u8,
        }
    }

    /// The same, provided that they are, and that no two of them can be the same digit.
    pub fn as_hidden_cage(&self, puzzle: &Puzzle) -> Option<Cage> {
        let is_one_sided = self.innies.is_empty() || self.outies.is_empty();

        (is_one_sided && puzzle.all_see_each_other(self.cells())).then(|| self.as_cage())
    }

    /// What the leftovers come to, with the larger side first so that it is never negative.
    pub fn total(&self) -> Total {
        let innies_lead = !self.innies.is_empty() && self.difference >= 0;
        let (added, subtracted) = if innies_lead {
            (self.innies, self.outies)
        } else {
            (self.outies, self.innies)
        };

        Total {
            added,
            subtracted,
            value: self.difference.abs(),
        }
    }

    /// All the cells of the houses.
    pub fn region(&self) -> CellSet {
        House::cells_of(self.houses)
    }
}

/// Says that the digits of `added`, less those of `subtracted`, come to `value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub value: i32,
}

impl Total {
    pub fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }
}

/// Something that needs digits, and so can keep a cage from having them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellOrCage {
    Cell(Cell),
    /// A cage's remainder.
    Cage(Cage),
}

impl CellOrCage {
    pub const fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::Cage(cage) => cage.cells,
        }
    }

    /// Whether it could not be filled without any of `digits`.
    pub fn needs_one_of(self, digits: DigitSet, position: &Position) -> bool {
        match self {
            Self::Cell(cell) => position.at(cell).is_subset(digits),
            Self::Cage(cage) => position.open_sets(cage).all(|set| set.intersects(digits)),
        }
    }
}
