//! The hint and the verdicts of a practice game, whose task is open until its step is made.

use super::{Action, Board, Edit, Entries, Entry, Event, Move, Task, TaskStatus, Verdict, proofs};
use crate::logic::{Position, Stage, Step, every_step, next_step};
use crate::puzzle::{Candidate, CandidateSet, DigitSet, Puzzle};

/// Keeps the task in step with an action that has just been made, and adds the verdict to its event.
pub fn follow(board: &mut Board, event: Event, action: &Action, before: &Entries) -> Event {
    let Some(mut task) = board.state.task.clone() else {
        return event;
    };

    let deduced = deductions(action, &event, before, board);
    let verdict = board.open_task().and_then(|_| task.judge(deduced, board));

    // Undo, Redo and Auto notes can also make the step or take it back, but they earn no pass.
    task.status = match task.status {
        _ if verdict == Some(Verdict::Passed) => TaskStatus::Passed,
        _ if !task.is_made(board) => TaskStatus::Open,
        TaskStatus::Open => TaskStatus::Shown,
        closed => closed,
    };
    board.state.task = Some(task);

    match verdict {
        Some(verdict) => Event::Judged(Box::new(event), verdict),
        None => event,
    }
}

/// What a player has claimed by one action.
#[derive(Default)]
struct Deductions {
    placed: CandidateSet,
    removed: CandidateSet,
}

fn deductions(action: &Action, event: &Event, before: &Entries, board: &Board) -> Deductions {
    let digits = board.digits();
    let gone = before.visible_notes() - board.state.entries.visible_notes();
    let mut deduced = Deductions::default();

    match (action, event) {
        (Action::ToggleSet(..) | Action::PencilIn(_) | Action::ClearAround(_), _) => {
            deduced.removed = gone;
        }
        // Notes that go because a digit was placed are not the player's own deduction.
        (_, Event::Entered(moves)) => {
            for &Move { cell, edit } in moves {
                match (edit, digits[cell]) {
                    (Edit::Place(_), Some(digit)) => {
                        deduced.placed.insert(cell, DigitSet::only(digit))
                    }
                    (_, None) => deduced.removed.insert(cell, gone.at(cell)),
                    _ => {}
                }
            }
        }
        _ => {}
    }

    deduced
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

    /// There is no verdict on an action that only erases a digit or adds notes.
    fn judge(&self, deduced: Deductions, board: &Board) -> Option<Verdict> {
        let Deductions { placed, removed } = deduced;
        let notes = board.state.entries.visible_notes();
        let is_true = |it: &Candidate| board.solution[it.cell] == Some(it.digit);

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

    /// Whether the board shows the whole of some step that meets the task.
    fn is_made(&self, board: &Board) -> bool {
        let entries = &board.state.entries;

        // A note that a guess merely covers has not been removed.
        let is_removed = |Candidate { cell, digit }| {
            let Entry {
                notes,
                covered,
                proved,
                ..
            } = entries[cell];
            let has_others = !notes.is_empty();

            proved.contains(digit) || (has_others && !(notes | covered).contains(digit))
        };

        self.steps(&board.puzzle)
            .iter()
            .any(|step| match step.placement {
                Some(Candidate { cell, digit }) => entries[cell].digit == Some(digit),
                None => step.eliminations.iter().all(is_removed),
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
