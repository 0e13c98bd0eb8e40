//! What keeps the players of one board from spoiling each other's work.
//!
//! The [`Ledger`] says who last changed each cell, and at which revision of the board. A move that
//! would remove something which its player has not yet seen is refused.

use std::collections::BTreeMap;

use super::{CellChange, Entries, MoveError, SeatId};
use crate::puzzle::{Cell, CellSet, Digit};

/// A cell that nobody has changed has no line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger(pub BTreeMap<Cell, LedgerLine>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LedgerLine {
    /// The last change to anything in the cell.
    pub latest: Signature,
    /// The last change by any other seat, which the maker of the latest may not have seen.
    pub earlier: Option<Signature>,
    /// Who last changed the digit, which only they can undo.
    pub digit_by: Option<SeatId>,
    /// Whose digit it counts as.
    pub author: Option<SeatId>,
    /// The last digit that another seat removed, with its author, who has it again if it returns.
    pub displaced: Option<(Digit, SeatId)>,
}

/// Who made a change, and the first revision that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub seat: SeatId,
    pub revision: u32,
}

/// How one seat stands to a shared board, for the length of one request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teamwork {
    pub ledger: Ledger,
    pub seat: SeatId,
    /// The revision that the player was looking at.
    pub seen: u32,
    /// The revision that the board will have once it is saved.
    pub next_revision: u32,
}

impl Ledger {
    /// The cells whose digits count as this seat's.
    pub fn cells_of(&self, seat: SeatId) -> CellSet {
        let own = self.0.iter().filter(|(_, line)| line.author == Some(seat));

        own.map(|(&cell, _)| cell).collect()
    }
}

impl Teamwork {
    /// The cells whose digits another seat has changed last.
    pub(super) fn others_digits(&self) -> CellSet {
        let is_others = |line: &LedgerLine| line.digit_by.is_some_and(|seat| seat != self.seat);
        let lines = self.ledger.0.iter();

        lines
            .filter(|(_, line)| is_others(line))
            .map(|(&cell, _)| cell)
            .collect()
    }

    pub(super) fn has_missed_anything(&self) -> bool {
        let mut lines = self.ledger.0.values();

        lines.any(|line| self.unseen_change(line).is_some())
    }

    /// The refusal that is due if another seat has changed `cell` since the player looked.
    pub(super) fn overtaken_at(&self, cell: Cell, entries: &Entries) -> Option<MoveError> {
        let change = self.unseen_change(self.ledger.0.get(&cell)?)?;

        Some(MoveError::Overtaken {
            cell,
            by: change.seat,
            digit: entries[cell].digit,
        })
    }

    /// Fails if going from `before` to `after` removes anything that the player has not seen.
    pub(super) fn require_seen(&self, before: &Entries, after: &Entries) -> Result<(), MoveError> {
        let changes = CellChange::between(before, after);

        // A digit clears its corner marks in passing, which is no reason to refuse it.
        let is_digit = changes.iter().any(|change| !change.keeps_digit());
        let loses_annotation = |change: &CellChange| {
            let CellChange { before, after, .. } = change;

            !is_digit && before.annotation.is_lessened_in(after.annotation)
        };

        let mut losses = changes
            .iter()
            .filter(|it| removes_something(it) || loses_annotation(it));

        match losses.find_map(|change| self.overtaken_at(change.cell, before)) {
            Some(refusal) => Err(refusal),
            None => Ok(()),
        }
    }

    /// Notes that this seat has taken the entries from `before` to `after`.
    pub(super) fn record(&mut self, before: &Entries, after: &Entries) {
        // A note that is only covered or uncovered has not been changed by anyone.
        let is_written = |change: &CellChange| {
            change.before.writing() != change.after.writing() || !change.keeps_digit()
        };

        let changes = CellChange::between(before, after);
        let seat = self.seat;

        for change in changes.into_iter().filter(is_written) {
            let line = self.sign(change.cell);

            if !change.keeps_digit() {
                line.credit(&change, seat);
            }
        }
    }

    /// Notes that this seat has made the last change to `cell`.
    pub(super) fn sign(&mut self, cell: Cell) -> &mut LedgerLine {
        let signature = Signature {
            seat: self.seat,
            revision: self.next_revision,
        };
        let line = self.ledger.0.entry(cell).or_insert(LedgerLine {
            latest: signature,
            earlier: None,
            digit_by: None,
            author: None,
            displaced: None,
        });

        if line.latest.seat != self.seat {
            line.earlier = Some(line.latest);
        }
        line.latest = signature;

        line
    }

    fn unseen_change(&self, line: &LedgerLine) -> Option<Signature> {
        let mut changes = [line.latest].into_iter().chain(line.earlier);

        changes.find(|change| change.seat != self.seat && change.revision > self.seen)
    }
}

impl LedgerLine {
    fn credit(&mut self, change: &CellChange, seat: SeatId) {
        let author_of = |digit| match self.displaced {
            Some((displaced, author)) if displaced == digit => author,
            _ => seat,
        };
        let author = change.after.digit.map(author_of);

        if let (Some(digit), Some(old_author)) = (change.before.digit, self.author)
            && old_author != seat
        {
            self.displaced = Some((digit, old_author));
        }
        self.author = author;
        self.digit_by = Some(seat);
    }
}

fn removes_something(change: &CellChange) -> bool {
    let loses_digit = change.before.digit.is_some() && !change.keeps_digit();
    let loses_notes = !change
        .before
        .all_notes()
        .is_subset(change.after.all_notes());
    let brings_set_back = change.before.crossed_off & !change.after.crossed_off != 0;

    loses_digit || loses_notes || brings_set_back
}
