//! The line that says what the last tap or typed move did.

use itertools::Itertools;

use crate::bot::messages::text::first_three;
use crate::explain::words;
use crate::game::{Applied, Event, Move};
use crate::logic::Technique;
use crate::puzzle::{CandidateSet, Cell, CellSet};
use crate::view::Notice;

/// This many moves are repeated in full, which shows a swapped row and column in any typed batch.
const LONGEST_ECHO: usize = 30;

pub fn text(notice: &Notice) -> Option<String> {
    match notice {
        Notice::None => None,
        Notice::Did(event) => what_happened(event),
        Notice::Refused(refusal) => Some(format!("⚠ {refusal}")),
        Notice::OutOfDate => Some(
            "That tap was on an out-of-date board, and changed nothing. This is the board now."
                .into(),
        ),
    }
}

pub fn wrong_digits(cells: CellSet) -> String {
    let verb = if cells.len() == 1 { "is" } else { "are" };

    format!("{} {verb} wrong.", first_three(cells.iter()))
}

fn what_happened(event: &Event) -> Option<String> {
    Some(match event {
        Event::Quiet | Event::HintShown(_) => return None,
        Event::Entered(moves) => entered(moves),
        Event::Undone(cells) => format!("Undid the change to {}.", in_reading_order(cells)),
        Event::Redone(cells) => format!("Redid the change to {}.", in_reading_order(cells)),
        Event::Cleared => "Cleared the board. Undo brings it all back.".into(),
        Event::AutoNotes => "Filled in the notes.".into(),
        Event::Checked { mistakes } if mistakes.is_empty() => {
            "Checked: every digit so far is right.".into()
        }
        Event::Checked { mistakes } => format!("⚠ Checked. {}", wrong_digits(*mistakes)),
        Event::HintApplied(applied) => hints_applied(applied),
    })
}

fn entered(moves: &[Move]) -> String {
    match moves.len() {
        0 => "Those are clues already, so nothing changed.".into(),
        1..=LONGEST_ECHO => format!("Entered {}.", words::and(moves)),
        _ => format!("Entered {}.", first_three(moves)),
    }
}

fn in_reading_order(cells: &[Cell]) -> String {
    first_three(cells.iter().sorted().dedup())
}

/// Such as `Naked pair: removed 3 from r1c2, then placed r1c2=5.`
fn hints_applied(applied: &Applied) -> String {
    if let Some(wrong) = applied.erased {
        return format!("Cleared the wrong {} from {}.", wrong.digit, wrong.cell);
    }

    let removed = removal(&applied.eliminations);
    let placed = applied
        .placement
        .map(|placed| format!("placed {}={}", placed.cell, placed.digit));
    let effects = removed.into_iter().chain(placed).join(", then ");

    format!("{}: {effects}.", method(&applied.techniques))
}

fn removal(eliminations: &CandidateSet) -> Option<String> {
    match eliminations.cells().len() {
        0 => None,
        1..=3 => Some(format!("removed {}", words::candidates(eliminations))),
        cells => {
            let candidates = words::count(eliminations.len(), "candidate");
            Some(format!("removed {candidates} from {cells} cells"))
        }
    }
}

fn method(techniques: &[Technique]) -> String {
    match techniques {
        [] => "Revealed".into(),
        [only] => only.name().into(),
        several => {
            let names = several.iter().unique().map(|technique| technique.name());
            format!("{} steps ({})", several.len(), first_three(names))
        }
    }
}
