//! The hint and the verdicts of a practice game, for as long as its task is open.

use super::{Board, Edit, Move, Task, proofs};
use crate::logic::{Position, Stage, Step, every_step, next_step};
use crate::puzzle::{Candidate, CandidateSet, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// The move is part of the step, which removes this many more candidates.
    OnTrack {
        left: usize,
    },
    /// The move does no harm, but does not come from the technique.
    Beside,
    FalseDigit(Candidate),
    TrueDigitRemoved(Candidate),
}

impl Task {
    /// The step that a hint shows.
    pub(super) fn stage(&self, board: &Board) -> Option<Stage> {
        let position = self.position(&board.puzzle);
        let easiest = next_step(&position).filter(|step| step.technique == self.technique);
        let step = easiest.or_else(|| self.steps(&board.puzzle).into_iter().next())?;

        let facts: Vec<_> = proofs::standing(board).map(|proof| proof.fact).collect();
        Some(Stage::new(&position, Vec::new(), step, &facts))
    }

    /// Judges `moves`, which have just been made. `before` are the notes from before them.
    ///
    /// There is no verdict on moves that only erase a digit or add notes.
    pub(super) fn judge(
        &self,
        moves: &[Move],
        before: &CandidateSet,
        board: &Board,
    ) -> Option<Verdict> {
        let digits = board.digits();
        let notes = board.state.entries.visible_notes();
        let is_true = |it: &Candidate| board.solution[it.cell] == Some(it.digit);

        // Notes that go because a digit was placed are not the player's own deduction.
        let mut placed = CandidateSet::EMPTY;
        let mut removed = CandidateSet::EMPTY;
        for &Move { cell, edit } in moves {
            match (edit, digits[cell]) {
                (Edit::Place(_), Some(digit)) => {
                    placed |= CandidateSet::only(Candidate::new(cell, digit))
                }
                (_, None) => removed.insert(cell, before.at(cell) - notes.at(cell)),
                _ => {}
            }
        }

        if let Some(wrong) = placed.iter().find(|it| !is_true(it)) {
            return Some(Verdict::FalseDigit(wrong));
        }
        if let Some(answer) = removed.iter().find(is_true) {
            return Some(Verdict::TrueDigitRemoved(answer));
        }
        if placed.is_empty() && removed.is_empty() {
            return None;
        }

        let is_begun = |step: &&Step| match step.placement {
            Some(placement) => placed.contains(placement),
            None => step.eliminations.intersects(&removed),
        };
        let steps = self.steps(&board.puzzle);
        let left = steps
            .iter()
            .filter(is_begun)
            .map(|step| (step.eliminations & notes).len());

        Some(match left.min() {
            None => Verdict::Beside,
            Some(0) => Verdict::Passed,
            Some(left) => Verdict::OnTrack { left },
        })
    }

    /// Any of these meets the task.
    fn steps(&self, puzzle: &Puzzle) -> Vec<Step> {
        every_step(self.technique, &self.position(puzzle))
    }

    fn position<'p>(&self, puzzle: &'p Puzzle) -> Position<'p> {
        Position::narrowed(puzzle, &self.digits, &self.candidates)
    }
}
