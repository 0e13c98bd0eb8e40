//! Undo and redo, as patches. Replaying a log of actions would freeze how notes and hints behave.

use super::{Entries, Entry};
use crate::puzzle::Cell;

const DEEPEST_UNDO: usize = 500;

/// What one step did to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub before: Entry,
    pub after: Entry,
}

impl Change {
    /// A change for each cell that differs.
    pub(super) fn between(before: &Entries, after: &Entries) -> Vec<Self> {
        Cell::all()
            .filter(|&cell| before[cell] != after[cell])
            .map(|cell| Self {
                cell,
                before: before[cell],
                after: after[cell],
            })
            .collect()
    }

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
    /// Adds a step. `subject` is the cell that it was about, if that is known.
    pub(super) fn record(&mut self, mut changes: Vec<Change>, subject: Option<Cell>) {
        // Changed digits sort before changed notes, and the subject comes first among its kind.
        changes.sort_by_key(|change| (change.keeps_digit(), Some(change.cell) != subject));

        if self.done.len() >= DEEPEST_UNDO {
            self.done.remove(0);
        }
        self.done.push(changes);
        self.undone.clear();
    }

    /// Takes back the last step, and returns the cells that it was about.
    pub(super) fn undo(&mut self, entries: &mut Entries) -> Option<Vec<Cell>> {
        let step = self.done.pop()?;
        for change in &step {
            entries[change.cell] = change.before;
        }

        let cells = subjects(&step);
        self.undone.push(step);
        Some(cells)
    }

    /// Makes the last undone step again, and returns the cells that it was about.
    pub(super) fn redo(&mut self, entries: &mut Entries) -> Option<Vec<Cell>> {
        let step = self.undone.pop()?;
        for change in &step {
            entries[change.cell] = change.after;
        }

        let cells = subjects(&step);
        self.done.push(step);
        Some(cells)
    }

    /// Every change that undo or redo could make.
    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.done.iter().chain(&self.undone).flatten()
    }
}

/// The cells whose digits changed or, if none did, those whose notes did.
fn subjects(step: &[Change]) -> Vec<Cell> {
    let is_only_notes = step.iter().all(Change::keeps_digit);

    step.iter()
        .filter(|change| is_only_notes || !change.keeps_digit())
        .map(|change| change.cell)
        .collect()
}
