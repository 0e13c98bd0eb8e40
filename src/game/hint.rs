//! Hints. They reason from the correct digits and from what earlier hints proved, never from notes.

use super::{Board, Edit, Move, moves};
use crate::logic::{Step, Technique, next_step};
use crate::puzzle::{Candidate, CandidateSet, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A digit that differs from the solution. No logic is sound until it has gone.
    WrongDigit(Candidate),
    Step {
        step: Box<Step>,
        /// The eliminations that the step takes for granted; see [`Board::position_without`].
        given: CandidateSet,
    },
    /// Logic has run out, and this cell can be revealed.
    Reveal(Cell),
}

/// What applying one or more hints did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Applied {
    pub erased: Option<Candidate>,
    /// One for each step, in order. A revealed digit has none.
    pub techniques: Vec<Technique>,
    pub eliminations: CandidateSet,
    pub placement: Option<Candidate>,
}

/// How many hints to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OneStep,
    /// Up to and including the next that places a digit.
    NextDigit,
}

impl Applied {
    /// The digit that the hints wrote or erased, as a move.
    pub(super) fn as_move(&self) -> Option<Move> {
        let placing = self.placement.map(|placed| Move {
            cell: placed.cell,
            edit: Edit::Place(placed.digit),
        });
        let erasing = self.erased.map(|wrong| Move {
            cell: wrong.cell,
            edit: Edit::Erase,
        });

        placing.or(erasing)
    }
}

/// The hint for a board that is not yet solved.
pub fn next(board: &Board) -> Hint {
    if let Some(wrong) = wrong_digit(board) {
        return Hint::WrongDigit(wrong);
    }

    let mut given = board.state.proved;
    let mut position = board.position_without(&given);

    // A step that the player has already made in their notes would teach them nothing.
    while let Some(step) = next_step(&position) {
        if !notes_reflect(board, &step) {
            return Hint::Step {
                step: Box::new(step),
                given,
            };
        }

        given |= step.eliminations;
        position.apply(&step);
    }

    let blanks = position.blanks().iter();
    let with_fewest_candidates = blanks.min_by_key(|&cell| position.at(cell).len());

    Hint::Reveal(with_fewest_candidates.unwrap_or(Cell::FIRST))
}

/// The last move if that is wrong, and otherwise the first wrong digit in reading order.
fn wrong_digit(board: &Board) -> Option<Candidate> {
    let mistakes = board.mistakes();
    let latest = board
        .state
        .last_move
        .filter(|&cell| mistakes.contains(cell));
    let cell = latest.or(mistakes.first())?;

    Some(Candidate::new(cell, board.state.entries[cell].digit?))
}

fn notes_reflect(board: &Board, step: &Step) -> bool {
    // A cell without notes has ruled nothing out.
    let is_ruled_out = |Candidate { cell, digit }| {
        let notes = board.state.entries[cell].notes;
        !notes.is_empty() && !notes.contains(digit)
    };

    step.placement.is_none() && step.eliminations.iter().all(is_ruled_out)
}

pub fn apply(board: &mut Board, reach: Reach) -> Applied {
    let mut applied = Applied::default();

    loop {
        match next(board) {
            Hint::WrongDigit(wrong) => applied.erased = Some(wrong),
            // A cell is only revealed if that is the hint which was offered.
            Hint::Reveal(_) if !applied.techniques.is_empty() => return applied,
            Hint::Reveal(cell) => {
                applied.placement = board.solution[cell].map(|digit| Candidate::new(cell, digit));
            }
            Hint::Step { step, given } => {
                board.state.proved = given | step.eliminations;
                show_in_notes(board, &step.eliminations);

                applied.techniques.push(step.technique);
                applied.eliminations |= step.eliminations;
                applied.placement = step.placement;
            }
        }

        if let Some(writing) = applied.as_move() {
            let written = moves::enter(board, &[writing]);
            debug_assert!(written.is_ok(), "a hint never touches a clue");
            return applied;
        }
        if reach == Reach::OneStep {
            return applied;
        }
    }
}

/// A cell with no other notes is given its candidates, or the elimination would leave no mark.
fn show_in_notes(board: &mut Board, eliminations: &CandidateSet) {
    let candidates = *board.position_without(&board.state.proved).candidates();

    for cell in eliminations.cells().iter() {
        let notes = &mut board.state.entries[cell].notes;

        *notes -= eliminations.at(cell);
        if notes.is_empty() {
            *notes = candidates.at(cell);
        }
    }
}
