//! Writing digits and notes on a board.

use std::fmt;

use super::{Board, Entries, Entry, MoveError, TaskStatus, proofs};
use crate::puzzle::{Cell, Digit, DigitSet, Grid};

/// One change to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell,
    pub edit: Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Place(Digit),
    /// Takes out the digit or, where there is none, the notes.
    Erase,
    AddNotes(DigitSet),
    RemoveNotes(DigitSet),
}

/// Writes the move as it could be typed: `r4c7=5`, `r4c7=0`, `r4c7+125` or `r4c7-2`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.edit {
            Edit::Place(digit) => write!(f, "{}={digit}", self.cell),
            Edit::Erase => write!(f, "{}=0", self.cell),
            Edit::AddNotes(digits) => write!(f, "{}+{digits}", self.cell),
            Edit::RemoveNotes(digits) => write!(f, "{}-{digits}", self.cell),
        }
    }
}

/// Makes all of `moves`, or none. Returns them without those that only repeated a clue.
pub fn enter(board: &mut Board, moves: &[Move]) -> Result<Vec<Move>, MoveError> {
    let final_digits = digits_after(board, moves)?;

    // A slip must not wipe out notes. Whether a digit is one shows only once the whole batch is in.
    let slips = board.visibly_wrong(&final_digits);

    let right_before = board.right_digits();

    let mut made = moves.to_vec();
    made.retain(|made| board.puzzle.givens()[made.cell].is_none());

    for &Move { cell, edit } in &made {
        edit_entry(&mut board.state.entries[cell], edit);
        board.state.last_move = Some(cell);

        if let Edit::Place(digit) = edit
            && final_digits[cell] == Some(digit)
            && !slips.contains(cell)
        {
            remove_from_peers_notes(board, cell, digit);
        }
    }

    if !right_before.is_subset(board.right_digits()) {
        proofs::retract_unsupported(board);
    }

    Ok(made)
}

/// Tries the moves on the digits alone, which finds any that must be refused.
fn digits_after(board: &Board, moves: &[Move]) -> Result<Grid, MoveError> {
    let mut digits = board.digits();

    for &Move { cell, edit } in moves {
        if let Some(clue) = board.puzzle.givens()[cell] {
            // Repeating a clue is harmless, and lets a whole row or grid be typed.
            if edit == Edit::Place(clue) {
                continue;
            }
            return Err(MoveError::Clue(cell));
        }

        match edit {
            Edit::Place(digit) => digits[cell] = Some(digit),
            Edit::Erase => digits[cell] = None,
            Edit::AddNotes(_) | Edit::RemoveNotes(_) => {
                if digits[cell].is_some() {
                    return Err(MoveError::NoteOnDigit(cell));
                }
            }
        }
    }

    Ok(digits)
}

fn edit_entry(entry: &mut Entry, edit: Edit) {
    match edit {
        Edit::Place(digit) => entry.digit = Some(digit),
        Edit::Erase if entry.digit.is_some() => entry.digit = None,
        Edit::Erase => entry.notes = DigitSet::EMPTY,
        Edit::AddNotes(digits) => entry.notes |= digits,
        Edit::RemoveNotes(digits) => entry.notes -= digits,
    }
}

fn remove_from_peers_notes(board: &mut Board, cell: Cell, digit: Digit) {
    for peer in board.puzzle.peers(cell).iter() {
        board.state.entries[peer].notes -= DigitSet::only(digit);
    }
}

/// Takes the board back to its clues or, in a practice game, to its task.
pub fn clear(board: &mut Board) {
    board.state.last_move = None;

    board.state.entries = match &mut board.state.task {
        Some(task) => {
            task.status = TaskStatus::Open;
            task.entries(&board.puzzle)
        }
        None => Entries::with_digits(board.puzzle.givens()),
    };
}

/// Notes in each blank the digits that its cage's sum, its peers and the hints so far leave.
pub fn fill_in_notes(board: &mut Board) {
    let candidates = board.candidates();

    for cell in board.digits().blanks().iter() {
        board.state.entries[cell].notes = candidates.at(cell);
    }
}
