//! The parts of a Killer's deductions, as data: which cells have a known sum, and what follows.

use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, House};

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
    /// These are the only ways to fill the cells. Each lists the innies' digits, then the outies'.
    Fillings(Vec<Vec<Digit>>),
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
    /// All the cells of the houses.
    pub fn region(&self) -> CellSet {
        self.houses.iter().map(|house| house.cells()).collect()
    }
}

/// Something that sees all of a cage's blanks, and could not be filled if the cage took certain
/// sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocker {
    Cell(Cell),
    /// The remainder of another cage.
    Cage(Cage),
}
