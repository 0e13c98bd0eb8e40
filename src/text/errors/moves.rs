//! Why a move is refused, or cannot be read. Each cause says what is wrong, and the cure.

use crate::game::MoveError;
use crate::game::typed::Cause;
use crate::model::Language;
use crate::text::{Phrase, say};

/// A whole sentence.
impl Phrase for &MoveError {
    fn in_words(self, language: Language) -> String {
        match *self {
            MoveError::Over => say!(language, "move-over"),
            MoveError::Paused => say!(language, "move-paused"),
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
impl Phrase for Cause {
    fn in_words(self, language: Language) -> String {
        match self {
            Self::NotAMove => say!(language, "typed-not-a-move"),
            Self::NoSuchCell => say!(language, "typed-no-such-cell"),
            Self::PastNine => say!(language, "typed-past-nine"),
            Self::LoneDigit => say!(language, "typed-lone-digit"),
            Self::NoDigit => say!(language, "typed-no-digit"),
            Self::CutInTwo => say!(language, "typed-cut-in-two"),
            Self::UnevenSpaces => say!(language, "typed-uneven-spaces"),
            Self::Punctuated => say!(language, "typed-punctuated"),
            Self::SpacedSign => say!(language, "typed-spaced-sign"),
            Self::Length(count) => say!(language, "typed-length", count),
            Self::GridLength(count) => say!(language, "typed-grid-length", count),
            Self::BadNotes => say!(language, "typed-bad-notes"),
            Self::NotesOrMove => say!(language, "typed-notes-or-move"),
            Self::BadRow => say!(language, "typed-bad-row"),
            Self::ListWithoutNotes => say!(language, "typed-list-without-notes"),
            Self::DigitInSeveralCells => say!(language, "typed-digit-in-several-cells"),
            Self::HouseOnlyLosesNotes => say!(language, "typed-house-only-loses-notes"),
        }
    }
}
