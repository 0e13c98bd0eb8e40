//! Undo and redo, as patches. Replaying a log of actions would freeze how notes and hints behave.

use super::{Board, Entry};
use crate::puzzle::Cell;

const DEEPEST_UNDO: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub before: Entry,
    pub after: Entry,
}

impl Change {
    pub(super) fn keeps_digit(&self) -> bool {
        self.before.digit == self.after.digit
    }
}

/// Two stacks of steps. A step's first change is to the cell that the step was about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub done: Vec<Vec<Change>>,
    pub undone: Vec<Vec<Change>>,
}

impl History {
    pub(super) fn record(&mut self, mut changes: Vec<Change>, subject: Option<Cell>) {
        changes.sort_by_key(|change| (change.keeps_digit(), Some(change.cell) != subject));
        if self.done.len() >= DEEPEST_UNDO {
            self.done.remove(0);
        }
        self.done.push(changes);
        self.undone.clear();
    }

    /// Returns the cells that the step was about.
    pub(super) fn undo(&mut self, board: &mut Board) -> Option<Vec<Cell>> {
        let step = self.done.pop()?;
        step.iter()
            .for_each(|change| board[change.cell] = change.before);
        Some(subjects(self.undone.push_mut(step)))
    }

    pub(super) fn redo(&mut self, board: &mut Board) -> Option<Vec<Cell>> {
        let step = self.undone.pop()?;
        step.iter()
            .for_each(|change| board[change.cell] = change.after);
        Some(subjects(self.done.push_mut(step)))
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.done.iter().chain(&self.undone).flatten()
    }
}

/// The cells whose digits changed; failing that, those whose notes did.
fn subjects(step: &[Change]) -> Vec<Cell> {
    let only_notes = step.iter().all(Change::keeps_digit);
    step.iter()
        .filter(|change| only_notes || !change.keeps_digit())
        .map(|change| change.cell)
        .collect()
}
