use std::sync::LazyLock;

use super::{CageError, Cell, CellSet, DigitSet, HOUSE_SUM};

/// Cells whose digits all differ and add up to `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: u8,
}

impl Cage {
    /// The first cell in reading order, which carries the sum.
    pub fn head(self) -> Cell {
        self.cells.first().unwrap_or(Cell::FIRST)
    }

    pub fn combinations(self) -> &'static [DigitSet] {
        combinations(self.cells.len(), self.sum)
    }

    pub(super) fn check_shape(self) -> Result<(), CageError> {
        let (cell, size) = (
            self.cells.first().ok_or(CageError::Empty)?,
            self.cells.len(),
        );
        if self.cells.patch_around(cell) != self.cells {
            return Err(CageError::Disconnected(cell));
        }
        if size > 9 {
            Err(CageError::TooLarge { cell, size })
        } else {
            Ok(())
        }
    }

    pub(super) fn check_sum(self) -> Result<(), CageError> {
        match self.combinations() {
            [] => Err(CageError::ImpossibleSum {
                cell: self.head(),
                size: self.cells.len(),
                sum: self.sum,
            }),
            _ => Ok(()),
        }
    }
}

/// Every set of `size` different digits that adds up to `sum`, in dictionary order.
pub fn combinations(size: usize, sum: u8) -> &'static [DigitSet] {
    const SUMS: usize = HOUSE_SUM as usize + 1;
    static TABLE: LazyLock<Vec<Vec<DigitSet>>> = LazyLock::new(|| {
        let mut sets: Vec<_> = (0..DigitSet::COUNT as u16)
            .map(DigitSet::from_bits)
            .collect();
        sets.sort_by(|a, b| a.iter().cmp(b.iter()));
        let mut table = vec![Vec::new(); 10 * SUMS];
        sets.into_iter()
            .for_each(|set| table[set.len() * SUMS + usize::from(set.sum())].push(set));
        table
    });
    if size > 9 || sum > HOUSE_SUM {
        &[]
    } else {
        &TABLE[size * SUMS + usize::from(sum)]
    }
}

/// Hands out the digits of `set`, one to each cell, where `options[i]` is what cell `i` may take.
///
/// Returns the digits that each cell gets in some arrangement, or `None` if there is no arrangement.
pub fn arrange(set: DigitSet, options: &[DigitSet]) -> Option<[DigitSet; 9]> {
    struct Search {
        taken: [DigitSet; 9],
        /// By the digits still to hand out, which also says whose turn it is.
        known: [Option<bool>; DigitSet::COUNT],
    }

    impl Search {
        fn completes(&mut self, left: DigitSet, options: &[DigitSet]) -> bool {
            let Some((&last, earlier)) = options.split_last() else {
                return left.is_empty();
            };
            if let Some(known) = self.known[usize::from(left.bits())] {
                return known;
            }
            let working =
                (left & last).filter(|digit| self.completes(left.without(digit), earlier));
            self.taken[earlier.len()] |= working;
            *self.known[usize::from(left.bits())].insert(!working.is_empty())
        }
    }

    let mut search = Search {
        taken: [DigitSet::EMPTY; 9],
        known: [None; DigitSet::COUNT],
    };
    (set.len() == options.len() && search.completes(set, options)).then_some(search.taken)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(digits: &str) -> DigitSet {
        DigitSet::parse(digits).unwrap()
    }

    #[test]
    fn extreme_sums_have_one_combination() {
        assert_eq!(combinations(2, 3), [set("12")]);
        assert_eq!(combinations(3, 23), [set("689")]);
        assert_eq!(
            combinations(2, 10),
            [set("19"), set("28"), set("37"), set("46")]
        );
        assert_eq!(combinations(2, 18), []);
    }

    #[test]
    fn arranging_needs_a_real_matching() {
        // Every digit has a cell and every cell a digit, yet two cells compete for the 1.
        assert_eq!(arrange(set("123"), &[set("1"), set("1"), set("23")]), None);
        let taken = arrange(set("123"), &[set("12"), set("129"), set("123")]).unwrap();
        assert_eq!(taken[..3], [set("12"), set("12"), set("3")]);
    }
}
