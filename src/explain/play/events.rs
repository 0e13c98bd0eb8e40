//! What an action did, in a line or a few.

use itertools::Itertools;

use super::undoing;
use crate::explain::where_to_look::place;
use crate::explain::words::{self, first_three};
use crate::game::{Applied, Event, Move, Slips, Verdict};
use crate::logic::{Area, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit};

/// This many moves are repeated in full, which shows a swapped row and column in any typed batch.
const LONGEST_ECHO: usize = 30;

/// A sentence for each kind of slip that there is.
pub fn slips(slips: &Slips) -> String {
    let sentence =
        |cells: CellSet, words: fn(CellSet) -> String| (!cells.is_empty()).then(|| words(cells));

    let sentences = [
        sentence(slips.digits, wrong_digits),
        sentence(slips.notes, wrong_notes),
        sentence(slips.cages, wrong_sets),
    ];
    sentences.into_iter().flatten().join(" ")
}

fn wrong_notes(cells: CellSet) -> String {
    format!(
        "The notes in {} leave out the answer.",
        first_three(cells.iter())
    )
}

fn wrong_sets(heads: CellSet) -> String {
    let cages = if heads.len() == 1 { "cage" } else { "cages" };

    format!(
        "The true set is crossed off in the {cages} at {}.",
        first_three(heads.iter())
    )
}

pub fn wrong_digits(cells: CellSet) -> String {
    let verb = if cells.len() == 1 { "is" } else { "are" };

    format!("{} {verb} wrong.", first_three(cells.iter()))
}

pub fn what_happened(event: &Event) -> Option<String> {
    Some(match event {
        Event::Quiet | Event::Nudged(_) | Event::HintShown(_) => return None,
        Event::Entered(moves) => entered(moves),
        Event::Judged(event, verdict) => {
            let done = what_happened(event).unwrap_or_default();
            format!("{done}{}", judged(*verdict)).trim_start().into()
        }
        Event::Undone(patch) => format!("Undid {}.", undoing::name(patch)),
        Event::Redone(patch) => format!("Redid {}.", undoing::name(patch)),
        Event::Superseded => "Others have changed those cells since, so that step stays.".into(),
        Event::Cleared => "Cleared the board. Undo brings it all back.".into(),
        Event::AutoNotes => "Filled in the notes.".into(),
        Event::PencilledIn => "Pencilled in the open sets.".into(),
        Event::ClearedAround(cleared) => format!("{}.", words::capitalised(removal(cleared))),
        Event::Checked(found) if found.is_empty() => "Checked: everything so far is right.".into(),
        Event::Checked(found) => format!("⚠ Checked. {}", slips(found)),
        Event::HintApplied(applied) => hints_applied(applied),
    })
}

/// Says who has changed a cell first. `name` must be safe to show.
pub fn overtaken(name: Option<String>, cell: Cell, digit: Option<Digit>) -> String {
    let who = name.unwrap_or("A teammate".into());
    let change = match digit {
        Some(digit) => format!("put {} in {cell}", words::a_digit(digit)),
        None => format!("changed {cell}"),
    };

    format!("{who} has just {change}, so your move was not made.")
}

fn entered(moves: &[Move]) -> String {
    match moves.len() {
        0 => "That changed nothing.".into(),
        1..=LONGEST_ECHO => format!("Entered {}.", words::and(moves)),
        _ => format!("Entered {}.", first_three(moves)),
    }
}

/// What follows the echo of a move in a practice game. A pass has a panel of its own.
fn judged(verdict: Verdict) -> String {
    match verdict {
        Verdict::Passed => String::new(),
        Verdict::OnTrack { left } => {
            format!(
                " Good: the same step removes {}.",
                words::count(left, "more note")
            )
        }
        Verdict::Beside => " Not wrong, but not the step that the task asks for.".into(),
        Verdict::FalseDigit(Candidate { cell, digit }) => {
            format!("\n⚠ {cell} is not {digit}. Undo takes it back.")
        }
        Verdict::TrueDigitRemoved(Candidate { cell, digit }) => {
            format!("\n⚠ {cell} must keep its {digit}. Undo puts it back.")
        }
    }
}

/// Such as `Naked pair (row 1): removed 3 from r1c2.` Several steps are listed, one to a line.
fn hints_applied(applied: &Applied) -> String {
    if let Some(wrong) = applied.erased {
        return format!("Cleared the wrong {} from {}.", wrong.digit, wrong.cell);
    }
    if !applied.refilled.is_empty() {
        return format!("Refilled {}.", first_three(applied.refilled.iter()));
    }

    let effect = match applied.placement {
        Some(Candidate { cell, digit }) => format!("placed {cell}={digit}"),
        None => removal(&applied.eliminations),
    };
    let named =
        |(technique, area): &(Technique, Area)| format!("{} ({})", technique.name(), place(area));

    match applied.steps.as_slice() {
        [] => format!("Revealed: {effect}."),
        [only] => format!("{}: {effect}.", named(only)),
        several => format!(
            "{}\nThat {effect}.",
            words::numbered_lines(several.iter().map(named))
        ),
    }
}

fn removal(eliminations: &CandidateSet) -> String {
    match eliminations.cells().len() {
        ..=3 => format!("removed {}", words::candidates(eliminations)),
        cells => {
            let candidates = words::count(eliminations.len(), "note");
            format!("removed {candidates} from {cells} cells")
        }
    }
}
