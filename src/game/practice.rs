//! The hint and the verdicts of a practice game, whose task is open until its step is made.

use super::{Action, Board, Edit, Entries, Entry, Event, Move, Task, TaskStatus, Verdict, proofs};
use crate::logic::{Position, Stage, Step, digits_yielded, every_step, next_step};
use crate::puzzle::{Candidate, CandidateSet, DigitSet, Grid, Puzzle};

/// Keeps the task in step with an action that has just been made, and adds the verdict to its event.
pub fn follow(board: &mut Board, event: Event, action: &Action, before: &Entries) -> Event {
    let Some(mut task) = board.state.task.clone() else {
        return event;
    };

    let deduced = deductions(action, &event, before, board);
    let verdict = board
        .open_task()
        .and_then(|_| task.judge(deduced, before, board));

    let is_met_by_hint = matches!(&event, Event::HintApplied(applied) if applied.met_task);
    let is_new_writing = action.source().is_some() && board.state.entries != *before;

    let is_made_by_hand = verdict == Some(Verdict::Passed);
    let is_back_at_start = board.state.entries == task.entries(&board.puzzle);

    task.is_given_away |= is_met_by_hint;
    task.status = match task.status {
        _ if is_back_at_start => TaskStatus::Open,
        TaskStatus::Open if is_made_by_hand && !task.is_given_away => TaskStatus::Passed,

        // Undo, Redo and Auto notes can also make the step, but they earn no pass.
        TaskStatus::Open if is_made_by_hand || is_met_by_hint || task.is_made(board) => {
            TaskStatus::Shown
        }
        TaskStatus::Passed | TaskStatus::Shown if is_new_writing => TaskStatus::PlayedOn,
        status => status,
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
    /// The step that a hint shows: one in the player's position if any is left, else a prepared one.
    pub(super) fn stage(&self, board: &Board) -> Option<Stage> {
        let facts: Vec<_> = proofs::standing(board).map(|proof| proof.fact).collect();

        self.positions(&board.state.entries, board)
            .iter()
            .find_map(|position| {
                let easiest = next_step(position).filter(|step| step.technique == self.technique);
                let step =
                    easiest.or_else(|| every_step(self.technique, position).into_iter().next())?;

                Some(Stage::new(
                    position,
                    Vec::new(),
                    step.finished(position),
                    &facts,
                ))
            })
    }

    /// There is no verdict on an action that only erases a digit or adds notes.
    fn judge(&self, deduced: Deductions, before: &Entries, board: &Board) -> Option<Verdict> {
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

        let left_of = |step: &Step, position: &Position| {
            if !placed.is_empty() && digits_yielded(step, position).intersects(&placed) {
                return Some(0);
            }

            // A hint shows all that follows from the step, so any of that is a start on it.
            let in_full = step.clone().finished(position);
            let is_begun = in_full.eliminations.intersects(&removed);
            is_begun.then(|| (step.eliminations & notes).len())
        };

        let mut left = Vec::new();
        for position in &self.positions(before, board) {
            let steps = every_step(self.technique, position);
            left.extend(steps.iter().filter_map(|step| left_of(step, position)));
        }

        Some(match left.into_iter().min() {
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

        every_step(self.technique, &self.prepared(&board.puzzle))
            .iter()
            .any(|step| match step.placement {
                Some(Candidate { cell, digit }) => entries[cell].digit == Some(digit),
                None => step.eliminations.iter().all(is_removed),
            })
    }

    /// A step in either meets the task: the position of `entries`, and the one that was prepared.
    fn positions<'b>(&self, entries: &Entries, board: &'b Board) -> [Position<'b>; 2] {
        [self.reached(entries, board), self.prepared(&board.puzzle)]
    }

    /// The prepared position, with all that the player has rightly done since.
    fn reached<'b>(&self, entries: &Entries, board: &'b Board) -> Position<'b> {
        let answers: CandidateSet = board.solution.entries().collect();

        let own_digits = entries.digits();
        let right_digits = own_digits.entries().filter(|it| answers.contains(*it));
        let digits = Grid::with_entries(board.layout(), self.digits.entries().chain(right_digits));

        // A cell without notes has ruled nothing out, and a note that a guess covers still stands.
        let mut struck = CandidateSet::EMPTY;
        for cell in digits.blanks().iter() {
            let Entry { notes, covered, .. } = entries[cell];

            if !notes.is_empty() {
                struck.insert(cell, self.candidates.at(cell) - notes - covered);
            }
        }

        Position::narrowed(
            &board.puzzle,
            &digits,
            &(self.candidates - (struck - answers)),
        )
    }

    fn prepared<'p>(&self, puzzle: &'p Puzzle) -> Position<'p> {
        Position::narrowed(puzzle, &self.digits, &self.candidates)
    }
}
