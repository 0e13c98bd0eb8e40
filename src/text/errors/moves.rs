//! Why a move is refused, or cannot be read. Each cause says what is wrong, and the cure.

use crate::game::MoveError;
use crate::game::typed::Cause;
use crate::model::Language;
use crate::puzzle::Layout;
use crate::text::{Phrase, say};

/// A whole sentence.
impl Phrase for &MoveError {
    fn in_words(self, language: Language) -> String {
        match *self {
            MoveError::Over => say!(language, "move-over"),
            MoveError::Paused => say!(language, "move-paused"),
            MoveError::OutOfRange(layout) => {
                say!(language, "move-out-of-range", size = layout.size())
            }
            MoveError::Clue(cell) => say!(language, "move-clue", cell),
            MoveError::NoteOnDigit(cell) => say!(language, "move-note-on-digit", cell),
            MoveError::NothingToErase(cell) => say!(language, "move-nothing-to-erase", cell),
            MoveError::NothingToUndo => say!(language, "move-nothing-to-undo"),
            MoveError::NothingToRedo => say!(language, "move-nothing-to-redo"),
            MoveError::NoSuchSet => say!(language, "move-no-such-set"),
            MoveError::CageIsFull => say!(language, "move-cage-is-full"),
            MoveError::NoOpenSet => say!(language, "move-no-open-set"),
            MoveError::NothingAround => say!(language, "move-nothing-around"),
            MoveError::SharedPause => say!(language, "move-shared-pause"),
            MoveError::Overtaken { cell, .. } => say!(language, "move-overtaken", cell),
        }
    }
}

/// A clause, which follows the text that could not be read.
pub fn mistyped(language: Language, cause: Cause, layout: Layout) -> String {
    let size = layout.size();
    let cells = layout.cell_count();

    // An example of a row has a few digits, and ends in the highest.
    let row = format!("{:.<1$}{size}", "..5.1", size - 1);

    match cause {
        Cause::NotAMove => say!(language, "typed-not-a-move", size),
        Cause::NoSuchCell => say!(language, "typed-no-such-cell", size),
        Cause::OutOfRange => say!(language, "typed-out-of-range", size),
        Cause::LoneDigit => say!(language, "typed-lone-digit", size),
        Cause::NoDigit => say!(language, "typed-no-digit", size),
        Cause::CutInTwo => say!(language, "typed-cut-in-two", size),
        Cause::UnevenSpaces => say!(language, "typed-uneven-spaces", size),
        Cause::Punctuated => say!(language, "typed-punctuated"),
        Cause::SpacedSign => say!(language, "typed-spaced-sign"),
        Cause::Length(count) => say!(language, "typed-length", count, size, cells),
        Cause::GridLength(count) => say!(language, "typed-grid-length", count, cells, row),
        Cause::BadNotes => say!(language, "typed-bad-notes", size),
        Cause::NotesOrMove => say!(language, "typed-notes-or-move"),
        Cause::BadRow => say!(language, "typed-bad-row", size, row),
        Cause::ListWithoutNotes => say!(language, "typed-list-without-notes", size),
        Cause::DigitInSeveralCells => say!(language, "typed-digit-in-several-cells", size),
        Cause::HouseOnlyLosesNotes => say!(language, "typed-house-only-loses-notes"),
    }
}
