//! The fewest reasons that account for all the sets which a cage cannot be.

use super::Position;
use crate::puzzle::{Cage, CellSet, DigitSet};

pub struct Closers {
    /// Digits that none of the cage's cells can take.
    pub absent: DigitSet,
    /// Cells that can take no digit of some set.
    pub choosy: CellSet,
}

impl Closers {
    /// An absent digit is the plainer reason, but is not named if a cell that must be says it all.
    pub fn of(sets: &[DigitSet], cage: Cage, position: &Position) -> Self {
        let absent = position.layout().digits() - position.in_cells(cage.cells);
        let suits = |set: &DigitSet, cell| set.intersects(position.at(cell));

        let mut left: Vec<_> = sets.iter().filter(|set| !set.intersects(absent)).collect();
        let mut choosy = CellSet::EMPTY;

        for cell in cage.cells.iter() {
            if !left.iter().all(|set| suits(set, cell)) {
                left.retain(|set| suits(set, cell));
                choosy = choosy.with(cell);
            }
        }

        let suits_them = |set: &DigitSet| choosy.iter().all(|cell| suits(set, cell));
        let unexplained = sets.iter().copied().filter(suits_them).collect();

        Self {
            absent: fewest_to_close(unexplained, absent),
            choosy,
        }
    }
}

/// A few of the `absent` digits that between them are in every set that has any.
fn fewest_to_close(mut sets: Vec<DigitSet>, absent: DigitSet) -> DigitSet {
    let mut named = DigitSet::EMPTY;

    loop {
        let closed_by = |digit| sets.iter().filter(|set| set.contains(digit)).count();
        let best = absent.iter().max_by_key(|&digit| closed_by(digit));
        let Some(digit) = best.filter(|&digit| closed_by(digit) > 0) else {
            return named;
        };

        named = named.with(digit);
        sets.retain(|set| !set.contains(digit));
    }
}
