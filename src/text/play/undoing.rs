//! Naming an undo step, so that Undo and Redo can say what they did.

use crate::game::{CellChange, Patch, Source};
use crate::model::Language;
use crate::puzzle::CellSet;
use crate::text::{Phrase, first_three, say};

/// Such as `r4c7=5`, `Auto notes` or `the hint that led to r4c7=5`.
pub fn name(language: Language, patch: &Patch) -> String {
    let (of_notes, of_digits): (Vec<&CellChange>, Vec<&CellChange>) = patch
        .changes
        .iter()
        .partition(|change| change.keeps_digit());

    let cells: CellSet = of_notes.iter().map(|change| change.cell).collect();
    let cells = first_three(cells.iter());
    let digits = first_three(
        of_digits
            .iter()
            .copied()
            .map(|change| digit_change(language, change)),
    );

    match (patch.source, of_digits.is_empty()) {
        (Source::Clear, _) => say!(language, "step-clear"),
        (Source::AutoNotes, _) => say!(language, "step-auto-notes"),
        (Source::PencilIn, _) => say!(language, "step-pencil-in"),
        (Source::CageSet, _) => say!(language, "step-cage-sets", cells),
        (Source::Annotation, _) => say!(language, "step-annotation", cells),
        (Source::Hint, true) => say!(language, "step-hint-about", cells),
        (Source::Hint, false) => say!(language, "step-hint-to-digits", digits),
        (Source::Moves, true) => say!(language, "step-notes", cells),
        (Source::Moves, false) => digits.in_words(language),
    }
}

fn digit_change(language: Language, change: &CellChange) -> String {
    match change.after.digit {
        Some(digit) => format!("{}={digit}", change.cell),
        None => say!(language, "step-erasing", cell = change.cell),
    }
}
