//! The combination helper. It goes by the board as the player sees it, never by the solution.

use itertools::Itertools;

use super::Board;
use crate::puzzle::{Cage, Cell, DigitSet, arrange};

/// Every combination of digits that has a cage's size and sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageSets {
    pub cage: Cage,
    pub sets: Vec<CageSet>,
    /// The digits that every open set holds, and that are not yet placed in the cage.
    pub needed: DigitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageSet {
    pub digits: DigitSet,
    /// Whether it can be arranged over the cells, given their digits, notes and peers.
    pub fits: bool,
    pub crossed_off: bool,
}

impl CageSet {
    pub fn is_open(&self) -> bool {
        self.fits && !self.crossed_off
    }
}

impl CageSets {
    /// The combinations of the cage that `cell` is in, if it is in one.
    pub fn around(board: &Board, cell: Cell) -> Option<Self> {
        let cage = board.puzzle.cage_at(cell)?;
        let options = cage
            .cells
            .iter()
            .map(|cell| board.options(cell))
            .collect_vec();

        let weigh = |&digits: &DigitSet| CageSet {
            digits,
            fits: arrange(digits, &options).is_some(),
            crossed_off: board.state.entries.is_crossed_off(cage, digits),
        };
        let sets = cage
            .combinations(board.layout())
            .iter()
            .map(weigh)
            .collect_vec();

        let open = sets.iter().filter(|set| set.is_open());
        let common = open.map(|set| set.digits).reduce(|a, b| a & b);
        let placed = cage
            .cells
            .iter()
            .filter_map(|cell| board.state.entries[cell].digit)
            .collect();

        Some(Self {
            cage,
            sets,
            needed: common.unwrap_or_default() - placed,
        })
    }

    pub fn of_every_cage(board: &Board) -> Vec<Self> {
        let cages = board.puzzle.cages().iter();

        cages
            .filter_map(|cage| Self::around(board, cage.head()))
            .collect()
    }

    pub fn open(&self) -> impl Iterator<Item = DigitSet> {
        let open = self.sets.iter().filter(|set| set.is_open());

        open.map(|set| set.digits)
    }
}
