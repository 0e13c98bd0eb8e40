//! Which hint a board needs now.

use crate::game::{Board, Slips, proofs};
use crate::logic::{self, Stage};
use crate::puzzle::{Candidate, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A digit that differs from the solution. No logic is sound until it has gone.
    WrongDigit(Candidate),
    /// Notes, or crossed-off sets, that rule out the solution. No digit is wrong.
    WrongNotes(Slips),
    Step(PlanProgress),
    /// Logic has run out, and this cell can be revealed.
    Reveal(Cell),
}

/// A plan, and how far along it the board is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanProgress {
    stages: Vec<Stage>,
    /// The index of the first stage that is not done. There always is one.
    current: usize,
}

impl PlanProgress {
    pub fn stage(&self) -> &Stage {
        &self.stages[self.current]
    }

    /// Which of the plan's stages is next, counting from 1.
    pub fn number(&self) -> usize {
        self.current + 1
    }

    pub fn length(&self) -> usize {
        self.stages.len()
    }

    /// The stages that are done, and those that are still to come.
    pub(super) fn split(&self) -> (&[Stage], &[Stage]) {
        self.stages.split_at(self.current)
    }
}

/// The hint for a board that is not yet solved.
pub fn next(board: &Board) -> Hint {
    let slips = Slips::on(board);

    if let Some(wrong) = wrong_digit(board, &slips) {
        return Hint::WrongDigit(wrong);
    }
    if !slips.is_empty() {
        return Hint::WrongNotes(slips);
    }

    // A plan might well find a way round the step that a practice game is there to teach.
    let of_task = board.open_task().and_then(|task| task.stage(board));
    if let Some(stage) = of_task.filter(|stage| !is_done(stage, board)) {
        return Hint::Step(PlanProgress {
            stages: vec![stage],
            current: 0,
        });
    }

    let known = proofs::knowledge_before_plan(board);
    let stages = logic::plan(&known);

    if let Some(current) = stages.iter().position(|stage| !is_done(stage, board)) {
        return Hint::Step(PlanProgress { stages, current });
    }

    let blanks = known.position.blanks().iter();
    let with_fewest_candidates = blanks.min_by_key(|&cell| known.position.at(cell).len());

    Hint::Reveal(with_fewest_candidates.unwrap_or(Cell::FIRST))
}

/// The last move if that is wrong, and otherwise the first wrong digit in reading order.
fn wrong_digit(board: &Board, slips: &Slips) -> Option<Candidate> {
    let latest = board
        .state
        .last_move
        .filter(|&cell| slips.digits.contains(cell));
    let cell = latest.or(slips.digits.first())?;

    Some(Candidate::new(cell, board.state.entries[cell].digit?))
}

/// Whether a hint has made the stage's step, or the player has made it in their notes.
pub(super) fn is_done(stage: &Stage, board: &Board) -> bool {
    let is_ruled_out = |Candidate { cell, digit }| {
        let entry = board.state.entries[cell];

        // A cell without notes has ruled nothing out, and nor have notes that are only jottings.
        let has_full_notes = !entry.notes.is_empty() && !board.state.notes_are_partial;
        entry.proved.contains(digit) || (has_full_notes && !entry.notes.contains(digit))
    };

    stage.step.placement.is_none() && stage.step.eliminations.iter().all(is_ruled_out)
}
