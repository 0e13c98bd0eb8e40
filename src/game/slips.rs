//! What a player has written that the solution contradicts.

use super::{Board, Entry};
use crate::puzzle::{Cage, Cell, CellSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    /// The cells that hold a wrong digit.
    pub digits: CellSet,
    /// The blanks that have notes, but not their answer among them.
    pub notes: CellSet,
    /// The first cell of each unfinished cage whose true set is crossed off.
    pub cages: CellSet,
}

impl Slips {
    /// It finds no fault with the notes of a player who has said that they are only partial.
    pub fn on(board: &Board) -> Self {
        let has_full_notes = !board.state.notes_are_partial;

        let blanks = board.digits().blanks();
        let cages = board.puzzle.cages().iter().copied();
        let spoilt_cages =
            cages.filter(|&cage| cage.cells.intersects(blanks) && lacks_true_set(board, cage));

        Self {
            digits: board.mistakes(),
            notes: blanks.filter(|cell| has_full_notes && lacks_answer(board, cell)),
            cages: spoilt_cages.map(Cage::head).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> CellSet {
        self.digits | self.notes | self.cages
    }
}

fn lacks_answer(board: &Board, cell: Cell) -> bool {
    let Entry { notes, covered, .. } = board.state.entries[cell];

    // An answer that a wrong digit covers is that digit's fault, and comes back when it goes.
    let is_missing = |answer| !(notes | covered).contains(answer);
    !notes.is_empty() && board.solution[cell].is_some_and(is_missing)
}

fn lacks_true_set(board: &Board, cage: Cage) -> bool {
    let true_set = board.solution.digits_in(cage.cells);

    board.state.entries.is_crossed_off(cage, true_set)
}
