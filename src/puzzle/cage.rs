//! The cages of a Killer, what can be wrong with them, and the sets of digits that can fill one.

use std::array;
use std::sync::LazyLock;

use super::cell::{Cell, CellSet};
use super::digit::DigitSet;
use super::house::HOUSE_SUM;

/// No digit repeats in a cage, and there are only nine digits.
const LARGEST_CAGE: usize = 9;

/// Cells whose digits all differ and add up to `sum`.
///
/// A sum of 0 is none. Only [`Puzzle::drawn_cages`](super::Puzzle::drawn_cages) has such a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: u8,
}

/// Why some cages do not make a Killer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum CageError {
    Overlap(Cell),
    Disconnected(Cell),
    TooLarge { cell: Cell, size: usize },
    ImpossibleSum { cell: Cell, size: usize, sum: u8 },
    WrongTotal(u32),
    Empty,
}

impl Cage {
    /// The first cell in reading order, in which the sum is printed.
    pub fn head(self) -> Cell {
        self.cells.first().unwrap_or(Cell::FIRST)
    }

    pub fn has_sum(self) -> bool {
        self.sum != 0
    }

    /// What is printed in its corner.
    pub fn label(self) -> String {
        if self.has_sum() {
            self.sum.to_string()
        } else {
            String::new()
        }
    }

    /// Every set of digits that has the cage's size and sum.
    pub fn combinations(self) -> &'static [DigitSet] {
        combinations(self.cells.len(), self.sum)
    }

    /// Checks that the cage is one connected patch of one to nine cells.
    pub(super) fn check_shape(self) -> Result<(), CageError> {
        let head = self.cells.first().ok_or(CageError::Empty)?;

        let is_connected = self.cells.patch_around(head) == self.cells;
        if !is_connected {
            return Err(CageError::Disconnected(head));
        }

        let size = self.cells.len();
        if size > LARGEST_CAGE {
            return Err(CageError::TooLarge { cell: head, size });
        }

        Ok(())
    }

    /// Checks that some set of digits has the cage's size and sum.
    pub(super) fn check_sum(self) -> Result<(), CageError> {
        if self.has_sum() && self.combinations().is_empty() {
            return Err(CageError::ImpossibleSum {
                cell: self.head(),
                size: self.cells.len(),
                sum: self.sum,
            });
        }

        Ok(())
    }
}

/// Every set of `size` different digits that adds up to `sum`, in dictionary order.
pub fn combinations(size: usize, sum: u8) -> &'static [DigitSet] {
    // The solvers ask this in their inner loops, so every answer is worked out once.
    static TABLE: LazyLock<CombinationTable> = LazyLock::new(combination_table);

    if size > LARGEST_CAGE || sum > HOUSE_SUM {
        return &[];
    }

    &TABLE[size][usize::from(sum)]
}

/// Every set of digits, filed by its size and then by its sum.
type CombinationTable = [[Vec<DigitSet>; HOUSE_SUM as usize + 1]; LARGEST_CAGE + 1];

fn combination_table() -> CombinationTable {
    let mut sets: Vec<DigitSet> = DigitSet::every_set().collect();
    sets.sort_by(|a, b| a.iter().cmp(b.iter()));

    let mut table: CombinationTable = array::from_fn(|_size| array::from_fn(|_sum| Vec::new()));
    for set in sets {
        table[set.len()][usize::from(set.sum())].push(set);
    }

    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digits;

    #[test]
    fn extreme_sums_have_one_combination() {
        assert_eq!(combinations(2, 3), [digits("12")]);
        assert_eq!(combinations(3, 23), [digits("689")]);
    }

    #[test]
    fn combinations_come_in_dictionary_order() {
        let expected = ["19", "28", "37", "46"].map(digits);

        assert_eq!(combinations(2, 10), expected);
    }

    #[test]
    fn a_sum_that_needs_a_digit_twice_has_no_combination() {
        assert_eq!(combinations(2, 18), []);
    }
}
