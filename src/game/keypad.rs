//! The cursor, and the keys that move it or write at it. No key depends on candidates or on the solution.

use super::{Edit, Event, Game, Move, Refusal};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, House, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keypad {
    pub cursor: Cell,
    pub pad: Pad,
    pub notes: NotesMode,
}

/// What the 3x3 pad picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Boxes,
    /// The cells of the cursor's box.
    Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotesMode {
    Off,
    Cell,
    Cage,
}

impl Keypad {
    pub(super) fn on_first_blank(digits: &Grid) -> Self {
        let cursor = digits.blanks().first().unwrap_or(Cell::FIRST);
        Self {
            cursor,
            pad: Pad::Boxes,
            notes: NotesMode::Off,
        }
    }

    pub(super) fn move_to(&mut self, cell: Cell) {
        (self.cursor, self.pad) = (cell, Pad::Boxes);
    }
}

impl NotesMode {
    pub(super) fn next(self, variant: Variant) -> Self {
        match self {
            Self::Off => Self::Cell,
            Self::Cell if variant == Variant::Killer => Self::Cage,
            Self::Cell | Self::Cage => Self::Off,
        }
    }
}

impl Game {
    pub(super) fn key_pad(&mut self, key: Digit) {
        let keypad = &mut self.state.keypad;
        keypad.cursor = match std::mem::replace(&mut keypad.pad, Pad::Cells) {
            Pad::Cells => keypad.cursor.block().cell(key.index()),
            Pad::Boxes => {
                let block = House::Box(key.value() - 1);
                let first_of = |cells: CellSet| (cells & block.cells()).first();
                let blank = first_of(self.state.board.digits().blanks());
                blank
                    .or(first_of(self.puzzle.givens().blanks()))
                    .unwrap_or(block.cell(0))
            }
        };
    }

    pub(super) fn key_digit(&mut self, digit: Digit) -> Result<Event, Refusal> {
        let Keypad { cursor, notes, .. } = self.state.keypad;
        let cage_blanks = self.cage_around(cursor) & self.state.board.digits().blanks();
        let cells = match notes {
            NotesMode::Off => {
                return self.enter_typed(&[Move {
                    cell: cursor,
                    edit: Edit::Place(digit),
                }]);
            }
            NotesMode::Cage if !cage_blanks.is_empty() => cage_blanks,
            NotesMode::Cell | NotesMode::Cage => CellSet::only(cursor),
        };
        let is_everywhere = cells
            .iter()
            .all(|cell| self.state.board[cell].notes.contains(digit));
        let edit = (if is_everywhere {
            Edit::RemoveNotes
        } else {
            Edit::AddNotes
        })(DigitSet::only(digit));
        // The cursor's cell goes last, to be the one that undo comes back to.
        let cells = cells
            .without(cursor)
            .iter()
            .chain(cells.contains(cursor).then_some(cursor));
        self.enter(&cells.map(|cell| Move { cell, edit }).collect::<Vec<_>>())
    }

    pub(super) fn key_erase(&mut self) -> Result<Event, Refusal> {
        let cell = self.state.keypad.cursor;
        if self.state.board[cell].digit.is_none() && self.state.board[cell].notes.is_empty() {
            return Err(Refusal::NothingToErase(cell));
        }
        self.enter(&[Move {
            cell,
            edit: Edit::Erase,
        }])
    }

    /// Makes the moves, and carries on from the last of them.
    pub(super) fn enter_typed(&mut self, moves: &[Move]) -> Result<Event, Refusal> {
        let event = self.enter(moves)?;
        if let Some(last) = moves.last() {
            self.state.keypad.move_to(last.cell);
            if matches!(last.edit, Edit::Place(_))
                && !self
                    .visibly_wrong(&self.state.board.digits())
                    .contains(last.cell)
            {
                self.advance();
            }
        }
        Ok(event)
    }

    /// Moves on to the next blank in the cage, else the box, else the grid.
    pub(super) fn advance(&mut self) {
        let cursor = self.state.keypad.cursor;
        let others = self.state.board.digits().blanks().without(cursor);
        let next_in = |area: CellSet| {
            (area & others)
                .iter()
                .find(|&cell| cell > cursor)
                .or((area & others).first())
        };
        let next = [
            self.cage_around(cursor),
            cursor.block().cells(),
            CellSet::ALL,
        ]
        .into_iter()
        .find_map(next_in);
        self.state.keypad.move_to(next.unwrap_or(cursor));
    }

    fn cage_around(&self, cell: Cell) -> CellSet {
        self.puzzle
            .cage_at(cell)
            .map_or(CellSet::EMPTY, |cage| cage.cells)
    }
}
