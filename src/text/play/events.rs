//! What an action did, in a line or a few.

use super::undoing;
use crate::game::{Applied, Edit, Event, Move, Slips, Verdict};
use crate::logic::{Area, Technique};
use crate::model::Language;
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, Layout};
use crate::text::lists::numbered_lines;
use crate::text::{and, candidates, first_three, say, technique_in};

/// This many moves are repeated in full, which shows a swapped row and column in any typed batch.
const LONGEST_ECHO: usize = 30;

/// A sentence for each kind of slip that there is.
pub fn slips(language: Language, slips: &Slips) -> String {
    let mut sentences = Vec::new();

    if !slips.digits.is_empty() {
        sentences.push(wrong_digits(language, slips.digits));
    }
    if !slips.notes.is_empty() {
        sentences.push(say!(
            language,
            "wrong-notes",
            cells = first_three(slips.notes.iter())
        ));
    }
    if !slips.cages.is_empty() {
        sentences.push(say!(
            language,
            "wrong-sets",
            count = slips.cages.len(),
            cells = first_three(slips.cages.iter())
        ));
    }

    sentences.join(" ")
}

pub fn wrong_digits(language: Language, cells: CellSet) -> String {
    say!(
        language,
        "wrong-digits",
        count = cells.len(),
        cells = first_three(cells.iter())
    )
}

pub fn what_happened(language: Language, layout: Layout, event: &Event) -> Option<String> {
    Some(match event {
        Event::Quiet | Event::Nudged(_) | Event::HintShown(_) => return None,
        Event::Entered(moves) => entered(language, moves),
        Event::Judged(event, verdict) => {
            let done = what_happened(language, layout, event).unwrap_or_default();
            with_verdict(language, &done, *verdict)
        }
        Event::Undone(patch) => say!(language, "undid", step = undoing::name(language, patch)),
        Event::Redone(patch) => say!(language, "redid", step = undoing::name(language, patch)),
        Event::Superseded => say!(language, "superseded"),
        Event::Cleared => say!(language, "cleared"),
        Event::AutoNotes => say!(language, "filled-notes"),
        Event::PencilledIn => say!(language, "pencilled-in"),
        Event::ClearedAround(cleared) => say!(
            language,
            "cleared-around",
            effect = removal(language, cleared)
        ),
        Event::Checked(found) if found.is_empty() => say!(language, "checked-right"),
        Event::Checked(found) => say!(language, "checked-wrong", slips = slips(language, found)),
        Event::HintApplied(applied) => hints_applied(language, layout, applied),
    })
}

/// Says who has changed a cell first. `name` must be safe to show.
pub fn overtaken(
    language: Language,
    name: Option<String>,
    cell: Cell,
    digit: Option<Digit>,
) -> String {
    let name = name.unwrap_or_else(|| say!(language, "a-teammate"));

    match digit {
        Some(digit) => say!(language, "overtaken-by-digit", name, digit, cell),
        None => say!(language, "overtaken", name, cell),
    }
}

fn entered(language: Language, moves: &[Move]) -> String {
    if let [
        Move {
            cell,
            edit: Edit::Erase,
        },
    ] = *moves
    {
        return say!(language, "erased", cell);
    }

    match moves.len() {
        0 => say!(language, "entered-nothing"),
        1..=LONGEST_ECHO => say!(language, "entered", moves = and(moves)),
        _ => say!(language, "entered", moves = first_three(moves)),
    }
}

/// Adds to the echo of a move in a practice game. A pass has a panel of its own.
fn with_verdict(language: Language, echo: &str, verdict: Verdict) -> String {
    let (gap, remark) = match verdict {
        Verdict::Passed => return echo.into(),

        Verdict::OnTrack { left } => (' ', say!(language, "practice-on-track", left)),
        Verdict::Beside => (' ', say!(language, "practice-beside")),

        Verdict::FalseDigit(Candidate { cell, digit }) => {
            ('\n', say!(language, "practice-false-digit", cell, digit))
        }
        Verdict::TrueDigitRemoved(Candidate { cell, digit }) => {
            ('\n', say!(language, "practice-true-note", cell, digit))
        }
    };

    format!("{echo}{gap}{remark}").trim_start().into()
}

/// Such as `Naked pair (row 1): removed 3 from r1c2.` Several steps are listed, one to a line.
fn hints_applied(language: Language, layout: Layout, applied: &Applied) -> String {
    if let Some(wrong) = applied.erased {
        return say!(
            language,
            "applied-erasure",
            digit = wrong.digit,
            cell = wrong.cell
        );
    }
    if !applied.refilled.is_empty() {
        return say!(
            language,
            "applied-refill",
            cells = first_three(applied.refilled.iter())
        );
    }

    let effect = match applied.placement {
        Some(Candidate { cell, digit }) => say!(language, "effect-placed", cell, digit),
        None => removal(language, &applied.eliminations),
    };
    let named = |(technique, area): &(Technique, Area)| {
        say!(
            language,
            "applied-step",
            technique = technique_in(layout, *technique),
            area
        )
    };

    match applied.steps.as_slice() {
        [] => say!(language, "applied-reveal", effect),
        [only] => say!(language, "applied-one-step", step = named(only), effect),

        several => {
            let lines = numbered_lines(several.iter().map(named));
            let ending = say!(language, "applied-steps", effect);

            format!("{lines}\n{ending}")
        }
    }
}

fn removal(language: Language, eliminations: &CandidateSet) -> String {
    match eliminations.cells().len() {
        ..=3 => say!(
            language,
            "effect-removed",
            removal = candidates(eliminations)
        ),
        cells => say!(
            language,
            "effect-removed-many",
            notes = eliminations.len(),
            cells
        ),
    }
}
