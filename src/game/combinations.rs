//! The combination helper. It goes by the board as the player sees it, never by the solution.

use itertools::Itertools;

use super::{Board, MoveError};
use crate::puzzle::{Cage, Cell, DigitSet, arrange};

/// Every combination of digits that has a cage's size and sum.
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
    /// The combinations of the cage that `cell` is in, if it is in one.
    pub fn around(board: &Board, cell: Cell) -> Option<Self> {
        let cage = board.puzzle.cage_at(cell)?;
        let options = cage
            .cells
            .iter()
            .map(|cell| options(board, cell))
            .collect_vec();

        let sets = cage.combinations().iter().map(|&digits| CageSet {
            digits,
            fits: arrange(digits, &options).is_some(),
            crossed_off: board.state.entries.is_crossed_off(cage, digits),
        });

        Some(Self {
            cage,
            sets: sets.collect(),
        })
    }

    /// The digits that every open set holds.
    pub fn common_digits(&self) -> DigitSet {
        self.sets
            .iter()
            .filter(|set| set.is_open())
            .map(|set| set.digits)
            .reduce(|common, digits| common & digits)
            .unwrap_or_default()
    }
}

/// The digits that the player's own entries leave for a cell.
fn options(board: &Board, cell: Cell) -> DigitSet {
    let entries = &board.state.entries;
    if let Some(digit) = entries[cell].digit {
        return DigitSet::only(digit);
    }

    // A cell without notes has ruled nothing out.
    let notes = entries[cell].notes;
    let noted = if notes.is_empty() {
        DigitSet::ALL
    } else {
        notes
    };

    let peers = board.puzzle.peers(cell);
    let seen: DigitSet = peers
        .iter()
        .filter_map(|peer| entries[peer].digit)
        .collect();

    noted - seen
}

/// Crosses off a combination of the cage that `cell` is in, or brings it back.
pub fn toggle(board: &mut Board, cell: Cell, digits: DigitSet) -> Result<(), MoveError> {
    let cage = board.puzzle.cage_at(cell).ok_or(MoveError::NoSuchSet)?;
    let toggled = board.state.entries.toggle_set(cage, digits);

    toggled.ok_or(MoveError::NoSuchSet)
}
