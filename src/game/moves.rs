//! Writing digits and notes on the board.

use std::fmt;

use super::{Event, Game, Refusal};
use crate::puzzle::{Cell, Digit, DigitSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell,
    pub edit: Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Place(Digit),
    /// Takes out the digit; or, where there is none, the notes.
    Erase,
    AddNotes(DigitSet),
    RemoveNotes(DigitSet),
}

/// As it could be typed: `r4c7=5`, `r4c7=0`, `r4c7+125`, `r4c7-2`.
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

impl Game {
    /// Makes all of `moves`, or none.
    pub(super) fn enter(&mut self, moves: &[Move]) -> Result<Event, Refusal> {
        let outcome = self.digits_after(moves)?;
        // A slip must not wipe out work. Whether a digit is one shows only once the whole batch is in.
        let slips = self.visibly_wrong(&outcome);
        let givens = self.puzzle.givens();
        let moves: Vec<Move> = moves
            .iter()
            .copied()
            .filter(|step| givens[step.cell].is_none())
            .collect();
        for &Move { cell, edit } in &moves {
            let entry = &mut self.state.board[cell];
            match edit {
                Edit::Place(digit) => entry.digit = Some(digit),
                Edit::Erase if entry.digit.is_some() => entry.digit = None,
                Edit::Erase => entry.notes = DigitSet::EMPTY,
                Edit::AddNotes(digits) => entry.notes |= digits,
                Edit::RemoveNotes(digits) => entry.notes -= digits,
            }
            if let Edit::Place(digit) = edit
                && outcome[cell] == Some(digit)
                && !slips.contains(cell)
            {
                self.puzzle
                    .peers(cell)
                    .iter()
                    .for_each(|peer| self.state.board[peer].notes -= DigitSet::only(digit));
            }
            self.state.last_move = Some(cell);
        }
        Ok(Event::Entered(moves))
    }

    fn digits_after(&self, moves: &[Move]) -> Result<Grid, Refusal> {
        let mut digits = self.state.board.digits();
        for &Move { cell, edit } in moves {
            match (edit, self.puzzle.givens()[cell]) {
                (Edit::Place(digit), Some(clue)) if digit == clue => {}
                (_, Some(_)) => return Err(Refusal::Clue(cell)),
                (Edit::Place(digit), None) => digits[cell] = Some(digit),
                (Edit::Erase, None) => digits[cell] = None,
                (_, None) if digits[cell].is_some() => return Err(Refusal::NoteOnDigit(cell)),
                (_, None) => {}
            }
        }
        Ok(digits)
    }
}
