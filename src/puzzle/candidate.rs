//! A digit in a cell, and sets of them, such as a player's notes or what a step rules out.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

/// A digit in a cell, whether possible, placed or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// Candidates across the grid, kept as a set of cells for each digit.
///
/// `set[digit]` gives the cells of one digit, and [`Self::at`] the digits of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits.iter() {
            set[digit] = cells;
        }

        set
    }

    pub fn only(candidate: Candidate) -> Self {
        Self::from_iter([candidate])
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// The cells that have at least one member.
    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    /// The digits that have at least one member.
    pub fn digits(&self) -> DigitSet {
        Digit::each().filter(|&it| !self[it].is_empty()).collect()
    }

    /// The digits of the members in `cell`.
    pub fn at(&self, cell: Cell) -> DigitSet {
        Digit::each()
            .filter(|&it| self[it].contains(cell))
            .collect()
    }

    /// Adds each of `digits` in `cell`.
    pub fn insert(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits.iter() {
            self[digit] |= CellSet::only(cell);
        }
    }

    /// The members that lie in `cells` and are one of `digits`.
    pub fn within(&self, cells: CellSet, digits: DigitSet) -> Self {
        let mut part = Self::EMPTY;
        for digit in digits.iter() {
            part[digit] = self[digit] & cells;
        }

        part
    }

    /// The members that lie in `cells`.
    pub fn in_cells(&self, cells: CellSet) -> Self {
        Self(self.0.map(|places| places & cells))
    }

    /// The members that lie in `cells` and are none of `digits`.
    pub fn other_than(&self, cells: CellSet, digits: DigitSet) -> Self {
        self.in_cells(cells) - Self::of(cells, digits)
    }

    /// The members in order of their cells, then of their digits.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        self.cells().iter().flat_map(move |cell| {
            let digits = self.at(cell);

            digits.iter().map(move |digit| Candidate { cell, digit })
        })
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit]
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        for digit in Digit::each() {
            self[digit] |= other[digit];
        }
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        for digit in Digit::each() {
            self[digit] &= other[digit];
        }

        self
    }
}

impl SubAssign for CandidateSet {
    fn sub_assign(&mut self, other: Self) {
        for digit in Digit::each() {
            self[digit] -= other[digit];
        }
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self -= other;
        self
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        for Candidate { cell, digit } in candidates {
            set[digit] |= CellSet::only(cell);
        }

        set
    }
}

impl FromIterator<Self> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}
