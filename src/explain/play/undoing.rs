//! Naming an undo step, so that Undo and Redo can say what they did.

use crate::explain::words::first_three;
use crate::game::{CellChange, Patch, Source};
use crate::puzzle::CellSet;

/// Such as `r4c7=5`, `Auto notes` or `the hint that led to r4c7=5`.
pub fn name(patch: &Patch) -> String {
    let (of_notes, of_digits): (Vec<&CellChange>, Vec<&CellChange>) = patch
        .changes
        .iter()
        .partition(|change| change.keeps_digit());

    let cells: CellSet = of_notes.iter().map(|change| change.cell).collect();
    let cells = first_three(cells.iter());
    let digits = first_three(of_digits.iter().copied().map(digit_change));

    match (patch.source, of_digits.is_empty()) {
        (Source::Clear, _) => "Clear".into(),
        (Source::AutoNotes, _) => "Auto notes".into(),
        (Source::PencilIn, _) => "Pencil in".into(),
        (Source::CageSet, _) => format!("the change to the cage sets at {cells}"),
        (Source::Hint, true) => format!("the hint about {cells}"),
        (Source::Hint, false) => format!("the hint that led to {digits}"),
        (Source::Moves, true) => format!("the change to the notes in {cells}"),
        (Source::Moves, false) => digits,
    }
}

fn digit_change(change: &CellChange) -> String {
    match change.after.digit {
        Some(digit) => format!("{}={digit}", change.cell),
        None => format!("erasing {}", change.cell),
    }
}
