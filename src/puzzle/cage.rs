//! The cages of a Killer, what can be wrong with them, and the sets of digits that can fill one.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::cell::{Cell, CellSet};
use super::digit::DigitSet;
use super::layout::Layout;

/// Cells whose digits all differ and add up to `sum`.
///
/// A sum of 0 is none. Only [`Puzzle::drawn_cages`](super::Puzzle::drawn_cages) has such a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    OffGrid(Cell),
    TooLarge {
        cell: Cell,
        size: usize,
        layout: Layout,
    },
    ImpossibleSum {
        cell: Cell,
        size: usize,
        sum: u8,
    },
    WrongTotal(u32, Layout),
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
    pub fn combinations(self, layout: Layout) -> &'static [DigitSet] {
        layout.combinations(self.cells.len(), self.sum)
    }

    /// Checks that the cage is one connected patch of the grid, with no more cells than digits.
    pub(super) fn check_shape(self, layout: Layout) -> Result<(), CageError> {
        let head = self.cells.first().ok_or(CageError::Empty)?;

        if let Some(outside) = (self.cells - layout.cells()).first() {
            return Err(CageError::OffGrid(outside));
        }

        let is_connected = self.cells.patch_around(head) == self.cells;
        if !is_connected {
            return Err(CageError::Disconnected(head));
        }

        let size = self.cells.len();
        if size > layout.size() {
            return Err(CageError::TooLarge {
                cell: head,
                size,
                layout,
            });
        }

        Ok(())
    }

    /// Checks that some set of digits has the cage's size and sum.
    pub(super) fn check_sum(self, layout: Layout) -> Result<(), CageError> {
        if self.has_sum() && self.combinations(layout).is_empty() {
            return Err(CageError::ImpossibleSum {
                cell: self.head(),
                size: self.cells.len(),
                sum: self.sum,
            });
        }

        Ok(())
    }
}

impl Layout {
    /// Every set of `size` different digits that adds up to `sum`, in dictionary order.
    ///
    /// A stored game knows a crossed-off set by its place in this list, so the order never changes.
    pub fn combinations(self, size: usize, sum: u8) -> &'static [DigitSet] {
        // The solvers ask this in their inner loops, so every answer is worked out once.
        static TABLES: LazyLock<Vec<CombinationTable>> =
            LazyLock::new(|| Layout::iter().map(combination_table).collect());

        let of_size = TABLES[self as usize].get(size);
        let sets = of_size.and_then(|by_sum| by_sum.get(usize::from(sum)));

        sets.map_or(&[], Vec::as_slice)
    }
}

/// Every set of a layout's digits, filed by its size and then by its sum.
type CombinationTable = Vec<Vec<Vec<DigitSet>>>;

fn combination_table(layout: Layout) -> CombinationTable {
    let mut sets: Vec<DigitSet> = layout.digits().subsets().collect();
    sets.sort_by(|a, b| a.iter().cmp(b.iter()));

    let by_sum = vec![Vec::new(); usize::from(layout.house_sum()) + 1];
    let mut table = vec![by_sum; layout.size() + 1];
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
        assert_eq!(Layout::Full.combinations(2, 3), [digits("12")]);
        assert_eq!(Layout::Full.combinations(3, 23), [digits("689")]);
    }

    #[test]
    fn combinations_come_in_dictionary_order() {
        let expected = ["19", "28", "37", "46"].map(digits);

        assert_eq!(Layout::Full.combinations(2, 10), expected);
    }

    #[test]
    fn a_mini_has_no_digit_past_six() {
        assert_eq!(Layout::Mini.combinations(2, 10), [digits("46")]);
        assert_eq!(Layout::Mini.combinations(2, 12), []);
    }

    #[test]
    fn a_sum_that_needs_a_digit_twice_has_no_combination() {
        assert_eq!(Layout::Full.combinations(2, 18), []);
    }
}
