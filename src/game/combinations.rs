//! The combination helper. It goes by the board as the player sees it, never by the solution.

use itertools::Itertools;

use super::{Game, Refusal};
use crate::puzzle::{Cage, Cell, DigitSet, arrange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageSets {
    pub cage: Cage,
    pub sets: Vec<CageSet>,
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
    /// The digits that every open set holds.
    pub fn common_digits(&self) -> DigitSet {
        let open = self.sets.iter().filter(|set| set.is_open());
        open.map(|set| set.digits)
            .reduce(|common, digits| common & digits)
            .unwrap_or_default()
    }
}

impl Game {
    /// The combinations of the cursor's cage.
    pub fn cage_sets(&self) -> Option<CageSets> {
        let cage = self.puzzle.cage_at(self.state.keypad.cursor)?;
        let options = cage
            .cells
            .iter()
            .map(|cell| self.options(cell))
            .collect_vec();
        let crossed_off = self.state.board[cage.head()].crossed_off;
        let sets = cage
            .combinations()
            .iter()
            .enumerate()
            .map(|(index, &digits)| CageSet {
                digits,
                fits: arrange(digits, &options).is_some(),
                crossed_off: crossed_off >> index & 1 == 1,
            });
        Some(CageSets {
            cage,
            sets: sets.collect(),
        })
    }

    fn options(&self, cell: Cell) -> DigitSet {
        let board = &self.state.board;
        if let Some(digit) = board[cell].digit {
            return DigitSet::only(digit);
        }
        let noted = if board[cell].notes.is_empty() {
            DigitSet::ALL
        } else {
            board[cell].notes
        };
        noted
            - self
                .puzzle
                .peers(cell)
                .iter()
                .filter_map(|peer| board[peer].digit)
                .collect()
    }

    pub(super) fn toggle_set(&mut self, digits: DigitSet) -> Result<(), Refusal> {
        let cage = self
            .puzzle
            .cage_at(self.state.keypad.cursor)
            .ok_or(Refusal::NoSuchSet)?;
        let index = cage
            .combinations()
            .iter()
            .position(|&set| set == digits)
            .ok_or(Refusal::NoSuchSet)?;
        self.state.board[cage.head()].crossed_off ^= 1 << index;
        Ok(())
    }
}
