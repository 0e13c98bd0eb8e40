//! Making a hint's changes on the board.

use super::choosing::{Hint, PlanProgress, is_done, next};
use crate::game::{Board, Edit, Move, MoveError, Slips, moves, notes, proofs};
use crate::logic::{Area, Stage, Technique};
use crate::puzzle::{Candidate, CandidateSet, CellSet};

/// What applying one or more hints did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Applied {
    pub erased: Option<Candidate>,
    /// The cells whose notes were filled in afresh, or whose cages got their sets back.
    pub refilled: CellSet,
    /// Each step that was made, in order. A revealed digit has none.
    pub steps: Vec<(Technique, Area)>,
    pub eliminations: CandidateSet,
    pub placement: Option<Candidate>,
    /// Whether the step was the one that a practice game asked for.
    pub met_task: bool,
}

/// How many steps to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OneStep,
    /// The rest of the plan, which ends with a digit.
    NextDigit,
}

impl Applied {
    /// The digit that the hints wrote or erased, as a move.
    pub fn as_move(&self) -> Option<Move> {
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

pub fn apply(board: &mut Board, reach: Reach) -> Applied {
    let mut applied = Applied::default();

    match next(board) {
        Hint::WrongDigit(wrong) => applied.erased = Some(wrong),
        Hint::WrongNotes(slips) => applied.refilled = refill(board, &slips),
        Hint::Step(progress) => applied = take_steps(board, &progress, reach),
        Hint::Reveal(cell) => {
            applied.placement = board.solution[cell].map(|digit| Candidate::new(cell, digit));
        }
    }

    if let Some(writing) = applied.as_move() {
        let written = moves::enter(board, &[writing]);
        debug_assert!(written.is_ok(), "a hint never touches a clue");
    }

    applied
}

/// Makes moves while a hint is open.
///
/// A hint shows candidates where the player has no notes. Striking one of those would leave no mark,
/// so the cell first gets its notes, as it does from Apply.
pub fn enter_by_hand(board: &mut Board, moves: &[Move]) -> Result<Vec<Move>, MoveError> {
    let strikes_in_bare_cell = |it: &Move| {
        let entry = board.state.entries[it.cell];

        matches!(it.edit, Edit::RemoveNotes(_)) && entry.digit.is_none() && entry.notes.is_empty()
    };
    let fitting = moves.iter().filter(|it| it.fits(board.layout()));
    let bare: CellSet = fitting
        .filter(|it| strikes_in_bare_cell(it))
        .map(|it| it.cell)
        .collect();

    // A refusal must change nothing, so this is tried on a copy.
    let mut noted = board.clone();
    for cell in bare.iter() {
        notes::refill(&mut noted, cell);
    }

    let made = moves::enter(&mut noted, moves)?;
    *board = noted;

    Ok(made)
}

/// Gives back every candidate and every set, since giving back only the right one would tell it.
fn refill(board: &mut Board, slips: &Slips) -> CellSet {
    for head in slips.cages.iter() {
        board.state.entries[head].crossed_off = 0;
    }
    notes::unshelve(board);

    for cell in slips.notes.iter() {
        notes::refill(board, cell);
    }

    slips.notes | slips.cages
}

fn take_steps(board: &mut Board, progress: &PlanProgress, reach: Reach) -> Applied {
    let (done, to_come) = progress.split();
    let taken = match reach {
        Reach::OneStep => &to_come[..1],
        Reach::NextDigit => to_come,
    };

    // Steps that the player made themselves are remembered too, since later hints may name them.
    for stage in done {
        proofs::record(board, stage);
    }

    let mut applied = Applied::default();
    for stage in taken {
        let is_news = !is_done(stage, board);
        proofs::record(board, stage);

        if is_news {
            take_step(board, stage, &mut applied);
        }
    }

    let asked_for = board.open_task().map(|task| task.technique);
    applied.met_task = applied
        .steps
        .iter()
        .any(|&(technique, _)| Some(technique) == asked_for);

    applied
}

fn take_step(board: &mut Board, stage: &Stage, applied: &mut Applied) {
    let area = stage.step.area(&stage.setting(&board.puzzle));
    applied.steps.push((stage.step.technique, area));
    applied.eliminations |= stage.eliminations();
    applied.placement = stage.step.placement;

    // The cage's notes may hold digits that its sum never allowed, and that no step removes.
    let (cage, in_sets) = stage.step.narrowing().unwrap_or_default();
    for cell in cage.iter() {
        board.state.entries[cell].notes &= in_sets;
    }

    for cell in (stage.eliminations().cells() | cage).iter() {
        let entry = &mut board.state.entries[cell];
        entry.notes -= entry.proved;

        // In a cell with no notes, an elimination would leave no mark. One that was made only on
        // the way to a digit needs none.
        if entry.notes.is_empty() && stage.step.placement.is_none() {
            notes::refill(board, cell);
        }
    }
}
